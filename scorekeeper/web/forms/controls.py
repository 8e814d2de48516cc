"""Every control of the house-rules form: what it shows of a rule set, and what it changes.

Each rule has one control. Whether a control is offered depends only on those listed before it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wtforms import BooleanField, SelectField, StringField, TextAreaField

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.limits import MAX_DECKS, MAX_HOLES, MAX_POINTS, MAX_TOTAL
from scorekeeper.golf.rules.amendments import fresh_cards
from scorekeeper.golf.rules.cards import ALL_CARDS, ALL_RANKS, JOKER, OPTIONAL_CARDS, RANKS
from scorekeeper.golf.rules.notation import plain_minus
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import MATCH_KINDS, SET_SIZES, MatchKind, match_kinds
from scorekeeper.text.cards import NAMES, plural
from scorekeeper.text.rule_text import MATCH_LABELS
from scorekeeper.text.words import capital, number, spelt
from scorekeeper.web.forms.base import NAME_INPUT, RadioField, WholeNumber

Draft = dict[str, Any]
"""A rule set as plain data, which may contradict itself until every control has had its say."""
Condition = Callable[[Draft], bool]


@dataclass(frozen=True)
class Control:
    field: Any
    read: Callable[[Draft], Any]
    write: Callable[[Draft, Any], None]
    """Writing None switches the rule off."""
    offered: Condition = lambda _: True


def _get(draft: Draft, path: str) -> Any:
    name, _, key = path.partition(".")
    return draft[name].get(key) if key else draft[name]


def _set(draft: Draft, path: str, value: Any) -> None:
    name, _, key = path.partition(".")
    if not key:
        draft[name] = value
    elif value is None:
        draft[name].pop(key, None)
    else:
        draft[name][key] = value


def _plain(path: str, field: Any, **options: Any) -> Control:
    return Control(field, lambda d: _get(d, path), lambda d, v: _set(d, path, v), **options)


def _member(name: str, item: str, label: str, offered: Condition) -> Control:
    def write(draft: Draft, on: bool) -> None:
        if bool(on) != (item in draft[name]):
            draft[name] = [other for other in draft[name] if other != item] + [item] * bool(on)

    return Control(BooleanField(label), lambda d: item in d[name], write, offered)


def _points(label: str, required: bool = False) -> Any:
    return WholeNumber(label, -MAX_POINTS, MAX_POINTS, required)


def _change_deck(draft: Draft, deck: str) -> None:
    rules = PRESETS["classic" if deck == "standard" else "play-nine"]
    if deck != draft["deck"]:
        draft.update(fresh_cards(rules.values), deck=deck)


def _can_match(draft: Draft) -> bool:
    return bool(draft["matches"]) or draft["block_bonus"] is not None


def _matchable(rank: str) -> Condition:
    return lambda draft: rank in draft["values"] and _can_match(draft)


def _card_value(card: str) -> Control:
    def in_deck(draft: Draft) -> bool:
        return card in (*RANKS[draft["deck"]], *OPTIONAL_CARDS[draft["deck"]])

    return _plain(f"values.{card}", _points(capital(NAMES[card])), offered=in_deck)


def _matches(kind: MatchKind) -> Control:
    return _member("matches", kind, MATCH_LABELS[kind], lambda d: kind in match_kinds(d["layout"]))


def _keeps(rank: str) -> Control:
    label = f"Matched {plural(rank)} keep their value"
    return _member("keep_value", rank, label, _matchable(rank))


def _match_value(rank: str) -> Control:
    field = _points(f"A match of {plural(rank)} scores")
    return _plain(f"match_value.{rank}", field, offered=_matchable(rank))


def _set_bonus(size: str) -> Control:
    def possible(draft: Draft) -> bool:
        rows, columns = map(int, draft["layout"].split("x"))
        # Two rows match in pairs, unless whole rows, or three anywhere, can match too.
        in_pairs = rows == 2 and "row" not in draft["matches"] and not draft["triples"]
        fits = int(size) <= rows * columns and not (in_pairs and int(size) % 2)
        return _can_match(draft) and fits

    field = _points(f"{capital(spelt(int(size)))} of a kind")
    return _plain(f"set_bonus.{size}", field, offered=possible)


def _wild_rank(draft: Draft) -> str:
    return next((rank for rank in draft["wild"] if rank != JOKER), "")


def _set_wild_rank(draft: Draft, rank: str | None) -> None:
    draft["wild"] = [other for other in draft["wild"] if other == JOKER] + ([rank] if rank else [])


def _resets(draft: Draft) -> str:
    return ", ".join(f"{number(int(at))} to {number(to)}" for at, to in draft["resets"].items())


def _set_resets(draft: Draft, text: str | None) -> None:
    pair = r"(-?[0-9]{1,9})\s*(?:to|→|->|>|=|:|\s)\s*(-?[0-9]{1,9})"
    parts = [part.strip() for part in re.split("[,;]", plain_minus(text or "").lower())]
    found = [re.fullmatch(pair, part) for part in parts if part]
    draft["resets"] = {str(int(match[1])): int(match[2]) for match in found if match}
    if len(draft["resets"]) < len(found):
        raise GolfError("Give each total once, with what it drops to: 100 to 50, 50 to 25.")


def _text(name: str, field: Any) -> Control:
    return Control(field, lambda d: d[name], lambda d, text: _set(d, name, text or ""))


def _choice(name: str, label: str, choices: dict[str, str]) -> Control:
    field = RadioField(label, choices=choices)
    return Control(field, lambda d: d[name], lambda d, value: _set(d, name, value or d[name]))


_LAYOUTS = {"2x2": "4", "2x3": "6", "2x4": "8", "3x3": "9", "2x5": "10"}
_WILD_RANKS = {"": "None"} | {r: capital(plural(r)) for r in ALL_RANKS if r != JOKER}

CONTROLS: dict[str, Control] = {
    "layout": _choice("layout", "Cards each", _LAYOUTS),
    "deck": Control(
        SelectField("Deck", choices={"standard": "Playing cards", "numbers": "Number cards"}),
        lambda d: d["deck"],
        _change_deck,
    ),
    **{f"value_{card}": _card_value(card) for card in ALL_CARDS},
    **{f"match_{kind}": _matches(kind) for kind in MATCH_KINDS},
    "triples": Control(
        BooleanField("Three of a rank all cancel"),
        lambda d: d["triples"],
        lambda d, on: _set(d, "triples", bool(on)),
        lambda d: "anywhere" in d["matches"],
    ),
    "block_bonus": _plain("block_bonus", _points("Four in a square")),
    **{f"keep_{rank}": _keeps(rank) for rank in ALL_RANKS},
    **{f"pair_{rank}": _match_value(rank) for rank in ALL_RANKS},
    **{f"set_{size}": _set_bonus(size) for size in SET_SIZES},
    "wild_jokers": _member("wild", JOKER, "Jokers are wild", _matchable(JOKER)),
    "wild": Control(
        SelectField("A wild rank", choices=_WILD_RANKS), _wild_rank, _set_wild_rank, _can_match
    ),
    **{
        name: _plain(f"knock.{name}", field)
        for name, field in {
            "tie_fails": BooleanField("A tie counts as beaten"),
            "fail_takes_highest": BooleanField("If beaten, take the hole’s highest score"),
            "fail_multiply": WholeNumber("If beaten, multiply by", 1, 10, required=True),
            "fail_add": _points("If beaten, add", required=True),
            "win_scores_zero": BooleanField("If lowest, score 0"),
            "win_add": _points("If lowest, add", required=True),
        }.items()
    },
    "holes": _plain("holes", WholeNumber("Holes", 1, MAX_HOLES, required=True)),
    "target": _plain("target", WholeNumber("Or until someone reaches", 1, MAX_TOTAL)),
    "decks": _plain("decks", WholeNumber("Decks, if not the usual", 1, MAX_DECKS)),
    "flip": _plain("flip", BooleanField("Discarding a drawn card means turning one up")),
    "last_turn": _plain(
        "last_turn", BooleanField("When someone goes out, the rest play once more")
    ),
    "resets": Control(
        StringField(
            "Totals, and what they drop to",
            render_kw={"autocomplete": "off", "placeholder": "100 to 50, 50 to 25"},
        ),
        _resets,
        _set_resets,
    ),
    "sit_out": _choice(
        "sit_out",
        "A hole sat out scores",
        {"highest": "The highest", "average": "The average", "zero": "0"},
    ),
    "team_score": _choice(
        "team_score", "A team scores", {"sum": "The sum", "best": "Its best hand"}
    ),
    "name": _text("name", StringField("Name of these rules", render_kw=NAME_INPUT)),
    "notes": _text("notes", TextAreaField("Notes", render_kw={"rows": 2})),
}

RIVALS = (
    *(("match_anywhere", f"match_{kind}") for kind in MATCH_KINDS if kind != "anywhere"),
    *((f"keep_{rank}", f"pair_{rank}") for rank in ALL_RANKS),
    ("wild_jokers", "wild"),
)
"""Pairs of controls that cannot both be on."""
