"""Points that a rank earns besides its matches."""

from collections.abc import Iterator
from functools import partial

from scorekeeper.golf.referee.causes import Alternative, Cause, NumericRule, Odds
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.referee.known_values import KNOWN_BONUSES
from scorekeeper.golf.rules.amendments import with_entry, without_entry
from scorekeeper.golf.rules.layouts import LAYOUTS
from scorekeeper.golf.rules.rule_set import SET_SIZES, Rules
from scorekeeper.golf.scoring.score import Bonus
from scorekeeper.text.cards import names
from scorekeeper.text.language import _, lazy, pgettext, sentences, spelt
from scorekeeper.text.rulebook.controls import Control, Number, RuleFields, Shortcut, is_grid
from scorekeeper.text.rulebook.matches import can_match
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic, Verdict
from scorekeeper.text.words import signed


class BonusRule(Rule):
    """A rule with a line of its own on a receipt. The scorer gives its `Bonus` the same `kind`."""

    @staticmethod
    def sentence(rules: Rules) -> str:
        raise NotImplementedError

    def receipt_text(self, bonus: Bonus) -> str:
        raise NotImplementedError


class SetBonus(BonusRule):
    kind = "set"

    def controls(self) -> Iterator[Control]:
        for size in SET_SIZES:
            yield Number(
                f"set_{size}",
                lazy("{size:capital} of a kind", size=spelt(int(size))),
                "other bonuses",
                path=f"set_bonus.{size}",
                offered=partial(self._is_possible, int(size)),
            )

    @staticmethod
    def _is_possible(size: int, fields: RuleFields) -> bool:
        layout = LAYOUTS[fields["layout"]]
        # Two rows match in pairs, unless whole rows, or three anywhere, can match too.
        in_pairs = layout.rows == 2 and "row" not in fields["matches"] and not fields["triples"]
        return can_match(fields) and size <= layout.size and not (in_pairs and size % 2)

    def shortcuts(self) -> Iterator[Shortcut]:
        yield Shortcut(
            "four",
            lazy("Four of a kind"),
            "bonuses",
            {lazy("Nothing"): {"set_4": None}, "−10": {"set_4": -10}, "−20": {"set_4": -20}},
            lambda fields: isinstance(fields["deck"], str),
        )

    @staticmethod
    def sentence(rules: Rules) -> str:
        if not rules.set_bonus:
            return _("There is no bonus for four of a kind.")
        sizes = sorted(rules.set_bonus, key=int)
        steps = [
            _("{points} for {size:words}", points=signed(rules.set_bonus[size]), size=int(size))
            for size in sizes
        ]
        return _("Matched cards of one rank earn {bonuses} of a kind, once a rank.", bonuses=steps)

    def statements(self, rules: Rules) -> Iterator[Statement]:
        topic = Topic.BONUSES if rules.set_bonus else Topic.NOT_IN_PLAY
        yield Statement(
            topic, {"set bonus": rules.set_bonus}, self.sentence(rules), _("Are there bonuses?")
        )

    def receipt_text(self, bonus: Bonus) -> str:
        return _(
            "Bonus for {size:words} {cards}",
            size=len(bonus.positions),
            cards=names(bonus.rank).several,
        )

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        bonuses = dispute.rules.set_bonus
        for size in bonuses:
            amendment = without_entry("set_bonus", bonuses, size)
            yield Cause(self.kind, size, odds=Odds.USUAL, amendment=amendment)
        if len(bonuses) > 1:
            yield Cause(self.kind, odds=Odds.USUAL, amendment={"set_bonus": {}})
        for size in map(str, range(max(dispute.most_alike.values(), default=0), 1, -1)):
            odds = {"4": Odds.USUAL, "2": Odds.REMOTE}.get(size, Odds.UNUSUAL)
            yield NumericRule(
                Cause(self.kind, size),
                partial(with_entry, "set_bonus", bonuses, size),
                dict.fromkeys(KNOWN_BONUSES, odds),
            )

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        if not cause.subject:
            return Verdict(pgettext("if", "sets earn no bonus"), self.sentence(rules))
        size = int(cause.subject)
        if cause.points is None:
            text = pgettext("if", "{size:words} of a kind earns no bonus of its own", size=size)
        else:
            text = pgettext(
                "if",
                "{size:words} of a kind earns {points}",
                size=size,
                points=signed(cause.points),
            )
        if rules.set_bonus:
            return Verdict(text, self.sentence(rules))
        return Verdict(text, _("There is no bonus for {size:words} of a kind.", size=size))


class BlockBonus(BonusRule):
    kind = "block"

    def controls(self) -> Iterator[Control]:
        yield Number("block_bonus", lazy("Four in a square"), "other bonuses", offered=is_grid)

    @staticmethod
    def sentence(rules: Rules) -> str:
        if rules.block_bonus is None:
            return _("There is no bonus for four in a square.")
        return sentences(
            _(
                "Four of one rank in a square match, and earn {points}.",
                points=signed(rules.block_bonus),
            ),
            rules.set_bonus and _("A rank earns this or its set bonus, whichever is lower."),
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        if rules.block_bonus is None:
            yield Statement(Topic.NOT_IN_PLAY, {"block bonus": None}, self.sentence(rules))
        else:
            facts = {"block bonus": rules.block_bonus, "with set bonus": bool(rules.set_bonus)}
            yield Statement(Topic.BONUSES, facts, self.sentence(rules), _("Are there bonuses?"))

    def receipt_text(self, bonus: Bonus) -> str:
        return _("Bonus for four {cards} in a square", cards=names(bonus.rank).several)

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        if dispute.rules.block_bonus is not None:
            yield Cause(self.kind, odds=Odds.USUAL, amendment={"block_bonus": None})
        if dispute.rules.is_grid and max(dispute.most_alike.values(), default=0) >= 4:
            # In two rows a square is two pairs, which four of a kind covers already.
            odds = Odds.USUAL if dispute.rules.rows > 2 else Odds.UNUSUAL
            known = dict.fromkeys(KNOWN_BONUSES, odds)
            yield NumericRule(Cause(self.kind), lambda points: {"block_bonus": points}, known)

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        if cause.points is None:
            return Verdict(pgettext("if", "four in a square earns nothing"), self.sentence(rules))
        text = pgettext("if", "four in a square earns {points}", points=signed(cause.points))
        return Verdict(text, self.sentence(rules))


RULES = (SetBonus(), BlockBonus())
