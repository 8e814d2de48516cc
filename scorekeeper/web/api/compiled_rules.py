"""A rule set compiled to lookup tables, so that the phone's scorer needs little logic.

`CompiledRules` in `static/js/golf/types.d.ts` describes each field.
"""

import hashlib
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from scorekeeper.golf.limits import MAX_DECKS, MAX_PLAYERS
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.cards import SPECIAL_RANKS, Card, rank_of
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import SCORING_FIELDS, Rules
from scorekeeper.golf.rules.specs import nearest_preset, write_rules
from scorekeeper.golf.scoring.matching import shapes_in_play
from scorekeeper.golf.scoring.score import matched_points, set_bonus
from scorekeeper.photo.extra import can_read
from scorekeeper.text import how_to_play, rule_sheet
from scorekeeper.text.cards import face, names, tone
from scorekeeper.text.language import language
from scorekeeper.text.presets import PRESET_TEXT, rules_title
from scorekeeper.web.house_rules import has_own_length, is_plain, summary

Json = dict[str, Any]

# Every other field of `GridRules` goes to the phone as it is.
_COMPILED_FIELDS = {
    "layout", "deck", "values", "matches", "keep_value", "wild", "set_bonus", "block_bonus",
    "match_value",
}  # fmt: skip


def compile_rules(rules: Rules) -> Json:
    return _compiled(rules, language())


@lru_cache(maxsize=256)
def _compiled(rules: Rules, worded_in: str) -> Json:
    usual = amend(rules, {"decks": None})
    cards = {card: _card(card, rules) for card in rules.cards}
    tables = {
        "rows": rules.rows,
        "columns": rules.columns,
        "kind": rules.layout_info.kind,
        "keys": rules.cards if rules.size else [],
        "cards": cards,
        "reads": {card: rank for card, rank in SPECIAL_RANKS.items() if card not in rules.values},
        "shapes": [
            shape._asdict() | {"bonus": rules.block_bonus if shape.kind == "block" else None}
            for shape in shapes_in_play(rules)
        ],
        "anywhere": "anywhere" in rules.matches,
        **rules.model_dump(mode="json", include=set(SCORING_FIELDS) - _COMPILED_FIELDS),
        "wild": next(iter(rules.wild), None),
        "set_bonus": [set_bonus(count, rules) for count in range(rules.size + 1)],
        "asks_knock": rules.asks_knock,
        "usual_decks": [usual.deck_count(players) for players in range(MAX_PLAYERS + 1)],
    }
    digest = hashlib.sha256(to_json([tables, rules.knock])).hexdigest()[:16]
    wording = {"title": rules_title(rules), "summary": _summary(rules), "sheet": _sheet(rules)}
    for card, facts in cards.items():
        facts |= {"name": str(names(card).name), "plural": str(names(card).several)}
    traits = {
        "language": worded_in,
        "photo": can_read(rules),
        "own_length": has_own_length(rules),
    }
    return {"id": digest, **wording, **traits, **tables}


def rule_set(rules: Rules) -> Json:
    return {"rules": rules.model_dump(mode="json"), "tables": compile_rules(rules)}


def presets() -> list[Json]:
    return [rule_set(rules) for rules in PRESETS.values()]


def _summary(rules: Rules) -> str:
    """For a tile of New game, which shows the length apart."""
    preset = nearest_preset(rules)
    same = {"holes", "target", "team_score", "decks"}
    rules = amend(rules, PRESETS[preset].model_dump(include=same))
    return str(PRESET_TEXT[preset].summary) if is_plain(rules) else summary(rules)


def _sheet(rules: Rules) -> Json:
    example = rule_sheet.example(rules)
    return {
        "scoring": rule_sheet.scoring(rules),
        "decks": [rule_sheet.decks(rules, count + 1) for count in range(MAX_DECKS)],
        "steps": [
            step._asdict() | {"picture": step.picture and step.picture._asdict()}
            for step in how_to_play.steps(rules)
        ],
        "answers": [answer._asdict() for answer in how_to_play.answers(rules)],
        "example": example and example.grid,
        "rules": write_rules(rules),
    }


def _card(card: Card, rules: Rules) -> Json:
    return {
        "rank": rank_of(card),
        "value": rules.values[card],
        "matched": matched_points(card, rules),
        "match_value": rules.match_value.get(rank_of(card)),
        "copies": rules.deck_info.copies[card],
        "face": face(card),
        "tone": tone(card, rules),
    }
