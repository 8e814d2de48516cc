"""Every control of the house-rules form: what it shows of a rule set, and what it changes.

Two controls may set one rule, as the jokers switch and the value table do. That is safe because
the form applies only the controls that were touched, in the order listed here.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from wtforms import BooleanField, SelectField

from scorekeeper.golf.limits import MAX_DECKS, MAX_HOLES, MAX_POINTS, MAX_TOTAL
from scorekeeper.golf.rules.amendments import Amendment, fresh_cards
from scorekeeper.golf.rules.cards import ALL_CARDS, ALL_RANKS, JOKER, OPTIONAL_CARDS, RANKS
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import (
    MATCH_KINDS,
    SCORING_FIELDS,
    SET_SIZES,
    Knock,
    MatchKind,
    match_kinds,
)
from scorekeeper.golf.rules.specs import nearest_preset, resolve_rules
from scorekeeper.text.cards import NAMES, plural
from scorekeeper.text.presets import PRESET_TEXT
from scorekeeper.text.rule_text import MATCH_LABELS
from scorekeeper.text.words import capital, spelt
from scorekeeper.web.forms.base import RadioField, WholeNumber

Draft = dict[str, Any]
"""A rule set as plain data, which may contradict itself until every control has had its say."""


@dataclass(frozen=True)
class Control:
    field: Any
    read: Callable[[Draft], Any]
    write: Callable[[Draft, Any], None]
    offered: Callable[[Draft], bool] = lambda _: True
    clears: bool = False
    """Whether its rule is switched off when it stops being offered."""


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


def _member(name: str, item: str, label: str, offered: Callable[[Draft], bool]) -> Control:
    def write(draft: Draft, on: bool) -> None:
        draft[name] = [other for other in draft[name] if other != item] + [item] * bool(on)

    return Control(BooleanField(label), lambda d: item in d[name], write, offered, clears=True)


def _pick(label: str, options: dict[str, tuple[str, Amendment]], **rest: Any) -> Control:
    """A few usual answers, each setting one rule or several. An unusual rule set ticks none."""

    def read(draft: Draft) -> str | None:
        holds = (
            n for n, (_, rules) in options.items() if all(_holds(draft, *r) for r in rules.items())
        )
        return next(holds, None)

    def write(draft: Draft, name: str | None) -> None:
        for path, value in options[name][1].items() if name else ():
            _set(draft, path, value)

    choices = {name: text for name, (text, _) in options.items()}
    return Control(RadioField(label, choices=choices), read, write, **rest)


def _holds(draft: Draft, path: str, value: Any) -> bool:
    return bool(_get(draft, path) == value)


def _points(label: str, required: bool = False) -> Any:
    return WholeNumber(label, -MAX_POINTS, MAX_POINTS, required)


def _start_from(draft: Draft, preset: str | None) -> None:
    if preset:
        rules = PRESETS[preset].model_dump(mode="json")
        draft.update({name: rules[name] for name in (*SCORING_FIELDS, "knock")})


def _preset(draft: Draft) -> str:
    return nearest_preset(resolve_rules(draft))


def _change_deck(draft: Draft, deck: str) -> None:
    rules = PRESETS["classic" if deck == "standard" else "play-nine"]
    if deck != draft["deck"]:
        draft.update(fresh_cards(rules.values), deck=deck)


def _knock(**rules: object) -> Amendment:
    return {f"knock.{name}": value for name, value in (Knock().model_dump() | rules).items()}


def _size(draft: Draft) -> int:
    return int(draft["layout"][0]) * int(draft["layout"][2])


def _standard(draft: Draft) -> bool:
    return bool(draft["deck"] == "standard")


def _can_match(draft: Draft) -> bool:
    return bool(draft["matches"]) or draft["block_bonus"] is not None


def _card_value(card: str) -> Control:
    def in_deck(draft: Draft) -> bool:
        return card in (*RANKS[draft["deck"]], *OPTIONAL_CARDS[draft["deck"]])

    return _plain(f"values.{card}", _points(capital(NAMES[card])), offered=in_deck)


def _matches(kind: MatchKind) -> Control:
    return _member("matches", kind, MATCH_LABELS[kind], lambda d: kind in match_kinds(d["layout"]))


def _keeps(rank: str) -> Control:
    label = capital(plural(rank))
    return _member("keep_value", rank, label, lambda d: rank in d["values"] and _can_match(d))


def _set_bonus(size: str) -> Control:
    def possible(draft: Draft) -> bool:
        # Two rows match in pairs, unless whole rows of three or five can match too.
        in_pairs = draft["layout"][0] == "2" and "row" not in draft["matches"]
        return _can_match(draft) and int(size) <= _size(draft) and not (in_pairs and int(size) % 2)

    field = _points(f"{capital(spelt(int(size)))} of a kind")
    return _plain(f"set_bonus.{size}", field, offered=possible, clears=True)


_KNOCKS = {
    "none": ("Nothing", _knock()),
    "ten": ("Adds 10", _knock(fail_add=10)),
    "double": ("Doubles the score", _knock(fail_multiply=2)),
    "highest": ("Takes the highest score", _knock(fail_takes_highest=True)),
}
_KNOCK_QUESTION = "A knock that is beaten"
_LAYOUTS = {
    "2x2": "Four: two rows of two",
    "2x3": "Six: two rows of three",
    "2x4": "Eight: two rows of four",
    "3x3": "Nine: three rows of three",
    "2x5": "Ten: two rows of five",
}

CONTROLS: dict[str, Control] = {
    "preset": Control(
        RadioField("Game", choices={name: text.title for name, text in PRESET_TEXT.items()}),
        _preset,
        _start_from,
    ),
    "length": _pick(
        "Length",
        {
            "9": ("9 holes", {"holes": 9, "target": None}),
            "18": ("18 holes", {"holes": 18, "target": None}),
            "100": ("Play to 100", {"holes": MAX_HOLES, "target": 100}),
        },
    ),
    "layout": _plain("layout", SelectField("Cards each", choices=_LAYOUTS)),
    "deck": Control(
        SelectField("Deck", choices={"standard": "Playing cards", "numbers": "Number cards"}),
        lambda d: d["deck"],
        _change_deck,
    ),
    "four_card_knock": _pick(_KNOCK_QUESTION, _KNOCKS, offered=lambda d: _size(d) == 4),
    "usual_knock": _pick(_KNOCK_QUESTION, _KNOCKS, offered=lambda d: _size(d) > 4),
    "jokers": _pick(
        "Jokers",
        {
            "none": ("None", {f"values.{JOKER}": None}),
            "-2": ("−2", {f"values.{JOKER}": -2}),
            "-5": ("−5", {f"values.{JOKER}": -5}),
        },
        offered=_standard,
    ),
    "twos": _pick(
        "Twos", {"-2": ("−2", {"values.2": -2}), "2": ("+2", {"values.2": 2})}, offered=_standard
    ),
    "twos_keep": replace(
        _member("keep_value", "2", "A pair of twos keeps its value", _can_match),
        offered=lambda d: _can_match(d) and d["values"].get("2", 0) < 0,
        clears=False,
    ),
    "four_of_a_kind": Control(
        BooleanField("Four of a kind earns −10"),
        lambda d: d["set_bonus"].get("4") == -10,
        lambda d, on: _set(d, "set_bonus.4", -10 if on else None),
        _can_match,
    ),
    **{f"match_{kind}": _matches(kind) for kind in MATCH_KINDS},
    "block_bonus": _plain("block_bonus", _points("Four in a square")),
    **{f"value_{card}": _card_value(card) for card in ALL_CARDS},
    **{f"keep_{rank}": _keeps(rank) for rank in ALL_RANKS},
    **{f"set_{size}": _set_bonus(size) for size in SET_SIZES},
    "wild": Control(
        SelectField(
            "Wild cards", choices={"": "None"} | {r: capital(plural(r)) for r in ALL_RANKS}
        ),
        lambda d: "".join(d["wild"]),
        lambda d, rank: _set(d, "wild", [rank] if rank else []),
        _can_match,
        clears=True,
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
    "decks": _plain("decks", WholeNumber("Decks (blank for the usual)", 1, MAX_DECKS)),
    "flip": _plain("flip", BooleanField("Discarding a drawn card means turning one up")),
    "last_turn": _plain(
        "last_turn", BooleanField("When someone goes out, the rest play once more")
    ),
}
