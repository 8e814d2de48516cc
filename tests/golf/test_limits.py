import pytest

from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game.adjustments import Adjustment
from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.game.moves import new_game
from tests.golf.tables import house

BOUNDS = {
    "card value": (lambda n: house(values={"K": n}).values["K"], -100, 100),
    "set bonus": (lambda n: house(set_bonus={"4": n}).set_bonus["4"], -100, 100),
    "block bonus": (lambda n: house(block_bonus=n).block_bonus, -100, 100),
    "knock penalty": (lambda n: house(knock={"fail_add": n}).knock.fail_add, -100, 100),
    "knock bonus": (lambda n: house(knock={"win_add": n}).knock.win_add, -100, 100),
    "multiplier": (lambda n: house(knock={"fail_multiply": n}).knock.fail_multiply, 1, 10),
    "holes": (lambda n: house(holes=n).holes, 1, 36),
    "target": (lambda n: house(target=n).target, 1, 999),
    "decks": (lambda n: house(decks=n).decks, 1, 4),
    "total": (lambda n: Hand(total=n).total, -999, 999),
    "adjustment": (lambda n: Adjustment(points=n).points, -999, 999),
    "players": (lambda n: len(new_game(map(str, range(n)), house()).seats), 2, 12),
}


def seated(*names):
    return [seat.name for seat in new_game(names, house()).players]


@pytest.mark.parametrize(("make", "low", "high"), BOUNDS.values(), ids=BOUNDS)
def test_a_limit_is_allowed_and_one_past_it_is_refused_by_name(make, low, high):
    assert (make(low), make(high)) == (low, high)
    for beyond in (low - 1, high + 1):
        with pytest.raises(GolfError, match=f"{abs(low)} to {high}"), plain_errors():
            make(beyond)


def test_a_name_has_at_most_forty_characters():
    assert seated("A" * 40, "Bob")[0] == "A" * 40
    with pytest.raises(GolfError, match="at most 40"):
        seated("A" * 41, "Bob")


def test_a_note_has_at_most_two_hundred_characters():
    assert Adjustment(points=1, note="n" * 200).note == "n" * 200
    with pytest.raises(GolfError, match="at most 200"), plain_errors():
        Adjustment(points=1, note="n" * 201)


def test_names_are_kept_as_typed():
    names = ['Bob "Ace"', "O'Neil", "<b>Al</b>", "Zoë", "李", "=1+1"]
    assert seated(*names) == names


def test_blank_rows_stray_spaces_and_direction_marks_are_dropped():
    assert seated(" Ann\t Lee ", "  ", "\u202eBob") == ["Ann Lee", "Bob"]


@pytest.mark.parametrize(("first", "second"), [("Ann", " ann "), ("Zoë", "ZOE\u0308")])
def test_a_duplicate_name_is_named_as_such(first, second):
    with pytest.raises(GolfError, match=f"both called {first}"):
        seated(first, second)


@pytest.mark.parametrize(("name", "says"), [("A\x00n", "control"), ("\u200b\u200d", "blank")])
def test_a_name_must_be_readable(name, says):
    with pytest.raises(GolfError, match=says):
        seated(name, "Bob")


@pytest.mark.parametrize("fields", [{}, {"cards": "A A A / A A A", "total": 0}])
def test_a_hand_is_either_cards_or_a_total(fields):
    with pytest.raises(GolfError, match="one of the two"), plain_errors():
        Hand(**fields)
