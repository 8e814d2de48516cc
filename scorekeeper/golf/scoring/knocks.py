"""What knocking does to the knocker's score."""

from dataclasses import dataclass

from scorekeeper.golf.rules.rule_set import Knock


@dataclass(frozen=True, slots=True)
class KnockResult:
    rule: Knock
    beaten: bool
    lowest: int
    """The lowest of the other hands."""
    points: int
    """What the knock adds to the hand."""


def judge_knock(knock: Knock, own: int, others: list[int]) -> KnockResult | None:
    """What the knock does to a hand worth `own`, or None if it adds no points."""
    lowest = min(others)
    beaten = lowest < own or (lowest == own and knock.tie_fails)
    score = if_beaten(knock, own, others) if beaten else if_unbeaten(knock, own)
    return KnockResult(knock, beaten, lowest, score - own) if score != own else None


def if_beaten(knock: Knock, own: int, others: list[int]) -> int:
    score = max(own, *others) if knock.fail_takes_highest else own
    return (score * knock.fail_multiply if score > 0 else score) + knock.fail_add


def if_unbeaten(knock: Knock, own: int) -> int:
    return (min(own, 0) if knock.win_scores_zero else own) + knock.win_add
