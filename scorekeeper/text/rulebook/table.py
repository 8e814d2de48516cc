"""Rules that change no hand's score: the length, the totals and the name."""

import re
from collections.abc import Iterator
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.limits import MAX_DECKS, MAX_HOLES, MAX_TOTAL
from scorekeeper.golf.rules.notation import plain_minus
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import Lazy, Words, _, lazy, sentences
from scorekeeper.text.rulebook.controls import (
    Choice,
    Control,
    Number,
    RuleFields,
    Shortcut,
    Switch,
    Text,
    beyond_golf,
    has_cards,
)
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import number

_HOLES = lazy("Holes"), lazy("Rounds")


class Length(Rule):
    def controls(self) -> Iterator[Control]:
        yield Number("holes", _HOLES, "length", low=1, high=MAX_HOLES, required=True)
        yield Number("target", lazy("Or until someone reaches"), "length", low=1, high=MAX_TOTAL)

    def shortcuts(self) -> Iterator[Shortcut]:
        yield Shortcut(
            "length",
            _HOLES,
            "length",
            {
                "9": {"holes": 9, "target": None},
                "18": {"holes": 18, "target": None},
                lazy("Play to 100"): {"holes": MAX_HOLES, "target": 100},
            },
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        terms = terms_of(rules)
        holes = terms.holes(rules.holes)
        if rules.target is None:
            text = _("The lowest total after {holes} wins.", holes=holes)
        else:
            length = {"target": rules.target, "holes": holes}
            until = terms.choose(
                _(
                    "Play until a hole leaves someone on {target} or more, or for {holes} at most.",
                    **length,
                ),
                _(
                    "Play until a round leaves someone on {target} or more, or for {holes} at "
                    "most.",
                    **length,
                ),
            )
            text = sentences(until, _("The lowest total wins."))
        facts = {"holes": rules.holes, "target": rules.target}
        yield Statement(Topic.LENGTH, facts, text, _("Who wins?"))


class TieBreak(Rule):
    def controls(self) -> Iterator[Control]:
        choices = {"share": lazy("They share it"), "last_hole": lazy("The lower last score")}
        offered = beyond_golf("tie_break")
        yield Choice(
            "tie_break", lazy("Level at the end"), "totals", choices=choices, offered=offered
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        facts = {"tie break": rules.tie_break}
        if rules.tie_break == "last_hole":
            text = terms_of(rules).choose(
                _("Of those who end level, the lower last hole comes first."),
                _("Of those who end level, the lower last round comes first."),
            )
            yield Statement(Topic.LENGTH, facts, text, _("Who wins?"))
        else:
            yield Statement(Topic.NOT_IN_PLAY, facts, _("Those who end level share their place."))


def _drop(total: int | str, lower: int) -> Lazy:
    return lazy("{total} to {lower}", total=number(total), lower=number(lower))


class _ResetsText(Text):
    def read(self, fields: RuleFields) -> str:
        return ", ".join(str(_drop(at, to)) for at, to in fields["resets"].items())

    def write(self, fields: RuleFields, value: Any) -> None:
        # Any word can stand for "to", so that it can be typed in any language.
        pair = r"(-?[0-9]{1,9})\s*(?:[^\W\d]+|→|->|>|=|:|\s)\s*(-?[0-9]{1,9})"
        parts = [part.strip() for part in re.split("[,;]", plain_minus(value or "").lower())]
        found = [re.fullmatch(pair, part) for part in parts if part]
        fields["resets"] = {str(int(match[1])): int(match[2]) for match in found if match}
        if len(fields["resets"]) < len(found):
            raise GolfError(_("Give each total once, with what it drops to: 100 to 50, 50 to 25."))


class Resets(Rule):
    def controls(self) -> Iterator[Control]:
        yield _ResetsText(
            "resets",
            lazy("Totals, and what they drop to"),
            "totals",
            attributes={"autocomplete": "off", "placeholder": lazy("100 to 50, 50 to 25")},
        )
        yield Switch(
            "resets_once",
            lazy("A total drops only once a game"),
            "totals",
            offered=lambda fields: bool(fields["resets"]) and beyond_golf("resets_once")(fields),
        )

    def shortcuts(self) -> Iterator[Shortcut]:
        yield Shortcut(
            "resets",
            lazy("Landing exactly on 100"),
            "totals",
            {lazy("Nothing"): {"resets": ""}, lazy("Drops to 50"): {"resets": _drop(100, 50)}},
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        facts = {"resets": rules.resets, "once": rules.resets_once}
        if rules.resets:
            totals = sorted(rules.resets, key=int)
            drops = [
                _(
                    "on exactly {total} drops to {lower}",
                    total=number(t),
                    lower=number(rules.resets[t]),
                )
                for t in totals
            ]
            text = terms_of(rules).choose(
                _("A total that ends a hole {drops}.", drops=drops),
                _("A total that ends a round {drops}.", drops=drops),
            )
            once = rules.resets_once and _("For each player, that happens only once in a game.")
            yield Statement(Topic.TOTALS, facts, sentences(text, once), _("Can a total drop?"))
        else:
            yield Statement(Topic.NOT_IN_PLAY, facts, _("No total ever drops."))


class SittingOut(Rule):
    def controls(self) -> Iterator[Control]:
        choices: dict[str, Words] = {
            "highest": lazy("The highest"),
            "average": lazy("The average"),
            "zero": "0",
        }
        yield Choice(
            "sit_out",
            (lazy("A hole sat out scores"), lazy("A round sat out scores")),
            "table",
            choices=choices,
        )

    @staticmethod
    def sentence(rules: Rules) -> str:
        score = {
            "highest": _("the highest score of those who played it"),
            "average": _("the average of those who played it, with halves rounded up"),
            "zero": "0",
        }[rules.sit_out]
        return terms_of(rules).choose(
            _("A hole sat out scores {score}.", score=score),
            _("A round sat out scores {score}.", score=score),
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        yield Statement(Topic.TOTALS, {"sit out": rules.sit_out}, self.sentence(rules))


class DeckCount(Rule):
    """`WhichDeck` states the number."""

    def controls(self) -> Iterator[Control]:
        label = lazy("Decks, if not the usual")
        yield Number("decks", label, "table", low=1, high=MAX_DECKS, offered=has_cards)

    def removals(self, old: Rules, new: Rules) -> Iterator[str]:
        if old.decks != new.decks and None in (old.decks, new.decks):
            yield (
                _("The number of decks is fixed.")
                if new.decks
                else _("The decks go by the players.")
            )


class Teams(Rule):
    def controls(self) -> Iterator[Control]:
        choices = {"sum": lazy("The sum"), "best": lazy("Its best hand")}
        yield Choice("team_score", lazy("A team scores"), "table", choices=choices)

    def statements(self, rules: Rules) -> Iterator[Statement]:
        text = {
            "best": terms_of(rules).choose(
                _("In teams, only a team’s lowest score on each hole counts."),
                _("In teams, only a team’s lowest score on each round counts."),
            ),
            "sum": _("In teams, partners’ scores are added together."),
        }[rules.team_score]
        yield Statement(Topic.TOTALS, {"team score": rules.team_score}, text)


class NameAndNotes(Rule):
    def controls(self) -> Iterator[Control]:
        as_name: dict[str, object] = {"autocomplete": "off", "autocapitalize": "words"}
        yield Text("name", lazy("Name of these rules"), "name", attributes=as_name)
        yield Text("notes", lazy("Notes"), "name", multiline=True, attributes={"rows": 2})

    def statements(self, rules: Rules) -> Iterator[Statement]:
        named = (
            _("The rules are called “{name}”.", name=rules.name)
            if rules.name
            else _("The rules have no name.")
        )
        yield Statement(Topic.NAME, {"name": rules.name}, named)
        notes = (
            _("The notes say: {notes}", notes=rules.notes)
            if rules.notes
            else _("There are no notes.")
        )
        yield Statement(Topic.NAME, {"notes": rules.notes}, notes)


RULES = (Length(), Resets(), TieBreak(), SittingOut(), DeckCount(), Teams(), NameAndNotes())
