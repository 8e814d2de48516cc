"""What a table can do to a game. Each move returns a new game, which `check_game` then judges."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game.model import NOBODY, Cell, Game, Hand, Seat, check_game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import MAX_TOTAL
from scorekeeper.golf.rules.amendments import Amendment, amend, difference
from scorekeeper.golf.rules.notation import tidy_cards
from scorekeeper.golf.rules.rule_set import Rules


def new_game(names: Iterable[str], rules: Rules) -> Game:
    """Seat the players in the order given. Blank names are empty rows of a form, and skipped."""
    given = enumerate((name for name in names if name.strip()), 1)
    with plain_errors():
        game = Game(rules, {number: Seat(number=number, name=name) for number, name in given})
    check_game(game)
    return game


def rematch(game: Game) -> Game:
    """Everyone who played to the end, in the same order, with the first deal moved on."""
    scorecard = Scorecard(game)
    staying = scorecard.playing(scorecard.last_hole)
    at = scorecard.players.index(scorecard.dealers[0]) + 1
    dealer = next(
        seat for seat in scorecard.players[at:] + scorecard.players[:at] if seat in staying
    )
    fresh = new_game((seat.name for seat in staying), game.next_rules or game.rules)
    return replace(fresh, first_dealer=staying.index(dealer) + 1)


def put_hand(game: Game, hole: int, seat: int, hand: Hand | None) -> Game:
    """Enter, correct or, with None, clear a hand."""
    game.check_cell(hole, seat)
    hand = _as_read(hand, game.rules)
    if hand == _as_read(game.hands.get((hole, seat)), game.rules):
        return game
    hands = {cell: old for cell, old in game.hands.items() if cell != (hole, seat)}
    return replace(game, hands=hands | {(hole, seat): hand} if hand else hands)


def holds(game: Game, cell: Cell, hand: Hand | None) -> bool:
    try:
        return _as_read(hand, game.rules) == _as_read(game.hands.get(cell), game.rules)
    except GolfError:
        # It was a hand under other rules.
        return False


def swap_hands(game: Game, cell: Cell, other: Cell) -> Game:
    """Move a hand to where it belongs. Any hand that was there takes its place."""
    first, second = game.hands.get(cell), game.hands.get(other)
    return put_hand(put_hand(game, *cell, second), *other, first)


def set_knocker(game: Game, hole: int, seat: int) -> Game:
    return replace(game, knockers=game.knockers | {hole: seat})


def set_rules(game: Game, rules: Rules) -> Game:
    cells = [cell for cell, hand in game.hands.items() if hand.cards is not None]
    if cells and rules.deck != game.rules.deck:
        hole, seat = min(cells)
        raise GolfError(
            f"{game.seat(seat).name}’s hand on hole {hole} would not fit. "
            "Its cards are from the other deck."
        )
    same_end = (rules.holes, rules.target) == (game.rules.holes, game.rules.target)
    length = game.length if same_end else None
    next_rules = game.next_rules
    if next_rules:
        # The next game is this one's rules and what was agreed, unless the two now contradict.
        with suppress(GolfError):
            next_rules = amend(rules, difference(game.rules, next_rules))
    return drop_stray_knocks(replace(game, rules=rules, length=length, next_rules=next_rules))


def set_decks(game: Game, decks: int | None) -> Game:
    return set_rules(game, amend(game.rules, {"decks": decks}))


def agree_for_next_game(game: Game, amendment: Amendment) -> Game:
    """Agreements add up: a second one does not cancel the first."""
    return replace(game, next_rules=amend(game.next_rules or game.rules, amendment))


def set_length(game: Game, length: int | None) -> Game:
    """Play on or stop early, whatever the rules said. Hands of later holes are cleared."""
    last = length or game.rules.holes
    hands = {(hole, seat): hand for (hole, seat), hand in game.hands.items() if hole <= last}
    return drop_stray_knocks(replace(game, length=length, hands=hands))


def usual_start(game: Game) -> int:
    """A latecomer starts level with whoever is last."""
    scorecard = Scorecard(game)
    totals = (
        scorecard.total_after(seat, scorecard.played) for seat in scorecard.playing(scorecard.hole)
    )
    return max(-MAX_TOTAL, min(max(totals), MAX_TOTAL))


def join(game: Game, number: int, name: str, start: int | None = None) -> Game:
    scorecard = Scorecard(game)
    if scorecard.finished:
        raise GolfError("This game is over. Join the next one, or play one more hole first.")
    start = usual_start(game) if start is None else start
    with plain_errors():
        seat = Seat(number=number, name=name, first_hole=scorecard.hole, start=start)
    return replace(game, seats=game.seats | {number: seat})


def change_seat(game: Game, number: int, **fields: object) -> Game:
    """Rename a player, or change when they joined or left, or their starting total."""
    with plain_errors():
        seat = Seat.model_validate(game.seat(number).model_dump() | fields)
    return drop_stray_knocks(replace(game, seats=game.seats | {number: seat}))


def unseat(game: Game, number: int) -> Game:
    """Take out a player who was added by mistake."""
    name = game.seat(number).name
    if holes := [hole for hole, seat in game.hands if seat == number]:
        raise GolfError(f"{name} has a hand on hole {min(holes)}. Clear it first.")
    seats = {other: seat for other, seat in game.seats.items() if other != number}
    return drop_stray_knocks(replace(game, seats=seats))


def reorder(game: Game, order: Sequence[int]) -> Game:
    if sorted(order) != sorted(game.seats):
        raise GolfError("The order must name every seat once.")
    unchanged = list(order) == [seat.number for seat in game.players]
    return game if unchanged else replace(game, order=tuple(order))


def set_first_dealer(game: Game, seat: int) -> Game:
    game.check_cell(1, seat)
    return replace(game, first_dealer=seat)


def drop_stray_knocks(game: Game) -> Game:
    """Forget knocks on holes that are gone, or by players who no longer play them."""
    knockers = {
        hole: seat
        for hole, seat in game.knockers.items()
        if hole <= game.holes
        and (seat == NOBODY or (seat in game.seats and game.seats[seat].plays(hole)))
    }
    return replace(game, knockers=knockers)


def _as_read(hand: Hand | None, rules: Rules) -> Hand | None:
    """Stored cards may need this too: a special card reads as its rank once it leaves play."""
    if hand is None or hand.cards is None:
        return hand
    return Hand(cards=tidy_cards(hand.cards, rules), adjustment=hand.adjustment)
