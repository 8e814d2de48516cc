"""Checks on rules that someone is choosing now.

`Rules` refuses only what cannot be scored. What is merely pointless is refused here, because a
stored game or an old link may hold it and must still open.
"""

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules.rule_set import Rules


def check_choice(rules: Rules) -> None:
    needs_matches = rules.keep_value or rules.set_bonus or rules.wild or rules.match_value
    if needs_matches and not rules.matches and rules.block_bonus is None:
        raise GolfError("Kept values, bonuses and wild cards need some cards to cancel.")
