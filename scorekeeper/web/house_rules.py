"""Which of a group's saved rule sets a game uses, and which rules come next."""

from collections.abc import Sequence
from contextlib import suppress

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.rescoring import Proposal
from scorekeeper.golf.rules.amendments import amend, plays_as
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import nearest_preset
from scorekeeper.store import games, rule_sets
from scorekeeper.store.rule_sets import SavedRules, SetChange
from scorekeeper.text import rule_sheet
from scorekeeper.text.language import _
from scorekeeper.text.presets import PRESET_TEXT


def saved(group_id: int) -> list[Rules]:
    return [kept.rules for kept in rule_sets.listed(group_id)]


def is_plain(rules: Rules) -> bool:
    """Whether these are only a preset, which need not be saved."""
    return not rules.name and plays_as(rules, PRESETS[nearest_preset(rules)])


def has_own_length(rules: Rules) -> bool:
    """Whether the total to play to is part of this game. Golf's length is the table's choice."""
    return PRESETS[nearest_preset(rules)].target is not None


def summary(rules: Rules) -> str:
    """The preset that the rules are nearest to, and how they differ from it."""
    preset = nearest_preset(rules)
    bare = amend(rules, {"name": "", "notes": ""})
    differences = rule_sheet.differences(PRESETS[preset], bare, players=2)
    return " ".join([f"{PRESET_TEXT[preset].title}.", *differences])


def set_for(rules: Rules, sets: Sequence[SavedRules], may_add: bool = True) -> SavedRules | None:
    """The set that rules are chosen from, or a new one for `keep` to save."""
    if is_plain(rules):
        return None
    alike = next((each for each in sets if plays_as(rules, each.rules)), None)
    if found := rule_sets.called(sets, rules.name) if rules.name else alike:
        return found
    name = rules.name or _("Our {game}", game=PRESET_TEXT[nearest_preset(rules)].title)
    if not may_add or rule_sets.called(sets, name):
        return None
    return rule_sets.new(amend(rules, {"name": name}))


def keep(group_id: int, chosen: SavedRules | None) -> None:
    """Save a set if it is new."""
    if chosen and chosen.id is None:
        # A full list must not stop a game, and the game itself still holds its rules.
        with suppress(GolfError):
            rule_sets.save(group_id, chosen)


def set_of(game: Game, sets: Sequence[SavedRules]) -> SavedRules | None:
    """The game's saved set: by id or, since an imported game's id may be unknown, by name."""
    own = next((each for each in sets if each.uid == game.rule_set), None)
    return own or rule_sets.called(sets, (game.next_rules or game.rules).name)


def usual(last: Game, sets: Sequence[SavedRules]) -> Rules:
    """What New game offers after that game: its set as it is now, with what the table agreed."""
    coming, own = last.next_rules or last.rules, set_of(last, sets)
    if not own:
        return coming
    rules = Proposal(last.rules, coming).onto(own.rules)
    return amend(rules, {"name": own.rules.name, "decks": rules.decks or coming.decks})


def unsaved(group_id: int, sets: Sequence[SavedRules]) -> Rules | None:
    """The last game's house rules, if that game holds the only copy."""
    last = games.last_games([group_id]).get(group_id)
    if not last or last.game.rule_set:
        return None
    rules = last.game.next_rules or last.game.rules
    # Named rules with no set were taken from one that had been removed.
    is_known = rules.name or is_plain(rules) or any(plays_as(rules, s.rules) for s in sets)
    return None if is_known else rules


def keep_last(group_id: int) -> None:
    """Save the last game's house rules if no set holds them. Call this before a game starts."""
    if rules := unsaved(group_id, sets := rule_sets.listed(group_id)):
        keep(group_id, set_for(rules, sets))


def plan_change(group_id: int, uid: str, proposal: Proposal) -> SetChange | None:
    """The proposal applied to a saved set. None if the set has gone, or it does not fit."""
    own = next((each for each in rule_sets.listed(group_id) if each.uid == uid), None)
    after = own and proposal.merged(own.rules)
    return SetChange(uid=uid, before=own.rules, after=after) if own and after else None


def plan_undo(group_id: int, done: SetChange) -> SetChange | None:
    """The reverse of a change. None if it conflicts with a later edit, or the set has gone."""
    back = Proposal(done.after, done.before)
    planned = plan_change(group_id, done.uid, back)
    return planned if planned and not back.conflicts_with(planned.before) else None


def change_set(group_id: int, change: SetChange) -> None:
    rule_sets.save(group_id, rule_sets.new(change.after, change.uid))
