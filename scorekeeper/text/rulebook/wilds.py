"""The rank whose cards may stand for another."""

from collections.abc import Iterator
from typing import Any

from scorekeeper.golf.referee.causes import Alternative, Cause, Odds
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.rules.cards import ALL_RANKS, JOKER
from scorekeeper.golf.rules.layouts import LAYOUTS
from scorekeeper.golf.rules.rule_set import MAX_CARDS_WITH_WILD, Rules
from scorekeeper.text.cards import names, spoken_names
from scorekeeper.text.language import Lazy, _, capital, lazy, lazy_pgettext, pgettext
from scorekeeper.text.rulebook.controls import Choice, Control, ListSwitch, RuleFields
from scorekeeper.text.rulebook.matches import can_match
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic, Verdict


class _WildRankChoice(Choice):
    """Any rank but the joker, which has its own switch."""

    def read(self, fields: RuleFields) -> str:
        return next((rank for rank in fields["wild"] if rank != JOKER), "")

    def write(self, fields: RuleFields, value: Any) -> None:
        jokers = [rank for rank in fields["wild"] if rank == JOKER]
        fields["wild"] = [*jokers, value] if value else jokers


def _can_be_wild(fields: RuleFields) -> bool:
    return can_match(fields) and LAYOUTS[fields["layout"]].size <= MAX_CARDS_WITH_WILD


class Wild(Rule):
    kind = "wild"
    referee_order = 3

    def controls(self) -> Iterator[Control]:
        yield ListSwitch(
            "wild_jokers",
            lazy("Jokers are wild"),
            "matches",
            path="wild",
            item=JOKER,
            offered=lambda fields: _can_be_wild(fields) and JOKER in fields["values"],
            excludes=("wild",),
        )
        ranks = {"": lazy_pgettext("a wild rank", "None")} | {
            rank: Lazy(capital, names(rank).every) for rank in ALL_RANKS if rank != JOKER
        }
        yield _WildRankChoice(
            "wild",
            lazy("A wild rank"),
            "other bonuses",
            choices=ranks,
            dropdown=True,
            offered=_can_be_wild,
        )

    @staticmethod
    def sentence(rules: Rules) -> str:
        if not rules.wild:
            return _("No card is wild.")
        return _(
            "{cards:capital} are wild: each may stand for another rank in the grid to make a "
            "match, whichever way scores lowest.",
            cards=names(rules.wild[0]).every,
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        topic = Topic.MATCHES if rules.wild else Topic.NOT_IN_PLAY
        yield Statement(topic, {"wild": rules.wild}, self.sentence(rules), _("Is any card wild?"))

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        for rank in dispute.most_alike:
            if rank in dispute.rules.wild:
                yield Cause(self.kind, cards=(rank,), odds=Odds.COMMON, amendment={"wild": []})
            else:
                odds = Odds.UNUSUAL if rank in (JOKER, "2") else Odds.REMOTE
                yield Cause(self.kind, cards=(rank,), odds=odds, amendment={"wild": [rank]})

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        [rank] = cause.cards
        cards = spoken_names(rank).every
        if rank in rules.wild:
            return Verdict(
                pgettext("if", "{cards} are not wild", cards=cards), self.sentence(rules)
            )
        return Verdict(pgettext("if", "{cards} are wild", cards=cards), self.sentence(rules))


RULES = (Wild(),)
