"""What the cards are called."""

from typing import NamedTuple

from scorekeeper.golf.rules.cards import CLEARED, JOKER, Card
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import Lazy, Words, lazy, lazy_pgettext, spelt
from scorekeeper.text.words import number


class CardNames(NamedTuple):
    """The forms that sentences need, since articles and plurals follow no rule in most tongues."""

    name: Lazy
    one: Lazy
    several: Lazy
    """After a number, as in "three kings"."""
    every: Lazy
    """As a subject, as in "kings are worth 0"."""


_NAMED = {
    "A": CardNames(lazy("ace"), lazy("an ace"), lazy("aces"), lazy_pgettext("all", "aces")),
    "J": CardNames(lazy("jack"), lazy("a jack"), lazy("jacks"), lazy_pgettext("all", "jacks")),
    "Q": CardNames(lazy("queen"), lazy("a queen"), lazy("queens"), lazy_pgettext("all", "queens")),
    "K": CardNames(lazy("king"), lazy("a king"), lazy("kings"), lazy_pgettext("all", "kings")),
    JOKER: CardNames(
        lazy("joker"), lazy("a joker"), lazy("jokers"), lazy_pgettext("all", "jokers")
    ),
    "OJ": CardNames(
        lazy("one-eyed jack"),
        lazy("a one-eyed jack"),
        lazy("one-eyed jacks"),
        lazy_pgettext("all", "one-eyed jacks"),
    ),
    "QS": CardNames(
        lazy("queen of spades"),
        lazy("a queen of spades"),
        lazy("queens of spades"),
        lazy_pgettext("all", "queens of spades"),
    ),
    "RK": CardNames(
        lazy("red king"), lazy("a red king"), lazy("red kings"), lazy_pgettext("all", "red kings")
    ),
}
_NUMBERS = (
    lazy("0s"), lazy("1s"), lazy("2s"), lazy("3s"), lazy("4s"), lazy("5s"), lazy("6s"), lazy("7s"),
    lazy("8s"), lazy("9s"), lazy("10s"), lazy("11s"), lazy("12s"), lazy("13s"),
)  # fmt: skip
_FACES = {CLEARED: "·", JOKER: "★", "OJ": "J♠♥", "QS": "Q♠", "RK": "K♥♦"}


def names(card: Card) -> CardNames:
    return _NAMED.get(card) or _number_card(int(card))


def _number_card(value: int) -> CardNames:
    name = lazy_pgettext("a number card", "{number}", number=spelt(abs(value)))
    if value < 0:
        name = lazy("minus {number}", number=name)
    one = lazy("an {card}", card=name) if value in (8, 11) else lazy("a {card}", card=name)
    is_usual = 0 <= value < len(_NUMBERS)
    several = _NUMBERS[value] if is_usual else lazy("{number}s", number=number(value))
    return CardNames(
        name, one, several, lazy_pgettext("all number cards", "{cards}", cards=several)
    )


def spoken_names(card: Card) -> CardNames:
    """Twos are spelt out, since "2s are worth 2" is hard to read."""
    if card != "2":
        return names(card)
    return names(card)._replace(several=lazy("twos"), every=lazy_pgettext("all", "twos"))


def card_name(card: Card) -> Words:
    return lazy("cleared") if card == CLEARED else names(card).name


def tone(card: Card, rules: Rules) -> str | None:
    """The colour of a number card, by its value."""
    if rules.deck == "standard" or card == CLEARED:
        return None
    value, highest = rules.values[card], max(rules.values.values())
    if value <= 0:
        return "below" if value else "zero"
    return "low" if 3 * value <= highest else "middle" if 3 * value <= 2 * highest else "high"


def face(card: Card) -> str:
    """What is printed on the card's key, in English letters."""
    return _FACES.get(card, number(card))
