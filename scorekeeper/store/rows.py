"""Between the tables' rows and the game's values."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any

from pydantic import TypeAdapter

from scorekeeper.golf.game.differences import Change, Edit
from scorekeeper.golf.game.model import Adjustment, Cell, Game, Hand, Seat
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.store.models import HandRow

Values = dict[str, Any]
HAND_COLUMNS = (
    HandRow.game_id, HandRow.hole, HandRow.seat, HandRow.version,
    HandRow.cards, HandRow.total, HandRow.adjustment, HandRow.note,
)  # fmt: skip

_SEATS = TypeAdapter(list[Seat])
_EDITS = TypeAdapter(tuple[Edit, ...])


@dataclass(frozen=True)
class Stored:
    """A game as it stands at one revision."""

    id: int
    group_id: int
    uid: str
    revision: int
    started_at: datetime
    rematch: str | None
    game: Game
    versions: dict[Cell, int]
    """For every cell that has ever held a hand."""

    @cached_property
    def scorecard(self) -> Scorecard:
        return Scorecard(self.game)

    def version(self, cell: Cell) -> int | None:
        """What a write must name to replace the cell's hand."""
        return self.versions[cell] if cell in self.game.hands else None


def read_game(row: Any, hand_rows: Iterable[Sequence[Any]]) -> Stored:
    hands, versions = {}, {}
    for _, hole, seat, version, cards, total, points, note in hand_rows:
        versions[hole, seat] = version
        if cards is not None or total is not None:
            adjustment = None if points is None else Adjustment(points=points, note=note)
            hands[hole, seat] = Hand(cards=cards, total=total, adjustment=adjustment)
    game = Game(
        rules=_read_rules(row.rules),
        seats={seat.number: seat for seat in _SEATS.validate_json(row.seats)},
        order=tuple(json.loads(row.seat_order)),
        first_dealer=row.first_dealer,
        hands=hands,
        knockers=dict(json.loads(row.knockers)),
        length=row.length,
        next_rules=_read_rules(row.next_rules) if row.next_rules else None,
        removed=row.removed,
    )
    return Stored(
        row.id, row.group_id, row.uid, row.revision, row.started_at, row.rematch, game, versions
    )


def game_values(scorecard: Scorecard) -> Values:
    game = scorecard.game
    return {
        "in_play": not scorecard.finished,
        "removed": game.removed,
        "first_dealer": game.first_dealer,
        "length": game.length,
        "rules": game.rules.model_dump_json(),
        "next_rules": game.next_rules and game.next_rules.model_dump_json(),
        "seats": _SEATS.dump_json(list(game.seats.values())).decode(),
        "seat_order": json.dumps(game.order),
        "knockers": json.dumps(sorted(game.knockers.items())),
    }


def hand_values(hand: Hand | None, version: int) -> Values:
    adjustment = hand and hand.adjustment
    return {
        "version": version,
        "cards": hand and hand.cards,
        "total": hand and hand.total,
        "adjustment": adjustment and adjustment.points,
        "note": adjustment and adjustment.note,
    }


def read_change(row: Any) -> Change:
    edits = _EDITS.validate_json(row.edits)
    return Change(revision=row.revision, at=row.at, by=row.author, undoes=row.undoes, edits=edits)


def change_values(game_id: int, change: Change, change_id: str | None = None) -> Values:
    return {
        "game_id": game_id,
        "revision": change.revision,
        "change_id": change_id,
        "at": change.at,
        "author": change.by,
        "undoes": change.undoes,
        "edits": _EDITS.dump_json(change.edits).decode(),
    }


@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    # Games with the same rules then share one object, which makes memoised scores quick to find.
    return Rules.model_validate_json(text)
