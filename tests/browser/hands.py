"""Nine holes of cards for four players, with scores worked out apart from the app."""

# Each hole deals the same four hands, one seat further round.
_HANDS = (
    ("5 K J / 5 2 9", 17),
    ("A 3 4 / 2 K A", 7),
    ("10 9 8 / 7 6 Q", 50),
    ("2 7 3 / 2 7 K", 3),
)
HOLES = [[_HANDS[(hole + seat) % 4][0] for seat in range(4)] for hole in range(9)]
SCORES = [[_HANDS[(hole + seat) % 4][1] for hole in range(9)] for seat in range(4)]
TOTALS = [171, 161, 204, 157]
