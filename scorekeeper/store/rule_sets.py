"""A group's saved rule sets. A game has its own copy, so changing one here changes no game."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.store.database import querying, writing
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.models import GroupRow, RuleSetRow
from scorekeeper.store.rows import read_rules

MAX_RULE_SETS = 20


class SavedRules(NamedTuple):
    id: int
    rules: Rules


def listed(group_id: int) -> list[SavedRules]:
    """The one last used or saved comes first."""
    with querying() as connection:
        return _listed(connection, group_id)


def latest_since(group_id: int, moment: datetime) -> Rules | None:
    """The set last used or saved, if that was after the moment."""
    rows = select(RuleSetRow.rules).where(
        RuleSetRow.group_id == group_id, RuleSetRow.used_at > moment
    )
    with querying() as connection:
        found = connection.scalar(rows.order_by(RuleSetRow.used_at.desc()).limit(1))
    return read_rules(found) if found else None


def save(group_id: int, rules: Rules, replacing: int | None = None) -> SavedRules:
    """Saving the same rules twice keeps one. Other rules of the same name are refused."""
    with writing() as connection:
        # Writing to the group makes two saves of one name take turns.
        lock = update(GroupRow).where(GroupRow.id == group_id).values(name=GroupRow.name)
        if not connection.execute(lock).rowcount:
            raise NotFoundError("This group has been erased.")
        saved = _listed(connection, group_id)
        old = next((each for each in saved if each.id == replacing), None)
        namesake = _named(saved, rules)
        if namesake and namesake != old and (old or namesake.rules != rules):
            raise GolfError(f"This group already has rules called {namesake.rules.name}.")
        if old := old or namesake:
            row = update(RuleSetRow).where(RuleSetRow.id == old.id)
            connection.execute(row.values(_values(rules)))
            return SavedRules(old.id, rules)
        return _add(connection, group_id, saved, rules)


def remove(group_id: int, id: int) -> None:
    with writing() as connection:
        connection.execute(
            delete(RuleSetRow).where(RuleSetRow.group_id == group_id, RuleSetRow.id == id)
        )


def mark_used(connection: Connection, group_id: int, rules: Rules) -> None:
    if rules.name and (used := _named(_listed(connection, group_id), rules)):
        row = update(RuleSetRow).where(RuleSetRow.id == used.id)
        connection.execute(row.values(used_at=datetime.now(UTC)))


def add_missing(connection: Connection, group_id: int, rule_sets: Sequence[Rules]) -> None:
    """For a file's rule sets. A name that the group has is passed over, as is what won't fit."""
    saved = _listed(connection, group_id)
    missing = [rules for rules in rule_sets if not _named(saved, rules)]
    for rules in reversed(missing[: max(0, MAX_RULE_SETS - len(saved))]):
        saved = _listed(connection, group_id)
        if not _named(saved, rules):
            _add(connection, group_id, saved, rules)


def _listed(connection: Connection, group_id: int) -> list[SavedRules]:
    rows = select(RuleSetRow.id, RuleSetRow.rules).where(RuleSetRow.group_id == group_id)
    latest = rows.order_by(RuleSetRow.used_at.desc(), RuleSetRow.id.desc())
    return [SavedRules(row.id, read_rules(row.rules)) for row in connection.execute(latest)]


def _named(saved: list[SavedRules], rules: Rules) -> SavedRules | None:
    key = name_key(rules.name or "")
    return next((each for each in saved if name_key(each.rules.name or "") == key), None)


def _add(
    connection: Connection, group_id: int, saved: list[SavedRules], rules: Rules
) -> SavedRules:
    if len(saved) >= MAX_RULE_SETS:
        raise GolfError(f"A group can keep {MAX_RULE_SETS} rule sets. Remove one first.")
    row = insert(RuleSetRow).values(group_id=group_id, **_values(rules))
    return SavedRules(connection.execute(row.returning(RuleSetRow.id)).scalar_one(), rules)


def _values(rules: Rules) -> dict[str, object]:
    if not name_key(rules.name or ""):
        raise GolfError("Give these rules a name, to save them.")
    return {"rules": rules.model_dump_json(), "used_at": datetime.now(UTC)}
