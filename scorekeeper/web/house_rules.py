"""Keeping a group's house rules by name, without anyone being asked to.

Only the page that edits a saved set ever overwrites one, so nothing here can lose a rule.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.limits import MAX_NAME
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules.amendments import amend, difference
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import nearest_preset
from scorekeeper.store import games, rule_sets
from scorekeeper.text import rule_sheet
from scorekeeper.text.presets import PRESET_TEXT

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


def keep_new(group_id: int, rules: Rules) -> None:
    """For rules that a phone sent, which may be an old copy of a set that was since edited."""
    others = [] if is_plain(rules) else saved(group_id)
    if not rules.name or named(rules, others) == rules:
        keep(group_id, rules)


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


def usual(rules: Rules, others: Sequence[Rules]) -> Rules:
    """What New game offers after a game with these rules: their set, as it is now."""
    same = [other for other in others if plays_as(rules, other)]
    if not same:
        edited = (other for other in others if other.name == rules.name)
        return next(edited, None) or named(rules, others)
    own = next((other for other in same if other.name == rules.name), None)
    return amend(own, {"decks": own.decks or rules.decks}) if own else named(rules, others)
