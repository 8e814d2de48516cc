"""A score as the lines that add up to it."""

from dataclasses import asdict, dataclass

from scorekeeper.golf.game.adjustments import Adjustment, Allowance
from scorekeeper.golf.game.scorecard import ScoredHand
from scorekeeper.golf.limits import MAX_NOTE
from scorekeeper.golf.rules.cards import Card, rank_of
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.holes import Override
from scorekeeper.golf.scoring.knocks import KnockResult
from scorekeeper.golf.scoring.matching import Match
from scorekeeper.golf.scoring.score import Bonus, Score
from scorekeeper.text.cards import card_name, names
from scorekeeper.text.language import _, capital, ngettext, sentences
from scorekeeper.text.rulebook import bonuses
from scorekeeper.text.rulebook.bonuses import BlockBonus
from scorekeeper.text.rulebook.cards import Values
from scorekeeper.text.rulebook.knock import Knocking
from scorekeeper.text.rulebook.lowest import KamikazeRule, LowestScoresZero
from scorekeeper.text.rulebook.matches import Clearing, Matches, MatchScores
from scorekeeper.text.rulebook.table import SittingOut
from scorekeeper.text.rulebook.wilds import Wild
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import number, signed


@dataclass(frozen=True)
class ReceiptLine:
    text: str
    points: int
    rule: str
    positions: tuple[int, ...] = ()


def score_lines(score: Score) -> list[ReceiptLine]:
    """One line a match, one for what is left of each column, then the bonuses."""
    columns = score.rules.columns
    lines = []
    counted: set[int] = set()
    for match in score.matches:
        # A card may serve two matches, but its points count once.
        points = sum(score.points[p] for p in match.positions if p not in counted)
        lines.append(_match_line(score, match, points))
        counted.update(match.positions)
    for column in range(columns):
        rest = tuple(p for p in range(column, len(score.grid), columns) if p not in counted)
        if column in score.cleared_columns:
            lines.append(ReceiptLine(_("Cleared column"), 0, Clearing.sentence(score.rules), rest))
        elif rest:
            lines.append(_plain_line(score, rest))
    if not score.grid:
        return [ReceiptLine(_("No cards"), 0, _("A hand with no cards left scores 0."))]
    lines.sort(key=lambda line: line.positions[0] % columns)
    return lines + [_bonus_line(score, bonus) for bonus in score.bonuses]


def hand_lines(scored: ScoredHand) -> list[ReceiptLine]:
    """The cards' lines, then what the other hands did to it, and the adjustment."""
    if scored.hand.sat_out:
        typed = ReceiptLine(_("Sat out"), scored.own, SittingOut.sentence(scored.rules))
    else:
        typed = ReceiptLine(_("Typed total"), scored.own, _("Added up at the table."))
    lines = score_lines(scored.score) if scored.score else [typed]
    if scored.override:
        lines.append(_override_line(scored.override, scored.rules))
    if scored.knock:
        lines.append(_knock_line(scored.knock, scored.rules))
    if (adjustment := scored.hand.adjustment) and (
        adjustment.own_points or not scored.hand.allowance
    ):
        text = _("Adjustment: {note}", note=adjustment.note) if adjustment.note else _("Adjustment")
        lines.append(ReceiptLine(text, adjustment.own_points, _("Agreed for this hand only.")))
    if allowance := scored.hand.allowance:
        rule = _("It lapses if the cards or the rules change.")
        lines.append(ReceiptLine(allowance_text(allowance), allowance.points, rule))
    return lines


def allowance_text(allowance: Allowance, with_points: bool = False) -> str:
    text = _("Counted {counted}, allowed once", counted=number(allowance.counted))
    text += f" ({signed(allowance.points)})" if with_points else ""
    return f"{text}, {allowance.reason}" if allowance.reason else text


def adjustment_note(adjustment: Adjustment) -> str:
    """Its own note, and then any allowance."""
    if not adjustment.allowance:
        return adjustment.note
    allowed = allowance_text(adjustment.allowance, bool(adjustment.own_points))[:MAX_NOTE]
    own = adjustment.note[: max(0, MAX_NOTE - len(allowed) - 2)]
    return f"{own}. {allowed}" if own else allowed


def score_report(score: Score) -> dict[str, object]:
    """The form in which the API and the command line give a score."""
    return {
        "total": score.total,
        "cards": write_grid(score.grid, score.rules),
        "lines": [asdict(line) for line in score_lines(score)],
    }


def match_name(kind: str, rank: Card, count: int) -> str:
    """For example "pair of 5s in a column"."""
    cards = names(rank).several
    if count == 2:
        match = _("pair of {cards}", cards=cards)
    else:
        match = _("{size:words} {cards}", size=count, cards=cards)
    places = {
        "column": _("{match} in a column", match=match),
        "row": _("{match} in a row", match=match),
        "diagonal": _("{match} on a diagonal", match=match),
        "block": _("{match} in a square", match=match),
    }
    return places.get(kind, match)


def _match_line(score: Score, match: Match, points: int) -> ReceiptLine:
    rules, rank = score.rules, rank_of(score.played[match.positions[0]])
    name = match_name(match.kind, rank, len(match.positions))
    # A pair is one thing.
    things = 1 if len(match.positions) == 2 else len(match.positions)
    reasons = [BlockBonus.sentence(rules) if match.kind == "block" else Matches.sentence(rules)]
    if rank in rules.match_value:
        text = ngettext(
            "{match} has its own value", "{match} have their own value", things, match=name
        )
        reasons.append(MatchScores.own_value_sentence(rules, rank))
    elif rank in rules.keep_value:
        text = ngettext("{match} keeps its value", "{match} keep their value", things, match=name)
    else:
        text = ngettext("{match} cancels", "{match} cancel", things, match=name)
    if rank in rules.keep_value or (rules.values[rank] < 0 and rank not in rules.match_value):
        reasons.append(MatchScores.kept_sentence(rules))
    if wilds := sum(score.grid[p] != score.played[p] for p in match.positions):
        wild = names(rules.wild[0])
        cards = wild.name if wilds == 1 else wild.several
        text = ngettext(
            "{match}, with one wild {cards}",
            "{match}, with {count:words} wild {cards}",
            wilds,
            match=text,
            cards=cards,
        )
        reasons.append(Wild.sentence(rules))
    return ReceiptLine(capital(text), points, sentences(*reasons), match.positions)


def _plain_line(score: Score, positions: tuple[int, ...]) -> ReceiptLine:
    cards = [score.grid[p] for p in positions]
    text = " + ".join(_card_and_value(card, score.rules) for card in cards)
    # Nobody asks why a seven is worth 7.
    notable = [card for card in dict.fromkeys(cards) if card != str(score.rules.values[card])]
    rule = (
        Values.sentence(score.rules, *notable)
        if notable
        else _("A card in no match scores its value.")
    )
    return ReceiptLine(capital(text), sum(score.points[p] for p in positions), rule, positions)


def _card_and_value(card: Card, rules: Rules) -> str:
    value = rules.values[card]
    is_own_number = rules.deck != "standard" and card == str(value)
    return number(value) if is_own_number else f"{card_name(card)} {number(value)}"


def _bonus_line(score: Score, bonus: Bonus) -> ReceiptLine:
    rule = next(rule for rule in bonuses.RULES if rule.kind == bonus.kind)
    text, reason = rule.receipt_text(bonus), rule.sentence(score.rules)
    return ReceiptLine(text, bonus.points, reason, bonus.positions)


def _override_line(override: Override, rules: Rules) -> ReceiptLine:
    if override.kind == "lowest":
        return ReceiptLine(_("The lowest hand"), override.points, LowestScoresZero.sentence(rules))
    text = _("Kamikaze") if override.kind == "kamikaze" else _("Another hand was a kamikaze")
    return ReceiptLine(text, override.points, KamikazeRule.sentence(rules))


def _knock_line(knock: KnockResult, rules: Rules) -> ReceiptLine:
    terms, lowest = terms_of(rules), number(knock.lowest)
    if knock.beaten:
        text = terms.choose(
            _("Knocked, but another hand had {lowest}", lowest=lowest),
            _("Called, but another hand had {lowest}", lowest=lowest),
            _("Closed, but another hand had {lowest}", lowest=lowest),
        )
        return ReceiptLine(text, knock.points, Knocking.beaten_sentence(rules))
    text = terms.choose(
        _("Knocked, and nobody was lower"),
        _("Called, and nobody was lower"),
        _("Closed, and nobody was lower"),
    )
    return ReceiptLine(text, knock.points, Knocking.unbeaten_sentence(rules))
