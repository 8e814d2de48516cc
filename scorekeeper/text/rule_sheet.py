"""A rule set as a page of plain sentences: how it is dealt, played and scored."""

from scorekeeper.golf.rules.cards import JOKER, Card
from scorekeeper.golf.rules.decks import deck_count
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.score import Score, score_grid
from scorekeeper.text import rule_text
from scorekeeper.text.decks import decks_in_words
from scorekeeper.text.words import counted, spelt

_OPENINGS = {
    "2x2": "Everyone peeks once at their two nearest cards. After that, no looking.",
    "2x3": "Everyone turns up any two cards.",
    "2x4": "Everyone turns up one column.",
    "2x5": "Everyone turns up any two cards.",
    "3x3": "Everyone turns up any three cards.",
}


def dealing(rules: Rules, players: int) -> list[str]:
    decks = decks_in_words(deck_count(rules, players))
    if rules.deck == "numbers":
        cards = f"Play with {decks} of number cards."
    else:
        cards = f"Play with {decks}, {'jokers in' if JOKER in rules.values else 'no jokers'}."
    return [
        cards,
        "Everyone draws a card, and the lowest deals first. The deal moves left each hole.",
        f"Deal {spelt(rules.size)} cards each, face down, in {spelt(rules.rows)} rows of "
        f"{spelt(rules.columns)}. The rest are the stock: turn one over to start the discards.",
        _OPENINGS[rules.layout],
    ]


def playing(rules: Rules) -> list[str]:
    if rules.flip:
        discard = "If you discard it, turn up one of your cards, unless only one is left face down."
    else:
        discard = "If you discard it, you need not turn a card up."
    if rules.layout == "2x2":
        ending = "Instead of drawing, you may knock to end the hole."
    else:
        ending = "You go out when all your cards are face up."
    last = "Everyone else then has one last turn." if rules.last_turn else "The hole ends at once."
    return [
        "The player on the dealer’s left starts. On your turn, draw from the stock or take the "
        "top discard.",
        "Swap the card for one in your grid, and discard that one. A discard that you take must "
        "be used.",
        f"A card from the stock may be discarded instead. {discard}",
        "If the stock runs out, shuffle the discards to make a new one.",
        f"{ending} {last}",
    ]


def scoring(rules: Rules) -> list[str]:
    sentences = [rule_text.matches(rules)]
    if rules.matches or rules.keep_value or rules.block_bonus is not None:
        sentences.append(rule_text.kept(rules))
    if rules.matches and rules.deck == "standard":
        sentences.append(rule_text.BY_RANK)
    if rules.wild:
        sentences.append(rule_text.wild(rules))
    if rules.set_bonus:
        sentences.append(rule_text.set_bonus(rules))
    if rules.block_bonus is not None:
        sentences.append(rule_text.block_bonus(rules))
    if rules.knock.matters or rules.knock.tie_fails:
        sentences += [rule_text.knock_fails(rules.knock), rule_text.knock_wins(rules.knock)]
    holes = counted(rules.holes, "hole")
    if rules.target is None:
        return [*sentences, f"The lowest total after {holes} wins."]
    return [
        *sentences,
        f"Play until a hole leaves someone on {rules.target} or more, or for {holes} at most. "
        "The lowest total wins.",
    ]


def value_table(rules: Rules) -> list[tuple[Card, int]]:
    return [(card, rules.values[card]) for card in rules.cards]


def differences(old: Rules, new: Rules, players: int) -> list[str]:
    """What is said of the new rules that was not said of the old."""
    before, after = _statements(old, players), _statements(new, players)
    return [sentence for sentence in after if sentence not in before]


def example(rules: Rules) -> Score:
    """A hand on which the common choices show: twos, a joker and, where they count, bonuses."""
    low, court, high = ("2", "K", "J") if rules.deck == "standard" else ("-5", "0", "12")
    odd = JOKER if JOKER in rules.values else "9"
    if rules.size == 4:
        grid = [low, odd, low, court]
    elif rules.size == 9 and len(rules.matches) > 1:
        grid = [low, low, low, court, low, odd, high, low, low]
    elif rules.size == 9:
        grid = [low, "7", "7", low, "7", "7", low, court, odd]
    else:
        second = (low, low) if rules.set_bonus or rules.block_bonus is not None else (court, low)
        pairs = [(low, low), second, (high, odd), ("7", "7"), ("4", "6")][: rules.columns]
        grid = [pair[row] for row in (0, 1) for pair in pairs]
    return score_grid(tuple(grid), rules)


def _statements(rules: Rules, players: int) -> list[str]:
    values = [rule_text.values(rules, card) for card in rules.cards]
    absent = [rule_text.set_bonus(rules), rule_text.block_bonus(rules)]
    if not rules.wild:
        absent.append("No card is wild.")
    if not rules.knock.matters:
        absent.append("Knocking changes no score.")
    if rules.values.keys().isdisjoint(("OJ", "QS", "RK")):
        absent.append("Suits change no score.")
    sentences = [*values, *scoring(rules), *absent, *dealing(rules, players), *playing(rules)]
    return list(dict.fromkeys(sentences))
