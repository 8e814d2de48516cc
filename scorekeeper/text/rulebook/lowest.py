"""Scores that take the place of a hand's own: 0 for the lowest hand, and a kamikaze."""

from collections.abc import Iterator
from typing import Any

from scorekeeper.golf.limits import MAX_TOTAL
from scorekeeper.golf.referee.causes import Alternative, Cause, Odds
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.rules.notation import plain_minus
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.cards import names
from scorekeeper.text.language import _, lazy, lazy_pgettext, pgettext, sentences
from scorekeeper.text.rulebook.controls import (
    Cards,
    Control,
    Number,
    RuleFields,
    Switch,
    beyond_golf,
    has_cards,
)
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic, Verdict
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import number

_USUAL_KAMIKAZE = {"cards": "12 12 13 13", "others": 50}


class LowestScoresZero(Rule):
    kind = "lowest"

    def controls(self) -> Iterator[Control]:
        name = "lowest_scores_zero"
        yield Switch(name, lazy("The lowest hand scores 0"), "knock", offered=beyond_golf(name))

    @staticmethod
    def sentence(rules: Rules) -> str:
        knocker = terms_of(rules).knocker
        if rules.lowest_scores_zero:
            return _(
                "Each lowest hand scores 0 in place of anything higher. If the {knocker} is "
                "unbeaten, only the {knocker} does.",
                knocker=knocker,
            )
        if rules.knock.win_scores_zero:
            return _(
                "Only an unbeaten {knocker} scores 0. Any other lowest hand keeps its score.",
                knocker=knocker,
            )
        return _("The lowest hand keeps its score.")

    def statements(self, rules: Rules) -> Iterator[Statement]:
        topic = Topic.KNOCK if rules.lowest_scores_zero else Topic.NOT_IN_PLAY
        facts = {"lowest scores 0": rules.lowest_scores_zero}
        yield Statement(topic, facts, self.sentence(rules), _("Who scores 0?"))

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        rules = dispute.rules
        odds = Odds.COMMON if rules.lowest_scores_zero or rules.layout == "loose" else Odds.REMOTE
        if dispute.rivals:
            amendment = {"lowest_scores_zero": not rules.lowest_scores_zero}
            yield Cause(self.kind, odds=odds, amendment=amendment)

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        if rules.lowest_scores_zero:
            return Verdict(pgettext("if", "the lowest hand keeps its score"), self.sentence(rules))
        return Verdict(pgettext("if", "the lowest hand scores 0"), self.sentence(rules))


class _KamikazeCards(Cards):
    def read(self, fields: RuleFields) -> str:
        return number(fields["kamikaze"]["cards"]) if fields["kamikaze"] else ""

    def write(self, fields: RuleFields, value: Any) -> None:
        cards = plain_minus(value or "").strip()
        before = fields["kamikaze"] or _USUAL_KAMIKAZE
        fields["kamikaze"] = before | {"cards": cards} if cards else None


class _KamikazeOthers(Number):
    def read(self, fields: RuleFields) -> Any:
        return fields["kamikaze"] and fields["kamikaze"]["others"]

    def write(self, fields: RuleFields, value: Any) -> None:
        if fields["kamikaze"] and value is not None:
            fields["kamikaze"]["others"] = value


class KamikazeRule(Rule):
    kind = "kamikaze"

    def controls(self) -> Iterator[Control]:
        yield _KamikazeCards(
            "kamikaze",
            lazy("A kamikaze: cards that score 0"),
            "knock",
            offered=lambda fields: has_cards(fields) and beyond_golf("kamikaze")(fields),
            attributes={"autocomplete": "off", "placeholder": lazy_pgettext("kamikaze", "None")},
        )
        yield _KamikazeOthers(
            "kamikaze_others",
            lazy("Everyone else then scores"),
            "knock",
            offered=lambda fields: bool(fields["kamikaze"]),
            low=-MAX_TOTAL,
            high=MAX_TOTAL,
        )

    @staticmethod
    def sentence(rules: Rules) -> str:
        if not rules.kamikaze:
            return _("There is no kamikaze.")
        hand, others = rules.kamikaze.cards.split(), number(rules.kamikaze.others)
        # Letters would differ from one phone's cards to another's.
        cards = [names(card).one if card.isalpha() else number(card) for card in hand]
        return sentences(
            _("A hand of exactly {cards} is a kamikaze.", cards=cards),
            terms_of(rules).choose(
                _("It scores 0 and everyone else scores {points}, whoever knocked.", points=others),
                _("It scores 0 and everyone else scores {points}, whoever called.", points=others),
                _("It scores 0 and everyone else scores {points}, whoever closed.", points=others),
            ),
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        topic = Topic.KNOCK if rules.kamikaze else Topic.NOT_IN_PLAY
        question = _("What is a kamikaze?")
        yield Statement(topic, {"kamikaze": rules.kamikaze}, self.sentence(rules), question)

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        if not dispute.rivals:
            return
        if not (ours := dispute.rules.kamikaze):
            if {"12", "13"} <= dispute.rules.values.keys():
                yield Cause(self.kind, odds=Odds.USUAL, amendment={"kamikaze": _USUAL_KAMIKAZE})
            return
        yield Cause(self.kind, odds=Odds.COMMON, amendment={"kamikaze": None})
        others = ours.others + shortfall
        odds = Odds.REMOTE if others % 5 else Odds.UNUSUAL
        amendment = {"kamikaze": {"cards": ours.cards, "others": others}}
        yield Cause(self.kind, points=others, odds=odds, amendment=amendment)

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        if cause.points is not None:
            text = pgettext(
                "if", "a kamikaze gives everyone else {points}", points=number(cause.points)
            )
        else:
            text = (
                pgettext("if", "there is no kamikaze")
                if rules.kamikaze
                else pgettext("if", "12, 12, 13 and 13 is a kamikaze")
            )
        return Verdict(text, self.sentence(rules))


RULES = (LowestScoresZero(), KamikazeRule())
