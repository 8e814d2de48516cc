"""Describes the changes to a game, for its History page and its receipts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple, assert_never

from scorekeeper.golf.days import When
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.differences import (
    Change,
    DateEdit,
    DealerEdit,
    DealtEdit,
    Edit,
    HandEdit,
    KnockEdit,
    LengthEdit,
    NextRulesEdit,
    NoteEdit,
    OrderEdit,
    PlayoffsEdit,
    RemovedEdit,
    RulesEdit,
    RuleSetEdit,
    SeatEdit,
    TitleEdit,
)
from scorekeeper.golf.game.model import NOBODY, Game, Hand, Seat
from scorekeeper.golf.game.scorecard import score_hand
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _, in_turn, listing, pgettext, sentences
from scorekeeper.text.letters import face
from scorekeeper.text.receipts import adjustment_note
from scorekeeper.text.rule_sheet import differences
from scorekeeper.text.terms import Terms, terms_of
from scorekeeper.text.words import day_text, number, signed


class Described(NamedTuple):
    what: str
    before: str
    after: str
    is_first: bool = False
    """Whether there was nothing before, which a page need not show."""


def in_context(history: list[Change], game: Game) -> list[tuple[Change, Game]]:
    """Each change, the newest first, with the game under the rules that it was made under."""
    told = []
    for change in reversed(history):
        told.append((change, game))
        for edit in change.edits:
            if isinstance(edit, RulesEdit):
                game = replace(game, rules=edit.before)
    return told


def describe_all(edits: Sequence[Edit], game: Game, letters: str) -> list[Described]:
    """Leaves out bookkeeping edits, such as past dealers, unless the change has no others."""
    starts_playoff = any(
        isinstance(e, PlayoffsEdit) and len(e.after) > len(e.before) for e in edits
    )
    told = [
        edit
        for edit in edits
        if not (
            isinstance(edit, DealtEdit | RuleSetEdit)
            or (starts_playoff and isinstance(edit, LengthEdit))
        )
    ]
    return [_describe(edit, game, letters) for edit in told or edits]


def _describe(edit: Edit, game: Game, letters: str) -> Described:  # noqa: C901 (a case a part)
    terms = terms_of(game.rules)
    match edit:
        case HandEdit():
            what = _("{name}, {hole}", name=_name(edit.seat, game), hole=terms.hole(edit.hole))
            hands = _hand(edit.before, game, letters), _hand(edit.after, game, letters)
            return Described(what, *hands, is_first=edit.before is None)
        case KnockEdit():
            hole = terms.hole(edit.hole)
            what = terms.choose(
                _("Who knocked on {hole}", hole=hole),
                _("Who called on {hole}", hole=hole),
                _("Who closed on {hole}", hole=hole),
            )
            knockers = _knocker(edit.before, game), _knocker(edit.after, game)
            return Described(what, *knockers, is_first=edit.before is None)
        case SeatEdit():
            return Described(_("Player"), _seat(edit.before, terms), _seat(edit.after, terms))
        case RulesEdit():
            return _rules(_("Rules"), edit.before, edit.after, game)
        case NextRulesEdit():
            old, new = edit.before or game.rules, edit.after or game.rules
            return _rules(_("Rules from the next game"), old, new, game)
        case RuleSetEdit():
            return Described(_("Saved rules"), _("One set"), _("Another"))
        case OrderEdit():
            return Described(_("Seating"), _order(edit.before, game), _order(edit.after, game))
        case DealerEdit():
            return Described(_("First dealer"), _name(edit.before, game), _name(edit.after, game))
        case DealtEdit():
            return Described(_("Past dealers"), _names(edit.before, game), _names(edit.after, game))
        case PlayoffsEdit():
            playoffs = _playoffs(edit.before, game), _playoffs(edit.after, game)
            return Described(_("Playoff"), *playoffs, is_first=not edit.before)
        case LengthEdit():
            old_length, new_length = edit.before or game.rules.holes, edit.after or game.rules.holes
            return Described(_("Length"), terms.holes(old_length), terms.holes(new_length))
        case RemovedEdit():
            before, after = (
                (_("Kept"), _("Removed")) if edit.after else (_("Removed"), _("Restored"))
            )
            return Described(_("This game"), before, after)
        case DateEdit():
            return Described(_("Date"), _date(edit.before), _date(edit.after))
        case TitleEdit() | NoteEdit():
            what = _("Title") if isinstance(edit, TitleEdit) else _("Note")
            words = edit.before or _nothing(), edit.after or _nothing()
            return Described(what, *words, is_first=not edit.before)
        case _:
            assert_never(edit)


def hand_news(edit: HandEdit, game: Game, letters: str) -> str:
    """A few words for a receipt, as in "9 changed to 6"."""
    old, new = edit.before, edit.after
    if not old or not new:
        return _("Cleared") if not new else _("Sat out") if new.sat_out else _("Entered")
    if (old.cards, old.total) == (new.cards, new.total):
        return _adjustment_news(old, new)
    before, after = ([face(card, letters) for card in (h.cards or "").split()] for h in (old, new))
    pairs = zip(before, after, strict=True) if len(before) == len(after) else ()
    swaps = [_("{old} changed to {new}", old=was, new=now) for was, now in pairs if was != now]
    if 0 < len(swaps) <= 2:
        return listing(swaps)
    return _("Changed from {hand}", hand=_hand(old, game, letters))


def _adjustment_news(old: Hand, new: Hand) -> str:
    if new.allowance and new.allowance != old.allowance:
        return _("{counted} allowed", counted=number(new.allowance.counted))
    if new.allowance != old.allowance:
        return _("Allowance ended")
    if new.adjustment:
        return _("Adjusted by {points}", points=signed(new.adjustment.own_points))
    return _("Adjustment removed")


def _nothing() -> str:
    return pgettext("in the history", "None")


def _name(seat: int, game: Game) -> str:
    return game.seats[seat].name if seat in game.seats else _("Seat {number}", number=seat)


def _names(seats: tuple[int, ...], game: Game) -> str:
    return listing(_name(seat, game) for seat in seats) or _nothing()


def _playoffs(playoffs: tuple[tuple[int, ...], ...], game: Game) -> str:
    return in_turn([_names(seats, game) for seats in playoffs]) or _nothing()


def _hand(hand: Hand | None, game: Game, letters: str) -> str:
    if hand is None:
        return _("No hand")
    if hand.sat_out:
        return _("Sat out")
    text = _("Typed total {total}", total=number(hand.total or 0))
    if hand.cards is not None:
        text = " ".join(face(card, letters) for card in hand.cards.split())
        # A hand from before a change of rules may have no score under these.
        with suppress(GolfError):
            text += f" = {number(score_hand(hand, game.rules).own)}"
    if adjustment := hand.adjustment:
        text = _("{hand}, adjusted by {points}", hand=text, points=signed(adjustment.points))
        text += f" ({said})" if (said := adjustment_note(adjustment)) else ""
    return text


def _knocker(seat: int | None, game: Game) -> str:
    if seat is None:
        return _("Not said")
    return _("Nobody") if seat == NOBODY else _name(seat, game)


def _date(when: When) -> str:
    if isinstance(when, datetime):
        return f"{day_text(when.astimezone(UTC))} {when.astimezone(UTC):%H:%M} UTC"
    return day_text(when) if when else _("No date")


def _seat(seat: Seat | None, terms: Terms) -> str:
    if seat is None:
        return _("Not in the game")
    if seat.total is not None:
        return _("{name}, on {total}", name=seat.name, total=number(seat.total))
    parts = [seat.name]
    if seat.first_hole > 1:
        parts.append(_("from {hole}", hole=terms.hole(seat.first_hole)))
    if seat.first_hole > 1 and seat.starts_level:
        parts.append(_("starting level with the highest total"))
    elif seat.start:
        parts.append(_("starting on {total}", total=number(seat.start)))
    if seat.last_hole:
        parts.append(_("leaving after {hole}", hole=terms.hole(seat.last_hole)))
    return ", ".join(parts)


def _order(order: tuple[int, ...], game: Game) -> str:
    return ", ".join(seat.name for seat in replace(game, order=order).players)


def _rules(what: str, old: Rules, new: Rules, game: Game) -> Described:
    was, now = differences(new, old, len(game.seats)), differences(old, new, len(game.seats))
    return Described(what, sentences(*was) or _("Not in play"), sentences(*now) or _("Not in play"))
