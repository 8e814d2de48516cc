"""Which cards match, and what a match scores."""

from collections.abc import Iterator
from functools import partial

from scorekeeper.golf.referee.causes import Alternative, Cause, NumericRule, Odds
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.referee.known_values import KNOWN_BONUSES
from scorekeeper.golf.rules.amendments import Amendment, toggled, with_entry, without_entry
from scorekeeper.golf.rules.cards import ALL_RANKS, JOKER, Card
from scorekeeper.golf.rules.rule_set import MATCH_KINDS, MatchKind, Rules, match_kinds
from scorekeeper.text.cards import names, spoken_names
from scorekeeper.text.language import Lazy, _, lazy, lazy_pgettext, pgettext, sentences
from scorekeeper.text.rulebook.controls import (
    Answers,
    Control,
    ListSwitch,
    Number,
    RuleFields,
    Shortcut,
    Switch,
    beyond_golf,
    has_playing_cards,
    is_grid,
)
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic, Verdict
from scorekeeper.text.words import number

_LABELS: dict[MatchKind, Lazy] = {
    "column": lazy("Columns cancel"),
    "row": lazy("Rows cancel"),
    "diagonal": lazy("Diagonals cancel"),
    "anywhere": lazy("Any two of a rank cancel"),
}
_LINES = {
    "column": lazy_pgettext("a line of cards", "column"),
    "row": lazy_pgettext("a line of cards", "row"),
    "diagonal": lazy_pgettext("a line of cards", "diagonal"),
}
_SEVERAL_LINES = {"column": lazy("columns"), "row": lazy("rows"), "diagonal": lazy("diagonals")}


def can_match(fields: RuleFields) -> bool:
    return bool(fields["matches"]) or fields["block_bonus"] is not None


def rank_can_match(rank: Card, fields: RuleFields) -> bool:
    return rank in fields["values"] and can_match(fields)


class Matches(Rule):
    kind = "line"
    referee_order = 2

    def controls(self) -> Iterator[Control]:
        lines = tuple(f"match_{kind}" for kind in MATCH_KINDS if kind != "anywhere")
        for kind in MATCH_KINDS:
            yield ListSwitch(
                f"match_{kind}",
                _LABELS[kind],
                "matches",
                path="matches",
                item=kind,
                offered=partial(self._fits_layout, kind),
                excludes=lines if kind == "anywhere" else (),
            )

    @staticmethod
    def _fits_layout(kind: MatchKind, fields: RuleFields) -> bool:
        return kind in match_kinds(fields["layout"])

    @staticmethod
    def sentence(rules: Rules) -> str:
        if not rules.matches:
            return _("Pairs do not cancel: every card counts.")
        if rules.triples:
            return _("Two or more cards of one rank all cancel, wherever they lie.")
        if "anywhere" in rules.matches:
            return _("Any two cards of one rank cancel, wherever they lie. An odd one out counts.")
        if rules.matches == ("column",) and rules.rows == 2:
            return _("Two cards of one rank in a column cancel. Pairs count only in columns.")
        lines = [_LINES[kind] for kind in rules.matches]
        return _("A whole {lines:or} of one rank cancels. Part of one does not.", lines=lines)

    def statements(self, rules: Rules) -> Iterator[Statement]:
        in_pairs = rules.matches == ("column",) and rules.rows == 2
        facts = {"matches": rules.matches, "in pairs": in_pairs, "triples": rules.triples}
        topic = Topic.MATCHES if rules.size else Topic.NOT_IN_PLAY
        yield Statement(topic, facts, self.sentence(rules), _("What cancels?"))

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        rules = dispute.rules
        for kind in match_kinds(rules.layout):
            # Pairs anywhere and lines exclude each other, so choosing one switches the other off.
            replaces = ("anywhere" in rules.matches) != (kind == "anywhere")
            amendment: Amendment = {"matches": [kind] if replaces else toggled(rules.matches, kind)}
            if rules.triples:
                amendment["triples"] = False
            odds = Odds.USUAL if amendment["matches"] else Odds.UNUSUAL
            yield Cause(self.kind, kind, odds=odds, amendment=amendment)

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        kind, is_on = cause.subject, cause.subject in rules.matches
        if kind == "anywhere":
            text = (
                pgettext("if", "pairs do not cancel")
                if is_on
                else pgettext("if", "pairs cancel anywhere")
            )
        elif "anywhere" in rules.matches:
            text = pgettext("if", "only {lines} cancel", lines=_SEVERAL_LINES[kind])
        elif is_on:
            text = pgettext("if", "{lines} do not cancel", lines=_SEVERAL_LINES[kind])
        else:
            text = pgettext("if", "a {line} of one rank cancels", line=_LINES[kind])
        return Verdict(text, self.sentence(rules))


class Clearing(Rule):
    def controls(self) -> Iterator[Control]:
        yield Switch(
            "clears", lazy("A matched column leaves the table"), "matches", offered=self._fits
        )

    @staticmethod
    def _fits(fields: RuleFields) -> bool:
        return is_grid(fields) and "column" in fields["matches"] and beyond_golf("clears")(fields)

    @staticmethod
    def sentence(rules: Rules) -> str:
        if not rules.clears:
            return _("A matched column stays on the table.")
        return _(
            "A matched column leaves the table and scores 0, even if it is only completed when "
            "the last cards are turned up."
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        topic = Topic.MATCHES if rules.clears else Topic.NOT_IN_PLAY
        question = _("What happens to a matched column?")
        yield Statement(topic, {"clears": rules.clears}, self.sentence(rules), question)


class Triples(Rule):
    """It has no statement of its own, since it changes the sentence of `Matches`."""

    kind = "triples"
    referee_order = 1

    def controls(self) -> Iterator[Control]:
        label = lazy("Three of a rank all cancel")
        yield Switch("triples", label, "matches", offered=lambda f: "anywhere" in f["matches"])

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        if "anywhere" in dispute.rules.matches:
            amendment = {"triples": not dispute.rules.triples}
            yield Cause(self.kind, odds=Odds.USUAL, amendment=amendment)

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        if rules.triples:
            text = pgettext("if", "three of a rank leave an odd one out")
        else:
            text = pgettext("if", "three of a rank all cancel")
        return Verdict(text, Matches.sentence(rules))


class MatchScores(Rule):
    """A rank's match scores 0, or keeps its cards' value, or has a value of its own."""

    kind = "match score"

    def controls(self) -> Iterator[Control]:
        for rank in ALL_RANKS:
            yield ListSwitch(
                f"keep_{rank}",
                lazy("Matched {cards} keep their value", cards=names(rank).several),
                "kept matches",
                path="keep_value",
                item=rank,
                offered=partial(rank_can_match, rank),
                excludes=(f"pair_{rank}",),
            )
        for rank in ALL_RANKS:
            yield Number(
                f"pair_{rank}",
                lazy("A match of {cards} scores", cards=names(rank).several),
                "match values",
                path=f"match_value.{rank}",
                offered=partial(rank_can_match, rank),
            )

    def shortcuts(self) -> Iterator[Shortcut]:
        answers: Answers = {
            lazy("Score 0"): {"keep_2": False},
            lazy("Keep their value"): {"keep_2": True},
        }
        yield Shortcut("matched-twos", lazy("Matched twos"), "values", answers, has_playing_cards)

    @staticmethod
    def own_value_sentence(rules: Rules, rank: Card) -> str:
        facts = {"cards": names(rank).several, "points": number(rules.match_value[rank])}
        if "anywhere" in rules.matches:
            return _("Each pair of {cards} scores {points} in all.", **facts)
        return _("Each match of {cards} scores {points} in all.", **facts)

    @staticmethod
    def kept_sentence(rules: Rules) -> str:
        if rules.keep_value:
            cards = [names(rank).several for rank in rules.keep_value]
            return sentences(
                _("Matched {cards} keep their value.", cards=cards),
                _("Every other match scores 0."),
            )
        if rules.match_value:
            return _("Every other match scores 0.")
        if rules.negative_ranks:
            cards = [names(rank).every for rank in rules.negative_ranks]
            return _("Every match scores 0, {cards} included.", cards=cards)
        return _("Every match scores 0.")

    def statements(self, rules: Rules) -> Iterator[Statement]:
        question = _("What does a match score?")
        for rank, points in rules.match_value.items():
            facts = {"rank": rank, "match value": points, "in pairs": "anywhere" in rules.matches}
            yield Statement(Topic.MATCHES, facts, self.own_value_sentence(rules, rank), question)
        if rules.matches or rules.keep_value or rules.block_bonus is not None:
            facts = {"kept": rules.keep_value}
            if not rules.keep_value and not rules.match_value:
                facts["below 0"] = rules.negative_ranks
            yield Statement(Topic.MATCHES, facts, self.kept_sentence(rules), question)
        if rules.matches and {"J", "Q"} <= rules.values.keys():
            by_rank = _("Cards match by rank, never by points: a jack and a queen are no pair.")
            yield Statement(
                Topic.MATCHES, {"match by": "rank"}, by_rank, _("Do J and Q match?"), False
            )

    def removals(self, old: Rules, new: Rules) -> Iterator[str]:
        for rank in old.match_value:
            if rank not in new.match_value:
                yield _("A match of {cards} has no value of its own.", cards=names(rank).several)

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        rules = dispute.rules
        for rank in (rank for rank, count in dispute.most_alike.items() if count > 1):
            no_own_value: Amendment = {}
            if rank in rules.match_value:
                no_own_value = without_entry("match_value", rules.match_value, rank)
                yield Cause(self.kind, "own", (rank,), odds=Odds.COMMON, amendment=no_own_value)
            is_disputed = rank in ("2", JOKER)
            is_common = is_disputed or rank in rules.keep_value or rules.values[rank] < 0
            odds = Odds.COMMON if is_common else Odds.REMOTE
            kept = {"keep_value": toggled(rules.keep_value, rank), **no_own_value}
            yield Cause(self.kind, "kept", (rank,), odds=odds, amendment=kept)
            yield NumericRule(
                Cause(self.kind, "own", (rank,)),
                partial(self._with_own_value, rules, rank),
                dict.fromkeys((*KNOWN_BONUSES, -2, -4) if is_disputed else (), Odds.UNUSUAL),
            )

    @staticmethod
    def _with_own_value(rules: Rules, rank: Card, points: int) -> Amendment:
        amendment = with_entry("match_value", rules.match_value, rank, points)
        if rank in rules.keep_value:
            amendment["keep_value"] = toggled(rules.keep_value, rank)
        return amendment

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        [rank] = cause.cards
        cards = spoken_names(rank).several
        if cause.points is not None:
            text = pgettext(
                "if",
                "a pair of {cards} scores {points} in all",
                cards=cards,
                points=number(cause.points),
            )
        elif cause.subject == "kept" and rank not in rules.keep_value:
            text = pgettext("if", "a pair of {cards} keeps its value", cards=cards)
        else:
            text = pgettext("if", "a pair of {cards} scores 0 like any pair", cards=cards)
        if rank in rules.match_value:
            return Verdict(text, self.own_value_sentence(rules, rank))
        if rank in rules.keep_value:
            return Verdict(text, _("Matched {cards} keep their value.", cards=cards))
        return Verdict(text, _("A pair of {cards} scores 0, like any pair.", cards=cards))


RULES = (Matches(), Clearing(), Triples(), MatchScores())
