"""What the decks are called, and the warning that a hole has more of a card than they hold."""

import re

from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.golf.game.impossible import Impossible
from scorekeeper.golf.rules.cards import JOKER, Card
from scorekeeper.golf.rules.notation import plain_minus
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.cards import names
from scorekeeper.text.language import _, lazy, ngettext
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import number

# Any word can stand for "to", so that it can be typed in any language.
_RUN = re.compile(
    r"(?P<first>[-+]?[0-9]{1,3})(?:\s*(?:[^\W\dx]+|-|\.\.+)\s*(?P<last>[-+]?[0-9]{1,3}))?"
    r"\s*[x×*:]\s*(?P<copies>[0-9]{1,9})"
)


DECK_LABELS = {
    "standard": lazy("Playing cards"),
    "numbers": lazy("Number cards"),
    "own": lazy("Our own numbers"),
}


def decks_sentence(rules: Rules, count: int) -> str:
    deck = rules.deck_info
    if deck.kind == "own":
        return ngettext(
            "Play with one deck of {cards} number cards: {numbers}.",
            "Play with {count:words} decks of {cards} number cards: {numbers}.",
            count,
            cards=sum(deck.copies.values()),
            numbers=write_numbers(deck.copies),
        )
    if deck.kind == "numbers":
        return ngettext(
            "Play with one deck of number cards.",
            "Play with {count:words} decks of number cards.",
            count,
        )
    if JOKER in rules.values:
        return ngettext(
            "Play with one deck, jokers in.", "Play with {count:words} decks, jokers in.", count
        )
    return ngettext(
        "Play with one deck, no jokers.", "Play with {count:words} decks, no jokers.", count
    )


def write_numbers(copies: dict[Card, int]) -> str:
    """For example "−2 × 5, −1 to 12 × 10"."""
    runs: list[list[Card]] = []
    for card in copies:
        if runs and int(card) == int(runs[-1][-1]) + 1 and copies[card] == copies[runs[-1][-1]]:
            runs[-1].append(card)
        else:
            runs.append([card])
    return ", ".join(f"{_span(run)} × {copies[run[0]]}" for run in runs)


def _span(run: list[Card]) -> str:
    first, last = number(run[0]), number(run[-1])
    return _("{first} to {last}", first=first, last=last) if run[1:] else first


def read_numbers(text: str) -> dict[Card, int]:
    """The reverse of `write_numbers`, as people type it."""
    copies: dict[Card, int] = {}
    for part in filter(None, map(str.strip, re.split(r"[,;\n]", plain_minus(text).lower()))):
        if not (found := _RUN.fullmatch(part)):
            raise GolfError(
                _(
                    "{text} needs a number and how many there are of it, as in 0 × 15 or 1 to 12 × "
                    "10.",
                    text=quoted(part),
                )
            )
        first, last = sorted(map(int, (found["first"], found["last"] or found["first"])))
        for card in map(str, range(first, last + 1)):
            if card in copies:
                raise GolfError(_("The number {card} is in the list twice.", card=number(card)))
            copies[card] = int(found["copies"])
    return copies


def deck_warning(found: Impossible, rules: Rules) -> str:
    owners = [_("{name} has {held}", name=seat.name, held=held) for seat, held in found.holders]
    return ngettext(
        "{hole:capital} has {found:words} {cards}, more than the {most:words} in one deck: "
        "{owners}.",
        "{hole:capital} has {found:words} {cards}, more than the {most:words} in {count:words} "
        "decks: {owners}.",
        found.decks,
        hole=terms_of(rules).hole(found.hole),
        found=found.count,
        cards=names(found.card).several,
        most=found.most,
        owners=owners,
    )
