"""What knocking does to the knocker's score."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.golf.referee.causes import Alternative, Cause, Odds
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.text.language import _, in_turn, lazy, pgettext
from scorekeeper.text.rulebook.controls import Answers, Control, Label, Number, Shortcut, Switch
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic, Verdict
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import signed


class Knocking(Rule):
    kind = "knock rule"

    def controls(self) -> Iterator[Control]:
        def switch(step: str, label: Label) -> Switch:
            return Switch(step, label, "knock", path=f"knock.{step}")

        def points(step: str, label: Label) -> Number:
            return Number(step, label, "knock", path=f"knock.{step}", required=True)

        yield switch("tie_fails", lazy("A tie counts as beaten"))
        yield switch(
            "fail_takes_highest",
            (
                lazy("If beaten, take the hole’s highest score"),
                lazy("If beaten, take the round’s highest score"),
            ),
        )
        yield replace(points("fail_multiply", lazy("If beaten, multiply by")), low=1, high=10)
        yield replace(
            switch("multiply_negative", lazy("Multiply a score below 0 too")),
            offered=lambda fields: fields["knock"]["fail_multiply"] > 1,
        )
        yield points("fail_add", lazy("If beaten, add"))
        yield replace(
            switch("win_scores_zero", lazy("If lowest, score 0")),
            offered=lambda fields: not fields["lowest_scores_zero"],
        )
        yield points("win_add", lazy("If lowest, add"))

    def shortcuts(self) -> Iterator[Shortcut]:
        answers: Answers = {
            "+0": Knock().model_dump(),
            "+10": Knock(fail_add=10).model_dump(),
            "×2": Knock(fail_multiply=2).model_dump(),
            lazy("Highest"): Knock(fail_takes_highest=True).model_dump(),
        }
        label = lazy("A beaten knocker"), lazy("A beaten caller"), lazy("A beaten closer")
        yield Shortcut("knock", label, "knock", answers)

    @staticmethod
    def beaten_sentence(rules: Rules) -> str:
        knock, terms, steps = rules.knock, terms_of(rules), []
        if knock.fail_takes_highest:
            steps.append(
                terms.choose(
                    _("takes the hole’s highest score"), _("takes the round’s highest score")
                )
            )
        if knock.fail_multiply > 1:
            steps.append(_multiplying(knock))
        if knock.fail_add:
            steps.append(_("gets {points}", points=signed(knock.fail_add)))
        facts = {"knocker": terms.knocker, "effects": in_turn(steps) or _("earns nothing")}
        if knock.tie_fails:
            return _("If another player is lower or level, the {knocker} {effects}.", **facts)
        return _("If another player is lower, the {knocker} {effects}.", **facts)

    @staticmethod
    def unbeaten_sentence(rules: Rules) -> str:
        knock, terms, steps = rules.knock, terms_of(rules), []
        if knock.win_scores_zero or rules.lowest_scores_zero:
            steps.append(_("scores 0 in place of anything higher"))
        if knock.win_add:
            steps.append(_("gets {points}", points=signed(knock.win_add)))
        facts = {"knocker": terms.knocker, "effects": in_turn(steps) or _("keeps their score")}
        if knock.tie_fails:
            return _("A {knocker} who is lowest alone {effects}.", **facts)
        return _("A {knocker} who is lowest, or level with the lowest, {effects}.", **facts)

    def statements(self, rules: Rules) -> Iterator[Statement]:
        knock, terms = rules.knock, terms_of(rules)
        question = terms.choose(
            _("What does knocking do to my score?"),
            _("What does calling do to my score?"),
            _("What does closing do to my score?"),
        )
        if knock.matters or knock.tie_fails:
            beaten = knock.model_dump(exclude={"win_scores_zero", "win_add"})
            yield Statement(Topic.KNOCK, beaten, self.beaten_sentence(rules), question)
            unbeaten = knock.model_dump(include={"tie_fails", "win_scores_zero", "win_add"})
            unbeaten["win_scores_zero"] |= rules.lowest_scores_zero
            # `LowestScoresZero` says it already.
            is_said = rules.lowest_scores_zero and not knock.win_add
            yield Statement(
                Topic.NOT_IN_PLAY if is_said else Topic.KNOCK,
                unbeaten,
                self.unbeaten_sentence(rules),
                question,
            )
        if not knock.matters:
            text = terms.choose(
                _("Knocking changes no score."),
                _("Calling changes no score."),
                _("Closing changes no score."),
            )
            yield Statement(Topic.NOT_IN_PLAY, {"knock": None}, text)

    def removals(self, old: Rules, new: Rules) -> Iterator[str]:
        if old.knock.tie_fails and not new.knock.tie_fails and not new.knock.matters:
            yield _("A tie does not beat a {knocker}.", knocker=terms_of(new).knocker)

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        if len(dispute.hands()) == 1 or dispute.knocker is None:
            return
        knock = dispute.rules.knock
        steps: list[tuple[str, int]] = [
            (step, not getattr(knock, step))
            for step in ("tie_fails", "fail_takes_highest", "win_scores_zero", "multiply_negative")
        ]
        steps += [("fail_multiply", times) for times in range(1, 11)]
        for step in ("fail_add", "win_add"):
            steps += [(step, points) for points in {0, getattr(knock, step) + shortfall}]
        for step, value in steps:
            is_round = value in (2, 3) if step == "fail_multiply" else value in range(-25, 26, 5)
            odds = Odds.USUAL if value in (0, 1) else Odds.UNUSUAL if is_round else Odds.REMOTE
            is_five_or_ten = step == "fail_add" and {value, knock.fail_add} == {5, 10}
            if is_five_or_ten or step in ("tie_fails", "multiply_negative"):
                odds = Odds.COMMON
            if value != getattr(knock, step):
                amendment = {"knock": {step: value}}
                yield Cause(self.kind, step, points=value, odds=odds, amendment=amendment)

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        step, value = cause.subject, cause.points or 0
        is_on = value > 1 if step == "fail_multiply" else value != 0
        points = value if step == "fail_multiply" else signed(value or getattr(rules.knock, step))
        clauses = _switched_on if is_on else _switched_off
        text = clauses(knocker=terms_of(rules).knocker, points=points)[step]
        if step in ("win_scores_zero", "win_add"):
            return Verdict(text, self.unbeaten_sentence(rules))
        return Verdict(text, self.beaten_sentence(rules))


def _multiplying(knock: Knock) -> str:
    times = knock.fail_multiply
    if times == 2:
        return (
            _("has any score doubled")
            if knock.multiply_negative
            else _("has a score above 0 doubled")
        )
    if knock.multiply_negative:
        return _("has any score multiplied by {times}", times=times)
    return _("has a score above 0 multiplied by {times}", times=times)


def _switched_on(**facts: object) -> dict[str, str]:
    return {
        "tie_fails": pgettext("if", "a tie beats the {knocker}", **facts),
        "multiply_negative": pgettext("if", "a score below 0 is multiplied"),
        "fail_takes_highest": pgettext("if", "a beaten {knocker} takes the highest score", **facts),
        "fail_multiply": pgettext(
            "if", "a beaten {knocker}’s score is multiplied by {points}", **facts
        ),
        "fail_add": pgettext("if", "a beaten {knocker} gets {points}", **facts),
        "win_scores_zero": pgettext("if", "an unbeaten {knocker} scores 0", **facts),
        "win_add": pgettext("if", "an unbeaten {knocker} gets {points}", **facts),
    }


def _switched_off(**facts: object) -> dict[str, str]:
    return {
        "tie_fails": pgettext("if", "a tie does not beat the {knocker}", **facts),
        "multiply_negative": pgettext("if", "a score below 0 is not multiplied"),
        "fail_takes_highest": pgettext(
            "if", "a beaten {knocker} does not take the highest score", **facts
        ),
        "fail_multiply": pgettext("if", "a beaten {knocker}’s score is not multiplied", **facts),
        "fail_add": pgettext("if", "a beaten {knocker} does not get the {points}", **facts),
        "win_scores_zero": pgettext("if", "an unbeaten {knocker} keeps their score", **facts),
        "win_add": pgettext("if", "an unbeaten {knocker} does not get the {points}", **facts),
    }


RULES = (Knocking(),)
