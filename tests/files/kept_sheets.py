"""Makes sheets as families keep them, together with the games that each one holds."""

import csv
import io
from datetime import date, timedelta
from itertools import chain, zip_longest

NAMES = ["Ann", "Bob", "Dad", "Grandma Jo", "Uncle Pete", "Zoë", "Max", "May", "J.R.", "Tom B"]
TITLES = [[], [["Family Golf"], []], [["Golf", "Friday", "Home"], []], [["Cards", 6], []]]
REMARKS = [[], [[], ["Jokers are -2"]], [[], ["Next game", "at Nan's"]]]


class Family:
    """Some games, and the words in which one family writes them down."""

    def __init__(self, chance):
        self.chance, pick = chance, chance.choice
        self.names, self.holes = chance.sample(NAMES, pick([2, 3, 5])), pick([6, 9, 18])
        self.games = [
            (date(2024, 3, 14) + timedelta(7 * week), self._game()) for week in range(pick([2, 4]))
        ]
        self.spelling = pick(["%Y-%m-%d", "%d/%m/%Y", "%B %d, %Y", "%a %d %b %Y", "%Y%m%d"])
        self.repeat = pick([None, "", '"'])
        label = pick(["{}", "Hole {}", "R{}", "#{}"])
        self.labels = [label.format(hole + 1) for hole in range(self.holes)]
        self.date, self.hole = pick(["Date", "Day", "When"]), pick(["Hole", "Round", "#"])
        self.player, self.total = pick(["Player", "Name"]), pick([[], ["Total"], ["Sum"]])
        self.aside = pick([[], [], ["Dealer"], ["Location"], ["Notes"]])

    def _game(self):
        chance = self.chance
        there = self.names[chance.randint(0, len(self.names) > 2) :]
        return {name: [chance.randint(1, 24) for _ in range(self.holes)] for name in there}

    def day(self, day, line=0):
        return self.repeat if line and self.repeat is not None else day.strftime(self.spelling)

    def words(self):
        return [self.chance.choice(self.names) for _ in self.aside]

    def card(self, day, game):
        holes = zip(self.labels, *game.values(), strict=True)
        totals = [[word, *map(sum, game.values())] for word in self.total]
        return [[self.hole, *game, *self.aside], *([*h, *self.words()] for h in holes), *totals]


def a_row_a_game(family):
    yield [family.date, *family.names, *family.aside]
    for day, game in family.games:
        totals = [sum(game[name]) if name in game else "" for name in family.names]
        yield [family.day(day), *totals, *family.words()]
    yield ["Average", *(f"{60 + n}.5" for n, _ in enumerate(family.names))]
    yield ["Games played", *(len(family.games) for _ in family.names)]


def a_row_a_total(family):
    yield [family.date, *family.aside, family.player, "Score"]
    for day, game in family.games:
        for line, (name, holes) in enumerate(game.items()):
            yield [family.day(day, line), *family.words(), name, sum(holes)]


def a_row_a_player(family):
    yield [family.date, family.player, *family.labels, *family.total]
    for day, game in family.games:
        for line, (name, holes) in enumerate(game.items()):
            yield [family.day(day, line), name, *holes, *(sum(holes) for _ in family.total)]


def a_row_a_hole(family):
    yield [family.date, family.hole, *family.names, *family.aside]
    for day, game in family.games:
        for hole, label in enumerate(family.labels):
            scores = [game[name][hole] if name in game else "" for name in family.names]
            yield [family.day(day, hole), label, *scores, *family.words()]


def a_row_a_score(family):
    yield [family.date, family.hole, family.player, "Points"]
    for day, game in family.games:
        for hole, label in enumerate(family.labels):
            for seat, (name, holes) in enumerate(game.items()):
                yield [family.day(day, hole + seat), label, name, holes[hole]]


def turned(rows):
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _cards(family, turn):
    return [[[family.day(day)], *turn(family.card(day, game))] for day, game in family.games]


def stacked(family, turn):
    return [row for card in _cards(family, turn) for row in (*card, [])]


def side_by_side(family, turn):
    return turned(chain.from_iterable([*turned(card), []] for card in _cards(family, turn)))


def any_sheet(chance):
    """Its text, and each game's day and totals."""
    family, turn = Family(chance), chance.choice([list, list, turned])
    logs = [a_row_a_game, a_row_a_total, a_row_a_player, a_row_a_hole, a_row_a_score]
    layout = chance.choice([*logs, stacked, side_by_side])
    rows = turn(layout(family)) if layout in logs else layout(family, turn)
    margin, text = [""] * chance.randint(0, 1), io.StringIO()
    writer = csv.writer(text, delimiter=chance.choice(",;\t"))
    writer.writerows(margin + row for row in chance.choice(TITLES) + rows + chance.choice(REMARKS))
    games = [(day, {name: sum(own) for name, own in game.items()}) for day, game in family.games]
    return text.getvalue(), games
