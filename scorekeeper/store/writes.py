"""A change to a game as SQL: prepared under no lock, and run if the revision has not moved on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, insert, update

from scorekeeper.golf.errors import plain_errors
from scorekeeper.golf.game.differences import Change, HandEdit, edits_between
from scorekeeper.golf.game.model import Game, check_game
from scorekeeper.store import chains
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.models import ChangeRow, GameRow, HandRow
from scorekeeper.store.rows import Stored, Values, change_values, game_values, hand_values
from scorekeeper.store.rule_sets import SetChange
from scorekeeper.text.language import _

_RAISE = (
    update(GameRow)
    .where(GameRow.id.in_(bindparam("ids", expanding=True)))
    .values(revision=GameRow.revision + 1)
    .returning(GameRow.id, GameRow.revision)
)
_GAME = update(GameRow).where(GameRow.id == bindparam("game"))
_NEW_HAND = insert(HandRow)
_OLD_HAND = update(HandRow).where(
    HandRow.game_id == bindparam("game"),
    HandRow.hole == bindparam("at_hole"),
    HandRow.seat == bindparam("at_seat"),
)
_LOG = insert(ChangeRow)
# Well under what either database takes in one statement.
_MOST_IDS = 5000


@dataclass(frozen=True)
class ChangeRequest:
    """Which game to change, the seat that signs the change, and an id that makes it idempotent."""

    game_id: int
    by: int | None = None
    change_id: str | None = None
    knows_next: bool = True
    """False for a hand that was entered before its phone had heard of the next game."""
    set_change: SetChange | None = None
    """What the caller will do to a saved rule set if this change goes in."""


class PreparedChange(NamedTuple):
    game_id: int
    revision: int
    """The revision that the game will have."""
    statements: list[tuple[Executable, Values]]
    neighbours: list[chains.Neighbour]


def prepare(
    old: Stored, game: Game, request: ChangeRequest, undoes: int | None = None
) -> tuple[PreparedChange, Stored]:
    """Check and score the game, and build its statements. Also returns it as it will be stored."""
    check_game(game)
    edits = edits_between(old.game, game)
    hand_edits = [edit for edit in edits if isinstance(edit, HandEdit)]
    versions = dict(old.versions)
    statements: list[tuple[Executable, Values]] = []
    for edit in hand_edits:
        cell = edit.hole, edit.seat
        versions[cell] = versions.get(cell, 0) + 1
        values = hand_values(edit.after, versions[cell])
        if cell in old.versions:
            where = {"game": old.id, "at_hole": edit.hole, "at_seat": edit.seat}
            statements.append((_OLD_HAND, where | values))
        else:
            where = {"game_id": old.id, "hole": edit.hole, "seat": edit.seat}
            statements.append((_NEW_HAND, where | values))
    new = replace(old, revision=old.revision + 1, game=game, versions=versions)
    new, neighbours = chains.relink(old, new, request.knows_next)
    statements += [(_GAME, {"game": n.id} | n.values) for n in neighbours if n.values]
    if len(hand_edits) < len(edits) or new.scorecard.finished or old.scorecard.finished:
        statements.append((_GAME, {"game": old.id} | game_values(new.scorecard)))
    author = old.game.seats.get(request.by or 0)
    # The revision can be too large, if an imported history ended on the largest allowed.
    with plain_errors():
        change = Change(
            revision=new.revision,
            at=datetime.now(UTC),
            by=author.name if author else None,
            undoes=undoes,
            edits=tuple(edits),
        )
    logged = change_values(old.id, change, request.change_id)
    logged["set_change"] = request.set_change and request.set_change.model_dump_json()
    statements.append((_LOG, logged))
    return PreparedChange(old.id, new.revision, statements, neighbours), new


def store(connection: Connection, writes: Sequence[PreparedChange]) -> list[int]:
    """Run the changes. If any game has changed since it was read, roll back and return its id."""
    expected = [(w.game_id, w.game_id, w.revision) for w in writes]
    expected += [(w.game_id, n.id, n.revision + 1) for w in writes for n in w.neighbours]
    revisions = raise_revisions(connection, sorted({game_id for _, game_id, _ in expected}))
    if stale := sorted({own for own, game_id, made in expected if revisions[game_id] != made}):
        connection.rollback()
        return stale
    alike = defaultdict(list)
    for write in writes:
        for statement, values in write.statements:
            alike[statement, tuple(values)].append(values)
    for (statement, _columns), rows in alike.items():
        connection.execute(statement, rows)
    return []


def raise_revisions(connection: Connection, ids: Sequence[int]) -> dict[int, int]:
    """Add one to each game's revision, which also locks its row until the transaction ends."""
    revisions: dict[int, int] = {}
    for at in range(0, len(ids), _MOST_IDS):
        revisions.update(connection.execute(_RAISE, {"ids": ids[at : at + _MOST_IDS]}).all())
    if len(revisions) < len(ids):
        raise NotFoundError(_("This game has been erased."))
    return revisions
