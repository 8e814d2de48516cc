"""What knocking does to the knocker's score."""

from scorekeeper.golf.rules.rule_set import Knock
from scorekeeper.text import rule_text
from scorekeeper.text.receipts import Line
from scorekeeper.text.words import number


def knock_line(knock: Knock, own: int, others: list[int]) -> Line | None:
    """The points that the knock adds to a hand worth `own`, or None if it adds none."""
    lowest = min(others)
    if lowest < own or (lowest == own and knock.tie_fails):
        score = max(own, *others) if knock.fail_takes_highest else own
        score = (score * knock.fail_multiply if score > 0 else score) + knock.fail_add
        text, rule = f"Knocked, but another hand had {number(lowest)}", rule_text.knock_fails(knock)
    else:
        score = (min(own, 0) if knock.win_scores_zero else own) + knock.win_add
        text, rule = "Knocked, and nobody was lower", rule_text.knock_wins(knock)
    return Line(text, score - own, rule) if score != own else None
