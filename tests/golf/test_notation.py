import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules.notation import read_grid, write_grid
from tests.golf.tables import house, scored
from tests.strategies import grids, rule_sets

SPECIALS = house(values={"OJ": 0, "QS": 13, "RK": -1, "X": -2})


def first_card(word, rules):
    return read_grid(word + " 3" * (rules.size - 1), rules)[0]


@given(st.data())
def test_parsing_undoes_printing(data):
    rules = data.draw(rule_sets())
    grid = data.draw(grids(rules))
    assert read_grid(write_grid(grid, rules), rules) == grid


def test_rows_are_written_top_first_with_slashes_between():
    assert write_grid(tuple("A23456789"), house("nine-card")) == "A 2 3 / 4 5 6 / 7 8 9"


@pytest.mark.parametrize(
    "text",
    [
        "a q 10 / 7 3 k",
        "A,Q,10/7,3,K",
        "  A ,  Q\t10 /  7\u00a03 K ",
        "A Q 10\n7 3 K",
        "A Q 10\r\n7 3 K\r\n",
        "A Q 10 | 7 3 K",
        "A Q 10; 7 3 K",
        "A Q 10 7 3 K",
        "AQ1073K",
        "aqt/73k",
        "AQ10 73K",
        "1Q10 / 7 3 K",
        "A♠Q♥10♦7♣3♠K♥",
        "A 7 / Q 3 / 10 K",
        "A7/Q3/10K",
        "1 Q t / 7 3 K",
        "Ace QUEEN ten / seven three king",
        "A♠ Q♥ 10♦ / 7♣ 3♤ K♥\ufe0f",
        "As Qd Th / 7c 3S kh",
        "A ♠ Q ♥ 10 ♦ / 7 ♣ 3 ♠ K ♥",
        "ace of clubs, queen of spades, 10 / 7 3 king of hearts",
    ],
)
def test_the_reader_takes_what_people_type(text):
    assert read_grid(text, house()) == ("A", "Q", "10", "7", "3", "K")


@pytest.mark.parametrize("word", ["X", "x", "Joker", "*", "🃏", "★"])
def test_a_joker_has_several_spellings_and_needs_to_be_in_play(word):
    assert first_card(word, house("jokers")) == "X"
    with pytest.raises(GolfError, match="no jokers"):
        first_card(word, house())


@pytest.mark.parametrize(
    ("word", "special", "plain"),
    [
        ("J♠", "OJ", "J"), ("jh", "OJ", "J"), ("oj", "OJ", "J"), ("J♦", "J", "J"), ("Jc", "J", "J"),
        ("Q♠", "QS", "Q"), ("qs", "QS", "Q"), ("Qh", "Q", "Q"),
        ("K♥", "RK", "K"), ("Kd", "RK", "K"), ("RK", "RK", "K"), ("Ks", "K", "K"),
    ],
)  # fmt: skip
def test_a_suit_selects_a_special_card_only_where_one_is_in_play(word, special, plain):
    assert first_card(word, SPECIALS) == special
    assert first_card(word, house()) == plain


@pytest.mark.parametrize(("word", "card"), [("1", "1"), ("0", "0"), ("−5", "-5"), ("–5", "-5")])
def test_a_number_deck_uses_its_numbers(word, card):
    assert first_card(word, house("play-nine")) == card


@pytest.mark.parametrize(
    ("preset", "word"),
    [
        *(("classic", word) for word in ("0", "12", "-5", "B", "5x", "♠", "55", "5.0")),
        *(("play-nine", word) for word in ("A", "T", "K", "13", "-4", "QS")),
    ],
)
def test_an_unknown_card_is_refused_by_name(preset, word):
    with pytest.raises(GolfError, match=f"“{word}” is not a card"):
        first_card(word, house(preset))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "6 cards, and this one has 0"),
        ("A 3 4 5 6", "6 cards, and this one has 5"),
        ("A 3 4 / 5 6 7 8", "6 cards, and this one has 7"),
        ("A 3 4 5 / 6 7", "Row 1 has 4 cards"),
        ("A 3 / 4 5 6 / 7", "2 rows of 3"),
        ("5KJ52", "6 cards, and this one has 5"),
        ("5KJ5299", "6 cards, and this one has 7"),
        ("A 3 4 / 5 / 6 7", "Row 2 has 1 card,"),
    ],
)
def test_a_wrong_count_is_refused_with_the_count(text, says):
    with pytest.raises(GolfError, match=says):
        read_grid(text, house())


@given(st.text(min_size=1, max_size=400).filter(lambda text: "z" not in text))
def test_a_refusal_is_short_and_printable_whatever_was_typed(text):
    with pytest.raises(GolfError) as refusal:
        read_grid(f"z{text}", SPECIALS)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 120


@pytest.mark.parametrize("text", ["5KJ529", "5 5 / K 2 / J 9"])
def test_cards_run_together_or_laid_sideways_score_as_meant(text):
    assert scored(text, house()).total == 17


def test_numbers_run_together_are_read_if_only_one_way_fits():
    assert read_grid("12345/-5106-5", house("play-nine"))[:6] == ("12", "3", "4", "5", "-5", "10")


@pytest.mark.parametrize(
    ("preset", "text", "says"),
    [
        ("play-nine", "11234/5678", "“11234” could be 11 2 3 4 or 1 12 3 4. Put spaces"),
        ("play-nine", "12 3 4 5 6 7 8", "8 cards, and this one has 7"),
        ("classic", "5XJ529", "no jokers"),
        ("classic", "5ZJ529", "“5ZJ529” is not a card"),
        ("classic", "11 K J 5 2", "“11” is not a card"),
    ],
)
def test_text_that_could_be_misread_is_refused_with_the_cause(preset, text, says):
    with pytest.raises(GolfError, match=says):
        read_grid(text, house(preset))
