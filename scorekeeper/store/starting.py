"""Starting a game, so that a table whose phones all ask for the next one gets only one."""

import math
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, update
from sqlalchemy.exc import IntegrityError

from scorekeeper.golf.errors import ConflictError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.succession import agrees, began_as, share_a_player
from scorekeeper.store import chains, players
from scorekeeper.store.adding import NewGroup, Started, enter_group, insert_games, rows_of
from scorekeeper.store.database import writing
from scorekeeper.store.games import Archived, load_all
from scorekeeper.store.groups import Group
from scorekeeper.store.keys import new_id
from scorekeeper.store.models import GameRow
from scorekeeper.store.rows import Stored
from scorekeeper.store.rule_sets import mark_used
from scorekeeper.store.transactions import announce
from scorekeeper.store.writes import raise_revisions
from scorekeeper.text.language import _


@dataclass(frozen=True)
class Start:
    game: Game
    uid: str = field(default_factory=new_id)
    started_at: datetime = field(default_factory=partial(datetime.now, UTC))
    follows: str | None = None
    """The game that it was started from."""
    insist: bool = False
    """Its author knew that `follows` has a next game, so it goes after the table's last game."""
    saw_next: str | None = None
    """The next game that its author knew of. A later one in play is joined, or is a conflict."""
    saw_holes: int | None = None
    """The last hole of the game before, if it was over."""
    given_up: bool = False
    """Its phone left it unplayed and started another, so it may match a game left likewise."""
    separate: bool = False
    """Its author was told of another next game, and keeps this one as a table of its own."""
    by_player: bool = False
    """The caller can move its hands to a game whose seats differ. Older pages go by seat number."""


class OtherGameError(ConflictError):
    def __init__(self, uid: str) -> None:
        super().__init__(_("Someone else has started a different game."))
        self.uid = uid


class _Plan(NamedTuple):
    join: Stored | None = None
    """An existing game to play instead."""
    after: Stored | None = None
    split_from: str | None = None


def start(target: Group | NewGroup, new: Start) -> tuple[Started, bool]:
    """The game to play, and whether it is new. Two phones that start the same game get one."""
    try:
        return _start(target, new)
    except IntegrityError:
        # Two requests raced to create one group, which had no row to lock. Now it has one.
        return _start(target, new)


def rematch(group: Group, last: Stored) -> str:
    """The id of the next game, which is started only if there is none yet."""
    try:
        started, _ = start(group, Start(moves.rematch(last.game), follows=last.uid, by_player=True))
    except OtherGameError as other:
        return other.uid
    return started.uid


def _start(target: Group | NewGroup, new: Start) -> tuple[Started, bool]:
    with writing() as connection:
        group = enter_group(connection, target, new.game)
        sent_before = _find(connection, group, GameRow.uid == new.uid)
        if sent_before and not (new.follows and _is_dropped(sent_before)):
            plan = _Plan(join=sent_before)
        else:
            plan = _plan(connection, group, new)
        if plan.join:
            connection.rollback()
            return Started(group, plan.join.uid), False
        follows = plan.after.uid if plan.after else None
        if not sent_before:
            _add(connection, group, new)
        dropped = bool(plan.after and _went_on(connection, plan.after, new))
        row = update(GameRow).filter_by(group_id=group.id, uid=new.uid)
        connection.execute(row.values(removed=dropped, follows=follows, split_from=plan.split_from))
        ids = [stored.id for stored in (plan.after, sent_before) if stored]
        revisions = raise_revisions(connection, ids)
    for game_id, revision in revisions.items():
        announce(game_id, revision)
    return Started(group, new.uid), not sent_before


def _add(connection: Connection, group: Group, new: Start) -> None:
    known = players.load(connection, [group.id])[group.id]
    fresh = Archived(new.uid, replace(new.game, started_at=new.started_at))
    insert_games(connection, group.id, [rows_of(fresh, known)])
    players.save(connection, group.id, known)
    mark_used(connection, group.id, new.game.rule_set)


def _plan(connection: Connection, group: Group, new: Start) -> _Plan:
    before = _find(connection, group, GameRow.uid == new.follows) if new.follows else None
    if before and before.game.removed and before.follows:
        before = _find(connection, group, GameRow.uid == before.follows)
    if not before:
        return _Plan()
    own = [] if new.separate else _rivals(connection, group, new, GameRow.follows == before.uid)
    split = _rivals(connection, group, new, GameRow.split_from == before.uid)
    others = [each for each in split if _in_play(connection, each)]
    for rival in own + others:
        if _is_same(rival, new, before) and (not new.insist or _in_play(connection, rival)):
            return _Plan(join=rival)
    if not (new.separate or before.rematch) and share_a_player(before.game, new.game):
        return _Plan(after=before)
    if new.separate or not (own or others):
        return _Plan(split_from=before.uid)
    rival = (own + others)[0]
    is_news = new.saw_next not in (None, rival.uid) and _in_play(connection, rival)
    if is_news or not new.insist:
        raise OtherGameError(rival.uid)
    return _Plan(after=rival)


def _is_same(rival: Stored, new: Start, before: Stored) -> bool:
    may_differ = new.by_player and rival.uid != new.saw_next
    return began_as(rival.game, new.game) or (
        may_differ and agrees(rival.game, new.game, before.game)
    )


def _rivals(
    connection: Connection, group: Group, new: Start, begun: ColumnElement[bool]
) -> list[Stored]:
    """Games that the new one may duplicate: one from the chain of each that `begun` selects."""
    rows = select(GameRow).where(GameRow.group_id == group.id, begun, ~GameRow.removed)
    found = load_all(connection, rows.order_by(GameRow.id.desc()))
    if new.insist:
        found = [_last(connection, each) for each in found]
    elif not new.given_up:
        found = [_first_played(connection, each) for each in found]
    return [each for each in found if share_a_player(each.game, new.game)]


def _last(connection: Connection, stored: Stored) -> Stored:
    return chains.last_in(connection, {stored.group_id: stored.uid}).get(stored.group_id, stored)


def _first_played(connection: Connection, stored: Stored) -> Stored:
    """A game that was given up for another before it had a hand does not count."""
    passed = {stored.uid}
    while stored.rematch and not stored.game.hands and stored.rematch not in passed:
        passed.add(stored.rematch)
        following = select(GameRow).filter_by(group_id=stored.group_id, uid=stored.rematch)
        [stored] = load_all(connection, following)
    return stored


def _went_on(connection: Connection, before: Stored, new: Start) -> bool:
    """Whether the game before was lengthened after this start was tapped, which drops the start."""
    is_longer = before.game.length and before.game.all_holes > (new.saw_holes or math.inf)
    return bool(is_longer and before.uid == new.follows and _in_play(connection, before))


def _in_play(connection: Connection, stored: Stored) -> bool:
    # From its row, since scoring it here would keep other tables waiting.
    return bool(connection.scalar(select(GameRow.in_play).where(GameRow.id == stored.id)))


def _is_dropped(stored: Stored) -> bool:
    """A phone that has hands for such a game starts it again."""
    return stored.game.removed and not stored.game.hands


def _find(connection: Connection, group: Group, which: ColumnElement[bool]) -> Stored | None:
    wanted = select(GameRow).where(GameRow.group_id == group.id, which)
    return next(iter(load_all(connection, wanted)), None)
