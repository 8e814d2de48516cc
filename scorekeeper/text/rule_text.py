"""Each scoring rule as a sentence, shared by receipts, the referee and the rule sheet."""

from scorekeeper.golf.rules.cards import Card
from scorekeeper.golf.rules.rule_set import Knock, MatchKind, Rules
from scorekeeper.text.cards import plural
from scorekeeper.text.words import NUMBER_NAMES, capital, counted, listing, number, signed

UNMATCHED = "A card in no match scores its value."
BY_RANK = "Cards match by rank, never by points: a jack and a queen are no pair."
MATCH_LABELS: dict[MatchKind, str] = {
    "column": "Columns cancel",
    "row": "Rows cancel",
    "diagonal": "Diagonals cancel",
    "anywhere": "Any two of a rank cancel",
}
MATCH_PLACES = {
    "column": " in a column",
    "row": " in a row",
    "diagonal": " on a diagonal",
    "block": " in a square",
    "anywhere": "",
}


def values(rules: Rules, *cards: Card) -> str:
    names = {"2": "twos"}
    worths = (
        f"{names.get(card) or plural(card)} are worth {number(rules.values[card])}"
        for card in cards
    )
    return f"{capital(listing(worths))}."


def matches(rules: Rules) -> str:
    if not rules.matches:
        return "Pairs do not cancel: every card counts."
    if rules.triples:
        return "Two or more cards of one rank all cancel, wherever they lie."
    if "anywhere" in rules.matches:
        return "Any two cards of one rank cancel, wherever they lie. An odd one out counts."
    if rules.matches == ("column",) and rules.rows == 2:
        return "Two cards of one rank in a column cancel. Pairs count only in columns."
    return f"A whole {listing(rules.matches, 'or')} of one rank cancels. Part of one does not."


def match_value(rules: Rules, rank: Card) -> str:
    each = "pair" if "anywhere" in rules.matches else "match"
    return f"Each {each} of {plural(rank)} scores {number(rules.match_value[rank])} in all."


def kept(rules: Rules) -> str:
    if rules.match_value and not rules.keep_value:
        return "Every other match scores 0."
    if not rules.keep_value:
        below = [plural(rank) for rank in rules.negative_ranks]
        return (
            f"Every match scores 0, {listing(below)} included."
            if below
            else "Every match scores 0."
        )
    ranks = listing(plural(rank) for rank in rules.keep_value)
    return f"Matched {ranks} keep their value. Every other match scores 0."


def wild(rules: Rules) -> str:
    return (
        f"{capital(plural(rules.wild[0]))} are wild: each may stand for another rank in the grid "
        "to make a match, whichever way scores lowest."
    )


def set_bonus(rules: Rules) -> str:
    if not rules.set_bonus:
        return "There is no bonus for four of a kind."
    sizes = sorted(rules.set_bonus, key=int)
    steps = (f"{signed(rules.set_bonus[size])} for {NUMBER_NAMES[int(size)]}" for size in sizes)
    return f"Matched cards of one rank earn {listing(steps)} of a kind, once a rank."


def block_bonus(rules: Rules) -> str:
    if rules.block_bonus is None:
        return "There is no bonus for four in a square."
    both = " A rank earns this or its set bonus, whichever is lower." if rules.set_bonus else ""
    return f"Four of one rank in a square match, and earn {signed(rules.block_bonus)}.{both}"


def knock_fails(knock: Knock) -> str:
    steps = []
    if knock.fail_takes_highest:
        steps.append("takes the hole’s highest score")
    if knock.fail_multiply > 1:
        times = "doubled" if knock.fail_multiply == 2 else f"multiplied by {knock.fail_multiply}"
        steps.append(f"has a score above 0 {times}")
    if knock.fail_add:
        steps.append(f"gets {signed(knock.fail_add)}")
    when = "lower or level" if knock.tie_fails else "lower"
    return f"If another player is {when}, the knocker {', then '.join(steps) or 'earns nothing'}."


def knock_wins(knock: Knock) -> str:
    steps = []
    if knock.win_scores_zero:
        steps.append("scores 0 in place of anything higher")
    if knock.win_add:
        steps.append(f"gets {signed(knock.win_add)}")
    when = "lowest alone" if knock.tie_fails else "lowest, or level with the lowest,"
    return f"A knocker who is {when} {', then '.join(steps) or 'keeps their score'}."


def resets(rules: Rules) -> str:
    if not rules.resets:
        return "No total ever drops."
    totals = sorted(rules.resets, key=int)
    drops = (f"on exactly {number(t)} drops to {number(rules.resets[t])}" for t in totals)
    return f"A total that ends a hole {listing(drops)}."


def sit_out(rules: Rules) -> str:
    scores = {
        "highest": "the highest score of those who played it",
        "average": "the average of those who played it, with halves rounded up",
        "zero": "0",
    }
    return f"A hole sat out scores {scores[rules.sit_out]}."


def team_score(rules: Rules) -> str:
    if rules.team_score == "best":
        return "In teams, only a team’s lowest score on each hole counts."
    return "In teams, partners’ scores are added together."


def length(rules: Rules) -> str:
    holes = counted(rules.holes, "hole")
    if rules.target is None:
        return f"The lowest total after {holes} wins."
    return (
        f"Play until a hole leaves someone on {rules.target} or more, or for {holes} at most. "
        "The lowest total wins."
    )
