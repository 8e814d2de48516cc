"""How to play under any rules: five steps with a picture each, and the usual arguments settled."""

from collections.abc import Collection
from typing import NamedTuple

from scorekeeper.golf.rules.cards import CLEARED, Card, Grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text import rule_sheet
from scorekeeper.text.cards import spoken_names
from scorekeeper.text.language import Lazy, _, pgettext, sentences
from scorekeeper.text.rulebook.cards import Deal
from scorekeeper.text.rulebook.matches import Matches
from scorekeeper.text.rulebook.play import Discarding, GoingOut, Looking, TurningUp
from scorekeeper.text.rulebook.rule import Topic
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import number


class Picture(NamedTuple):
    """What the phone draws on the felt."""

    cards: tuple[Card | None, ...]
    """A player's cards, with None for one that is face down."""
    marked: tuple[int, ...] = ()
    discard: Card | None = None
    """If there is one, the pile and the discards are drawn too."""
    cry: str = ""
    is_scored: bool = False


class Step(NamedTuple):
    title: str
    text: str
    picture: Picture | None = None


class Answer(NamedTuple):
    question: str
    text: str


def steps(rules: Rules) -> list[Step]:
    example = rule_sheet.example(rules)
    if not example:
        text = _(
            "Play any game in which a low score wins. After each hole, type what everyone scored."
        )
        return [Step(_("Keep the totals"), text)]
    # One hand runs through the pictures: it swaps a high card, and ends as the worked example.
    final, seen = example.grid, _seen_first(rules)
    high = max(rules.ranks, key=rules.values.__getitem__)
    swapped = seen[0] if seen else 0
    first = tuple(high if p == swapped or card == CLEARED else card for p, card in enumerate(final))
    drawn = final[swapped]
    deal = sentences(
        Deal.sentence(rules), _("The rest are the pile. Turn one over to start the discards.")
    )
    on_show = _showing(first, () if _peeks(rules) and rules.stays_face_down else seen)
    return [
        Step(_("Deal"), deal, Picture(_showing(first, ()), discard=drawn)),
        _opening(rules, Picture(_showing(first, seen), marked=seen)),
        _turn(rules, Picture(on_show, marked=(swapped,), discard=drawn)),
        _going_out(rules, final),
        _adding_up(rules, Picture(final, is_scored=True)),
    ]


def answers(rules: Rules) -> list[Answer]:
    """Those about play come first. Sentences that answer one question are joined."""
    found: dict[str, list[str]] = {}
    stated = [each for each in rule_sheet.statements(rules) if each.topic is not Topic.NOT_IN_PLAY]
    for each in sorted(stated, key=lambda each: each.topic is not Topic.PLAY):
        if each.topic is Topic.VALUES:
            found[_("What are the cards worth?")] = [_worths(rules)]
        elif each.question:
            short = {True: [_("Yes.")], False: [_("No.")], None: []}[each.is_yes]
            found.setdefault(each.question, short).append(each.text)
    return [Answer(question, sentences(*said)) for question, said in found.items()]


def _peeks(rules: Rules) -> bool:
    return not rules.is_grid or rules.turn_up == "none"


def _seen_first(rules: Rules) -> tuple[int, ...]:
    """The places of the cards that a player turns up, or else looks at."""
    size, columns = rules.layout_info.dealt, rules.columns if rules.is_grid else 2
    if _peeks(rules):
        nearest, every = range(size - columns, size), range(size)
        looked_at = {"never": (), "nearest": nearest, "any": (0, size - 1), "always": every}
        return tuple(looked_at[rules.look])
    if rules.turn_up == "column":
        return tuple(range(0, size, columns))
    return (0, size - 1, columns)[: ("one", "two", "three").index(rules.turn_up) + 1]


def _showing(cards: Grid, places: Collection[int]) -> tuple[Card | None, ...]:
    return tuple(card if place in places else None for place, card in enumerate(cards))


def _opening(rules: Rules, picture: Picture) -> Step:
    text = sentences(rules.is_grid and TurningUp.sentence(rules), Looking.sentence(rules))
    if not _peeks(rules):
        return Step(_("Turn up"), text, picture)
    if rules.look == "never":
        return Step(_("No peeking"), text, picture)
    text = sentences(text, _("Keep them secret, and lay them face down again."))
    return Step(_("Peek"), text, picture)


def _turn(rules: Rules, picture: Picture) -> Step:
    take = _("Take the top card of the pile or of the discards.")
    swap = _("Swap it for any of yours, and throw that one away.")
    if not rules.stays_face_down:
        swap = _("Lay it face up in place of any of yours, even a hidden one, and throw that away.")
    text = sentences(take, swap, Discarding.sentence(rules))
    return Step(_("Swap away your high cards"), text, picture)


def _going_out(rules: Rules, final: Grid) -> Step:
    clears = rules.clears and _("A column of equal cards leaves the table.")
    text = sentences(clears, GoingOut.ending(rules), GoingOut.afterwards(rules))
    close = pgettext("a round", "Close")
    if not rules.stays_face_down:
        return Step(close if rules.clears else _("Go out"), text, Picture(final))
    title, cry = terms_of(rules).choose(
        (_("Knock"), _("I knock!")), (_("Call"), _("I call!")), (close, _("I close!"))
    )
    return Step(title, text, Picture(_showing(final, ()), cry=cry))


def _adding_up(rules: Rules, picture: Picture) -> Step:
    text = sentences(
        _("Turn up every card, and add up their points."),
        rules.matches and Matches.sentence(rules),
        terms_of(rules).choose(_("That is one hole."), _("That is one round.")),
        _("In the end the lowest total wins."),
    )
    return Step(_("Add up"), text, picture)


def _worths(rules: Rules) -> str:
    """Cards that are worth their number are left to the end, and those of one value go together."""
    odd: dict[int, list[Lazy]] = {}
    for card in rules.cards:
        if card != str(rules.values[card]):
            odd.setdefault(rules.values[card], []).append(spoken_names(card).every)
    if not odd:
        return _("Each is worth its number.")
    worths = (_("{cards} {points}", cards=cards, points=number(n)) for n, cards in odd.items())
    return _("{worths:capital}. Any other card is worth its number.", worths=", ".join(worths))
