"""A score sheet that someone kept in a spreadsheet, read as a game."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from scorekeeper.files.sheets.cell_values import SUMS, Kind, read_hole, read_name, read_number
from scorekeeper.files.sheets.cells import Cell, read_rows
from scorekeeper.files.sheets.decoding import decode
from scorekeeper.files.sheets.region import Entry, Region, find_region
from scorekeeper.files.sheets.sums import Points, check_sums, mark_total
from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game.model import NOBODY, Game, Hand, Seat, check_game
from scorekeeper.golf.game.scorecard import Scorecard, score_hand
from scorekeeper.golf.limits import MAX_HOLES
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.notation import tidy_cards
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.words import counted, listing, number

_MOST_LISTED = 8


@dataclass(frozen=True)
class Sheet:
    game: Game
    notes: list[str]
    """What was understood or assumed, for a person to check before the game is saved."""


def read_sheet(data: bytes, rules: Rules) -> Sheet:
    """The game in a CSV file, or a GolfError that names the cell or the cause."""
    text, encoding_notes = decode(data)
    region = find_region(read_rows(text))
    hands = _read_hands(region, rules)
    points = {cell: score_hand(hand, rules).total for cell, hand in hands.items()}
    region, total_notes = mark_total(region, points)
    game = _build_game(region, hands, points, rules)
    notes = [
        *_region_notes(region, game),
        *encoding_notes,
        *total_notes,
        *check_sums(region, points),
        *_player_notes(game),
        *_rule_notes(game, rules),
    ]
    return Sheet(game, notes)


@contextmanager
def _at(cell: Cell) -> Iterator[None]:
    try:
        with plain_errors():
            yield
    except GolfError as error:
        raise GolfError(f"{cell} cannot be used. {error}") from None


def _read_hands(region: Region, rules: Rules) -> dict[Cell, Hand]:
    return {
        cell: _read_hand(cell, rules)
        for entry in region.entries
        for cell in entry.cells
        if entry.kind not in SUMS and cell.kind not in (Kind.BLANK, Kind.DASH)
    }


def _read_hand(cell: Cell, rules: Rules) -> Hand:
    with _at(cell):
        if cell.kind is Kind.CARDS:
            return Hand(cards=tidy_cards(cell.text, rules))
        if (total := read_number(cell.text)) is not None:
            return Hand(total=total)
        raise GolfError("A score is a whole number or a hand’s cards. Leave it blank if unknown.")


def _build_game(region: Region, hands: dict[Cell, Hand], points: Points, rules: Rules) -> Game:
    holes = _holes_in_order(region)
    starts = [entry for entry in region.entries if entry.kind is Kind.START]
    if len(starts) > 1:
        raise GolfError(f"{starts[1].label} is a second line of starting totals. Keep only one.")
    seats: dict[int, Seat] = {}
    for at, name in enumerate(region.names):
        first, last = _holes_played([hole.cells[at] for hole in holes])
        start = points.get(starts[0].cells[at], 0) if starts else 0
        with _at(name):
            seat = Seat(
                number=at + 1,
                name=clean_name(read_name(name.text)),
                first_hole=first,
                last_hole=last,
                start=start,
            )
            if any(name_key(other.name) == name_key(seat.name) for other in seats.values()):
                raise GolfError("Two players have this name. Add an initial to tell them apart.")
        seats[seat.number] = seat
    entered = {
        (hole, seat): hands[cell]
        for hole, entry in enumerate(holes, 1)
        for seat, cell in enumerate(entry.cells, 1)
        if cell in hands
    }
    game = Game(
        amend(rules, {"holes": len(holes), "target": None, "resets": {}}), seats, hands=entered
    )
    check_game(game)
    if rules.knock.matters:
        return replace(game, knockers=dict.fromkeys(Scorecard(game).complete, NOBODY))
    return game


def _holes_in_order(region: Region) -> list[Entry]:
    numbered = region.numbered
    holes: dict[int, Entry] = {}
    for entry in region.entries:
        if entry.kind not in (Kind.HOLE, Kind.TEXT):
            continue
        label = entry.label
        hole = read_hole(label.text) if label and (numbered or label.text) else len(holes) + 1
        if hole is None or hole < 1:
            raise GolfError(
                f"{label} should say which hole its scores are for. "
                "Number the holes from 1, label sums “Total”, and remove anything else."
            )
        if hole > MAX_HOLES:
            raise GolfError(
                f"{label or entry.cells[0]} is hole {hole}, "
                f"and a game can have at most {MAX_HOLES} holes."
            )
        if (first := holes.setdefault(hole, entry)) is not entry:
            raise GolfError(
                f"{first.label} and {label} are both hole {hole}. "
                "A sheet holds one game, with each hole once."
            )
    if not holes:
        raise GolfError("This sheet has players but no holes. It may be cut short.")
    for expected, hole in enumerate(sorted(holes), 1):
        if hole != expected:
            raise GolfError(f"{holes[hole].label} is hole {hole}, but there is no hole {expected}.")
    return [holes[hole] for hole in sorted(holes)]


def _holes_played(cells: list[Cell]) -> tuple[int, int | None]:
    """A player's first hole, and their last if they left."""
    playing = [hole for hole, cell in enumerate(cells, 1) if cell.kind is not Kind.DASH]
    if not playing:
        return len(cells) + 1, None
    first, last = playing[0], playing[-1]
    for cell in cells[first:last]:
        if cell.kind is Kind.DASH:
            raise GolfError(
                f"{cell} could be a score of 0 or a missing hand. Put 0 there, or leave it blank. "
                "A dash is for the holes before a player joins or after they leave."
            )
    return first, last if last < len(cells) else None


def _region_notes(region: Region, game: Game) -> Iterator[str]:
    way = "across the top" if region.across else "down the side"
    yield (
        f"The sheet has {counted(len(game.seats), 'player')} {way} "
        f"and {counted(game.holes, 'hole')}."
    )
    if not region.numbered:
        yield "The holes have no numbers, so they were taken in order."
    if region.label_heading and region.label_heading.kind is Kind.TEXT:
        yield f"{region.label_heading} was taken as the heading of the holes, not as a player."
    if region.passed_over:
        cells = [str(cell) for cell in region.passed_over[:_MOST_LISTED]]
        if more := len(region.passed_over) - len(cells):
            cells.append(f"{more} more")
        yield f"Left out, as not scores: what begins at {listing(cells)}."


def _player_notes(game: Game) -> Iterator[str]:
    scorecard = Scorecard(game)
    begun = max((hole for hole, _ in game.hands), default=0)
    for seat in game.players:
        if seat.first_hole > game.holes:
            yield f"{seat.name} played none of these holes."
        elif seat.first_hole > 1:
            yield f"{seat.name} joined at hole {seat.first_hole}."
        if seat.start:
            yield f"{seat.name} started from {number(seat.start)}."
        if seat.last_hole:
            yield f"{seat.name} left after hole {seat.last_hole}."
        if holes := [str(hole) for hole in range(1, begun + 1) if seat in scorecard.missing(hole)]:
            yield f"{seat.name} has no hand on hole{'s' * (len(holes) > 1)} {listing(holes)}."
    if not scorecard.finished:
        complete = len(scorecard.complete)
        yield f"The game is unfinished: {complete} of {game.holes} holes are complete."


def _rule_notes(game: Game, rules: Rules) -> Iterator[str]:
    if cards := sum(hand.cards is not None for hand in game.hands.values()):
        yield f"The chosen rules scored the cards of {counted(cards, 'hand')}."
    if rules.knock.matters:
        yield "A sheet does not say who knocked, so no knock changes these scores."
    if rules.resets:
        yield "The sheet’s scores are added up as they are, so no total drops."
    if rules.target:
        yield f"The game ends at the sheet’s last hole, not at {rules.target} points."
