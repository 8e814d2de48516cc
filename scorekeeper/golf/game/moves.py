"""The ways to change a game. Each move returns a new game, which `check_game` then validates."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from scorekeeper.golf.days import When, noon_utc
from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game.adjustments import Adjustment, Allowance
from scorekeeper.golf.game.model import (
    NOBODY,
    Cell,
    Game,
    Hand,
    Seat,
    check_distinct,
    check_game,
    misfit,
)
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import MAX_PLAYOFFS, MIN_PLAYERS
from scorekeeper.golf.messages import Message
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.rules.amendments import amend, difference, scores_as
from scorekeeper.golf.rules.notation import tidy_cards
from scorekeeper.golf.rules.rule_set import Rules


def new_game(names: Iterable[str], rules: Rules, teams: Iterable[Iterable[int]] = ()) -> Game:
    """Seat the players in the order given. Blank names are empty rows of a form, and skipped."""
    given = [clean_name(name) for name in names if name.strip()]
    check_distinct(given, name_key)
    return next_game(given, rules, teams)


def next_game(names: Iterable[str], rules: Rules, teams: Iterable[Iterable[int]] = ()) -> Game:
    """Like `new_game`, but with the looser check on names that stored games have passed."""
    given = enumerate((name for name in names if name.strip()), 1)
    with plain_errors():
        seats = {number: Seat(number=number, name=name) for number, name in given}
    game = Game(rules, seats, teams=tuple(tuple(team) for team in teams))
    check_game(game)
    return game


def result_of(totals: Sequence[tuple[str, int]], rules: Rules) -> Game:
    """A game of which only each player's final score is known."""
    game = new_game((name for name, _ in totals), rules)
    with plain_errors():
        seats = {
            number: Seat(number=number, name=seat.name, total=score)
            for (number, seat), (_, score) in zip(game.seats.items(), totals, strict=True)
        }
    return replace(game, seats=seats, result=True, imported=True)


def rematch(game: Game) -> Game:
    """Everyone who has not left, in the same order and teams, with the first deal moved on."""
    scorecard = Scorecard(game)
    staying = [s for s in scorecard.players if not s.left_before(scorecard.regular_holes)]
    at = scorecard.players.index(scorecard.dealers[0]) + 1 if scorecard.dealers else 0
    dealer = next(
        seat for seat in scorecard.players[at:] + scorecard.players[:at] if seat in staying
    )
    teams = ([staying.index(game.seats[seat]) + 1 for seat in team] for team in game.teams)
    fresh = next_game((seat.name for seat in staying), game.next_rules or game.rules, teams)
    return replace(fresh, first_dealer=staying.index(dealer) + 1, rule_set=game.rule_set)


def put_hand(game: Game, hole: int, seat: int, hand: Hand | None) -> Game:
    """Enter, correct or, with None, clear a hand."""
    game.check_cell(hole, seat)
    hand = _normalised(hand, game.rules)
    if hand == _normalised(game.hands.get((hole, seat)), game.rules):
        return game
    hands = {cell: old for cell, old in game.hands.items() if cell != (hole, seat)}
    changed = replace(game, hands=hands | {(hole, seat): hand} if hand else hands)
    return drop_stray_knocks(changed) if hand and hand.sat_out else changed


def take_scores(game: Game, source: Game) -> Game:
    """Correct a game from another copy of it. A hand that scores the same keeps its cards."""
    seats = {name_key(seat.name): number for number, seat in game.seats.items()}
    if seats.keys() != {name_key(seat.name) for seat in source.seats.values()}:
        raise GolfError(
            Message("This game’s players have just been changed. Import the sheet again.")
        )
    if not game.result and source.holes > game.holes:
        game = set_length(game, source.holes)
    old, new = Scorecard(game), Scorecard(source)
    for seat in source.seats.values():
        own = seats[name_key(seat.name)]
        game = change_seat(game, own, total=seat.total, start=seat.start)
        for hole in range(1, source.holes + 1):
            if new.gains(hole).get(seat.number) != old.gains(hole).get(own):
                game = put_hand(game, hole, own, source.hands.get((hole, seat.number)))
    return game


def holds(game: Game, cell: Cell, hand: Hand | None) -> bool:
    """Whether the cell has this hand, however its cards are spelled."""
    try:
        return _normalised(hand, game.rules) == _normalised(game.hands.get(cell), game.rules)
    except GolfError:
        # Its cards cannot be read under the current rules.
        return False


def allow(game: Game, cell: Cell, counted: int) -> Game:
    """Let the hand score what someone counted, in place of any count that was allowed before."""
    hand = game.hands[cell].without_allowance()
    plain = put_hand(game, *cell, hand)
    if not (points := counted - Scorecard(plain).hands[cell].total):
        return plain
    hand = plain.hands[cell]
    own = hand.adjustment or Adjustment(points=0)
    with plain_errors():
        text = tidy_cards(hand.cards, game.rules) if hand.cards else hand.text
        allowance = Allowance(counted=counted, points=points, hand=text)
        adjustment = Adjustment(points=own.points + points, note=own.note, allowance=allowance)
    cards = hand.cards and text
    return put_hand(game, *cell, Hand(cards=cards, total=hand.total, adjustment=adjustment))


def set_date(game: Game, when: When) -> Game:
    if when is None:
        return replace(game, started_at=game.started_at or datetime.now(UTC), date_precision="none")
    if isinstance(when, datetime):
        return replace(game, started_at=when, date_precision="time")
    return replace(game, started_at=noon_utc(when), date_precision="day")


def set_knocker(game: Game, hole: int, seat: int) -> Game:
    return replace(game, knockers=game.knockers | {hole: seat})


def set_rules(game: Game, rules: Rules) -> Game:
    cells = [cell for cell, hand in game.hands.items() if hand.cards is not None]
    if cells and (why := _misread(game.rules, rules)):
        raise misfit(game, *min(cells), why)
    same_end = (rules.holes, rules.target) == (game.rules.holes, game.rules.target)
    if game.playoffs and not same_end:
        raise GolfError(
            Message("This game has gone to a playoff. Change its length on the scorecard.")
        )
    length = game.length if same_end else None
    next_rules = game.next_rules
    if next_rules:
        # Apply what was agreed for the next game to the new rules, unless the two contradict.
        with suppress(GolfError):
            next_rules = amend(rules, difference(game.rules, next_rules))
    if not scores_as(rules, game.rules):
        game = replace(game, hands={c: hand.without_allowance() for c, hand in game.hands.items()})
    return drop_stray_knocks(replace(game, rules=rules, length=length, next_rules=next_rules))


def _misread(old: Rules, new: Rules) -> Message | None:
    """Why the old rules' hands would be read as other hands, where `check_game` could not tell."""
    if (old.deck == "standard") != (new.deck == "standard"):
        return Message("Its cards are from the other deck.")
    if old.layout != new.layout and (old.rows, old.columns) == (new.columns, new.rows):
        return Message("It has {rows} rows of {columns}.", rows=old.rows, columns=old.columns)
    return None


def set_decks(game: Game, decks: int | None) -> Game:
    return set_rules(game, amend(game.rules, {"decks": decks}))


def set_length(game: Game, length: int | None) -> Game:
    """Play on or stop early, whatever the rules said. Later holes and playoffs are cleared."""
    if length == game.length:
        return game
    last = min(length or game.rules.holes, game.holes)
    hands = {(hole, seat): hand for (hole, seat), hand in game.hands.items() if hole <= last}
    knockers = {hole: seat for hole, seat in game.knockers.items() if hole <= last}
    return replace(game, length=length, hands=hands, knockers=knockers, playoffs=())


def play_off(game: Game) -> Game:
    """One more hole, for those who share first place."""
    game.check_hole(1)
    scorecard = Scorecard(game)
    if not scorecard.finished:
        raise GolfError(Message("A playoff comes once every hand is in."))
    if len(game.playoffs) == MAX_PLAYOFFS:
        raise GolfError(
            Message("A game can have {most} playoffs. Share the win.", most=MAX_PLAYOFFS)
        )
    if not scorecard.tied:
        raise GolfError(Message("Nobody shares first place, so there is nothing to play off."))
    seats = tuple(sorted(seat.number for seat in scorecard.tied))
    pinned = set_length(game, scorecard.regular_holes)
    return replace(pinned, playoffs=(*game.playoffs, seats))


def check_joinable(game: Game) -> None:
    scorecard = Scorecard(game)
    if game.teams:
        raise GolfError(Message("Nobody can join a team game. Start a new game with new teams."))
    if scorecard.finished or scorecard.hole > scorecard.regular_holes:
        raise GolfError(
            Message("This game is over. Join the next one, or make this one longer first.")
        )


def next_deal(game: Game) -> int:
    """The next hole to be dealt: the one after the last hole that has a hand."""
    return max((hole for hole, _ in game.hands), default=0) + 1


def joining_hole(game: Game, typed: int | None) -> int:
    if not typed and next_deal(game) > game.holes:
        raise GolfError(
            Message("The last hole has begun. To join it all the same, type its number.")
        )
    check_ordinary(game, hole := typed or next_deal(game))
    return hole


def join(
    game: Game, number: int, name: str, start: int | None = None, first_hole: int | None = None
) -> Game:
    """With no `start`, they begin level with whoever is last."""
    check_joinable(game)
    first_hole = joining_hole(game, first_hole)
    with plain_errors():
        seat = Seat(number=number, name=name, first_hole=first_hole, **starting_on(start))
    check_name(game, number, seat.name)
    return replace(game, seats=game.seats | {number: seat})


def starting_on(start: int | None) -> dict[str, Any]:
    """A seat's fields for a starting total that was typed, or was left blank."""
    return {"start": start or 0, "starts_level": start is None}


def change_seat(game: Game, number: int, **fields: object) -> Game:
    """Change who sits there, when they join or leave, or their starting total."""
    old = game.seat(number)
    with plain_errors():
        seat = Seat.model_validate(old.model_dump() | fields)
    if seat.name != old.name:
        check_name(game, number, seat.name)
        seat = seat.model_copy(update={"player": None})
    for was, now in ((old.first_hole, seat.first_hole), (old.last_hole, seat.last_hole)):
        if now and now != was:
            check_ordinary(game, now)
    return drop_stray_knocks(replace(game, seats=game.seats | {number: seat}))


def come_back(game: Game, number: int) -> Game:
    """Bring back a player who left. The holes that they missed count as sat out."""
    away = {
        (hole, number): Hand(sat_out=True)
        for hole in range(1, min(next_deal(game), game.holes + 1))
        if game.seat(number).left_before(hole)
    }
    back = change_seat(_record_dealers(game) if away else game, number, last_hole=None)
    return replace(back, hands=back.hands | away)


def leave(game: Game, number: int, last_hole: int) -> Game:
    if (entered := game.last_entered(number)) > last_hole:
        raise GolfError(
            Message(
                "{name} has a hand on hole {hole}. Clear it first.",
                name=game.seat(number).name,
                hole=entered,
            )
        )
    return change_seat(game, number, last_hole=last_hole)


def last_holes(game: Game, number: int) -> list[int]:
    """The holes after which a player could leave, losing no hand and leaving at least two."""
    others = [seat for seat in game.players if seat.number != number]
    holes = range(1, game.holes + 1)
    needed = (hole for hole in holes if sum(s.plays(hole) for s in others) < MIN_PLAYERS)
    first = max(game.seat(number).first_hole, game.last_entered(number), *needed)
    return list(range(first, game.holes))


def check_ordinary(game: Game, hole: int) -> None:
    """Players join and leave on the game's own holes, and never on a playoff."""
    if hole > game.holes:
        raise GolfError(
            Message("There is no hole {hole}: this game has {holes}.", hole=hole, holes=game.holes)
        )


def check_name(game: Game, number: int, name: str) -> None:
    """Refuse a name that another seat has."""
    name = clean_name(name)
    for other in game.seats.values():
        if other.number != number:
            check_distinct((other.name, name), name_key)


def unseat(game: Game, number: int) -> Game:
    """Take out a player who was added by mistake."""
    name = game.seat(number).name
    if game.teams:
        raise GolfError(Message("Teams must stay the same size. Start a new game with new teams."))
    if holes := [hole for hole, seat in game.hands if seat == number]:
        raise GolfError(
            Message("{name} has a hand on hole {hole}. Clear it first.", name=name, hole=min(holes))
        )
    seats = {other: seat for other, seat in game.seats.items() if other != number}
    return drop_stray_knocks(replace(game, seats=seats))


def reorder(game: Game, order: Sequence[int]) -> Game:
    if sorted(order) != sorted(game.seats):
        raise GolfError(Message("The order must name every seat once."))
    if list(order) == [seat.number for seat in game.players]:
        return game
    return replace(_record_dealers(game), order=tuple(order))


def set_first_dealer(game: Game, seat: int) -> Game:
    game.check_cell(1, seat)
    return game if seat == game.first_dealer else replace(game, first_dealer=seat, dealt=())


def drop_stray_knocks(game: Game) -> Game:
    """Forget knocks on holes that are gone, or by players who no longer play them."""
    knockers = {
        hole: seat
        for hole, seat in game.knockers.items()
        if hole <= game.all_holes
        and (seat == NOBODY or (game.plays(hole, seat) and not game.sat_out(hole, seat)))
    }
    return replace(game, knockers=knockers)


def _record_dealers(game: Game) -> Game:
    """Store the past and current dealers, so that a change of seats does not alter them."""
    scorecard = Scorecard(game)
    dealers = scorecard.dealers[: min(scorecard.hole, game.holes)] if scorecard.played else []
    return replace(game, dealt=tuple(seat.number for seat in dealers))


def _normalised(hand: Hand | None, rules: Rules) -> Hand | None:
    """The hand in its standard spelling, without an allowance that was for other cards.

    Stored hands need this too: once the rules drop a special card, it reads as its plain rank.
    """
    if hand is None:
        return None
    # The allowance may name the cards in their stored spelling or in the standard one.
    tidy = None if hand.cards is None else tidy_cards(hand.cards, rules)
    if hand.allowance and hand.allowance.hand not in (hand.text, tidy):
        hand = hand.without_allowance()
    return hand if hand.cards is None else Hand(cards=tidy, adjustment=hand.adjustment)
