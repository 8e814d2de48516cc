"""Keeping a group's house rules by name, without anyone being asked to.

Nothing here overwrites a set, except the one that the same game's last adoption made.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from flask import session

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.limits import MAX_NAME
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules.amendments import amend, difference
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import nearest_preset, write_rules
from scorekeeper.store import games, rule_sets
from scorekeeper.store.rows import Stored
from scorekeeper.text import rule_sheet
from scorekeeper.text.presets import PRESET_TEXT
from scorekeeper.web.creators import keyed_hash

# These are chosen for the evening, and do not make other rules of a set.
_OCCASIONAL = ("holes", "target", "decks", "team_score")


def saved(group_id: int) -> list[Rules]:
    return [kept.rules for kept in rule_sets.listed(group_id)]


def is_plain(rules: Rules) -> bool:
    """Whether these are only a preset, which needs no keeping."""
    return not rules.name and plays_as(rules, PRESETS[nearest_preset(rules)])


def plays_as(rules: Rules, other: Rules) -> bool:
    return difference(other, rules).keys() <= {*_OCCASIONAL, "name"}


def summary(rules: Rules) -> str:
    """The preset that the rules are nearest to, and how they differ from it."""
    preset = nearest_preset(rules)
    bare = amend(rules, {"name": "", "notes": ""})
    differences = rule_sheet.differences(PRESETS[preset], bare, players=2)
    return " ".join([f"{PRESET_TEXT[preset].title}.", *differences])


def named(rules: Rules, others: Sequence[Rules]) -> Rules:
    """The rules under the name that they have among those others, or would be given."""
    if is_plain(rules):
        return rules
    same = [other.name for other in others if plays_as(rules, other)]
    taken = {name_key(other.name) for other in others}
    if rules.name and (rules.name in same or name_key(rules.name) not in taken):
        return rules
    if same:
        return amend(rules, {"name": same[0]})
    stem = rules.name or f"Our {PRESET_TEXT[nearest_preset(rules)].title}"
    # A second change to "Our Classic 2" makes "Our Classic 3".
    shorter, _, ending = stem.rpartition(" ")
    stem = shorter if ending.isdecimal() and name_key(shorter) in taken else stem
    names = (stem if n == 1 else f"{stem[: MAX_NAME - 4].rstrip()} {n}" for n in count(1))
    return amend(rules, {"name": next(name for name in names if name_key(name) not in taken)})


def keep(group_id: int, rules: Rules) -> None:
    """Save house rules, or bring the set that they already are to the front."""
    if is_plain(rules):
        return
    others = saved(group_id)
    rules = named(rules, others)
    same = next((other for other in others if other.name == rules.name), None)
    # A full list must not stop a game, and the game itself still holds its rules.
    with suppress(GolfError):
        rule_sets.save(group_id, same or rules)


def keep_adopted(before: Stored, game: Game) -> None:
    """Keep a game's new rules, over the set that this browser's last adoption in it made."""
    group_id, rules = before.group_id, game.next_rules or game.rules

    def mark(kept: Rules) -> str:
        # A set that someone has edited since has another mark, and is left alone.
        return keyed_hash(f"{before.id} {before.uid} {write_rules(kept)}")

    listed = rule_sets.listed(group_id)
    own = next((each for each in listed if mark(each.rules) == session.get("adopted")), None)
    if not own and not before.game.rules.name:
        # The rules that are being replaced may have been kept nowhere else.
        keep(group_id, before.game.rules)
    others = saved(group_id)
    same = next((other for other in others if plays_as(rules, other)), None)
    newly_named = rules.name and rules.name != (before.game.next_rules or before.game.rules).name
    if same or newly_named or is_plain(rules):
        keep(group_id, same if same and not newly_named else rules)
        return
    rules = amend(rules, {"name": own.rules.name}) if own else named(rules, others)
    with suppress(GolfError):
        session["adopted"] = mark(rule_sets.save(group_id, rules, own.id if own else None).rules)


def unkept(group_id: int, others: Sequence[Rules]) -> Rules | None:
    """The last game's house rules, if it is an old or imported one that holds the only copy."""
    last = games.last_games([group_id]).get(group_id)
    rules = last and (last.game.next_rules or last.game.rules)
    # Named rules were kept when they were named, and may have been removed on purpose.
    if not rules or rules.name or is_plain(rules) or any(plays_as(rules, o) for o in others):
        return None
    return named(rules, others)


def keep_last(group_id: int) -> None:
    """To be called before another game starts."""
    if rules := unkept(group_id, saved(group_id)):
        keep(group_id, rules)


def usual(last: Stored, others: Sequence[Rules]) -> Rules:
    """What New game offers after that game: its set, as it is now."""
    rules = last.game.next_rules or last.game.rules
    same = [other for other in others if plays_as(rules, other)]
    if own := next((other for other in same if other.name == rules.name), None):
        return amend(own, {"decks": own.decks or rules.decks})
    if is_plain(rules):
        return rules
    if same:
        return amend(rules, {"name": same[0].name})
    # A game knows its set only by name. One that was renamed, or that an adoption made under a
    # longer name, is known by being saved since.
    latest = rule_sets.latest_since(last.group_id, last.started_at)
    edited = next((other for other in others if other.name == rules.name), None)
    if latest and (not edited or latest.name.startswith(rules.name)):
        return latest
    return edited or named(rules, others)
