"""A group's saved rule sets. A game has its own copy, so changing one here changes no game."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.value import Value
from scorekeeper.store import groups
from scorekeeper.store.database import querying, writing
from scorekeeper.store.keys import new_id
from scorekeeper.store.models import ChangeRow, RuleSetRow
from scorekeeper.store.rows import read_rules
from scorekeeper.text.language import _

MAX_RULE_SETS = 20


class SavedRules(NamedTuple):
    id: int | None
    """None until it is stored."""
    uid: str
    """The id that games refer to. It survives a rename, an undone removal and an export."""
    rules: Rules


class SetChange(Value):
    uid: str
    before: Rules
    after: Rules


def changed_with(game_id: int, revision: int) -> SetChange | None:
    """The change to a saved set that was made along with that revision of a game."""
    change = select(ChangeRow.set_change).filter_by(game_id=game_id, revision=revision)
    with querying() as connection:
        text = connection.scalar(change)
    return SetChange.model_validate_json(text) if text else None


def new(rules: Rules, uid: str | None = None) -> SavedRules:
    return SavedRules(None, uid or new_id(), rules)


def listed(group_id: int) -> list[SavedRules]:
    """The one last used or saved comes first."""
    with querying() as connection:
        return _listed(connection, group_id)


def called(saved: Sequence[SavedRules], name: str) -> SavedRules | None:
    return next((each for each in saved if name_key(each.rules.name) == name_key(name)), None)


def save(group_id: int, wanted: SavedRules) -> SavedRules:
    """Saving the same rules twice keeps one. Other rules of the same name are refused."""
    with writing() as connection:
        groups.lock(connection, group_id)  # Two saves of one name then take turns.
        saved, rules = _listed(connection, group_id), wanted.rules
        old = next((each for each in saved if each.uid == wanted.uid), None)
        namesake = called(saved, rules.name)
        if namesake and namesake != old and (old or namesake.rules != rules):
            raise GolfError(
                _("This group already has rules called {name}.", name=namesake.rules.name)
            )
        if old := old or namesake:
            row = update(RuleSetRow).where(RuleSetRow.id == old.id)
            connection.execute(row.values(_values(rules)))
            return old._replace(rules=rules)
        return _add(connection, group_id, saved, wanted)


def remove(group_id: int, id: int) -> None:
    with writing() as connection:
        connection.execute(
            delete(RuleSetRow).where(RuleSetRow.group_id == group_id, RuleSetRow.id == id)
        )


def mark_used(connection: Connection, group_id: int, uid: str | None) -> None:
    if uid:
        row = update(RuleSetRow).filter_by(group_id=group_id, uid=uid)
        connection.execute(row.values(used_at=datetime.now(UTC)))


def add_missing(connection: Connection, group_id: int, wanted: Sequence[SavedRules]) -> None:
    """Add an import's rule sets, skipping those that the group has and any over the limit."""

    def is_missing(each: SavedRules) -> bool:
        return not called(saved, each.rules.name) and all(s.uid != each.uid for s in saved)

    saved = _listed(connection, group_id)
    for each in reversed(list(filter(is_missing, wanted))[: max(0, MAX_RULE_SETS - len(saved))]):
        if is_missing(each):
            saved.append(_add(connection, group_id, saved, each))


def _listed(connection: Connection, group_id: int) -> list[SavedRules]:
    rows = select(RuleSetRow).where(RuleSetRow.group_id == group_id)
    latest = rows.order_by(RuleSetRow.used_at.desc(), RuleSetRow.id.desc())
    return [SavedRules(r.id, r.uid, read_rules(r.rules)) for r in connection.execute(latest)]


def _add(
    connection: Connection, group_id: int, saved: list[SavedRules], wanted: SavedRules
) -> SavedRules:
    if len(saved) >= MAX_RULE_SETS:
        raise GolfError(
            _("A group can keep {most} rule sets. Remove one first.", most=MAX_RULE_SETS)
        )
    row = insert(RuleSetRow).values(group_id=group_id, uid=wanted.uid, **_values(wanted.rules))
    return wanted._replace(id=connection.execute(row.returning(RuleSetRow.id)).scalar_one())


def _values(rules: Rules) -> dict[str, object]:
    if not name_key(rules.name):
        raise GolfError(_("Give these rules a name, to save them."))
    return {"rules": rules.model_dump_json(), "used_at": datetime.now(UTC)}
