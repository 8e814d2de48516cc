"""The referee's explanations, as "You get 15 if …. In this game, …"."""

from collections.abc import Iterator

from scorekeeper.golf.referee.causes import Alternative, Cause
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.referee.search import Explanation, search
from scorekeeper.golf.rules.cards import SPECIAL_RANKS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.cards import names
from scorekeeper.text.language import _, listing, ngettext, pgettext, sentences
from scorekeeper.text.receipts import match_name
from scorekeeper.text.rulebook import RULES
from scorekeeper.text.rulebook.bonuses import BlockBonus
from scorekeeper.text.rulebook.cards import Values
from scorekeeper.text.rulebook.knock import Knocking
from scorekeeper.text.rulebook.lowest import LowestScoresZero
from scorekeeper.text.rulebook.matches import Clearing, Matches
from scorekeeper.text.rulebook.rule import Verdict
from scorekeeper.text.rulebook.wilds import Wild
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import number


def explain(dispute: Dispute, counted: int) -> list[Explanation]:
    """The slips, and the alternatives to any rule in the rulebook, that give the count."""
    return search(dispute, counted, _alternatives)


def _alternatives(dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
    for rule in sorted(RULES, key=lambda rule: rule.referee_order):
        yield from rule.alternatives(dispute, shortfall)


def verdict(found: Explanation) -> str:
    ruling = _(
        "You get {counted} if {causes}.", counted=number(found.counted), causes=supposing(found)
    )
    return sentences(ruling, actual_rule(found))


def supposing(found: Explanation) -> str:
    clauses = []
    for cause in found.causes:
        text = _wording(cause, found.dispute.rules).supposing
        if cause.through_rival:
            text = pgettext("if", "{cause}, which changes another player’s hand", cause=text)
        clauses.append(text)
    return listing(clauses)


def actual_rule(found: Explanation) -> str:
    # Two causes can break one rule, which is then said once.
    wordings = [_wording(cause, found.dispute.rules) for cause in found.causes]
    said = [each.actual for each in wordings] + [each.question for each in wordings]
    rule = sentences(*dict.fromkeys(said))
    if name := found.dispute.rules.name:
        return _("Under “{name}”, {rule:lower}", name=name, rule=rule)
    return _("In this game, {rule:lower}", rule=rule)


def _wording(cause: Cause, rules: Rules) -> Verdict:  # noqa: C901 (one case for each slip)
    points, cards = cause.points or 0, [names(card) for card in cause.cards]
    match cause.kind:
        case "false bonus":
            text = pgettext(
                "if",
                "you took the bonus for {size:words} {cards}",
                size=int(cause.subject),
                cards=cards[0].several,
            )
            return Verdict(text, _("Only matched cards earn a bonus, and these do not all match."))
        case "suit":
            text = pgettext(
                "if", "you counted {card} as {points}", card=cards[0].one, points=number(points)
            )
            return Verdict(text, Values.any_suit_sentence(rules, cause.cards[0]))
        case "wrong suit":
            return _wrong_suit(cause, rules)
        case "unused wild":
            text = pgettext(
                "if",
                "you counted {card} as itself, and not as a wild {rank}",
                card=cards[0].one,
                rank=cards[1].name,
            )
            return Verdict(text, Wild.sentence(rules))
        case "missed pair":
            in_block = cause.subject == "block"
            now = BlockBonus.sentence(rules) if in_block else Matches.sentence(rules)
            match = match_name(cause.subject, cause.cards[0], len(cards))
            return Verdict(pgettext("if", "you missed the {match}", match=match), now)
        case "false pair":
            both = [card.one for card in cards[:2]]
            now = _("Cards match by rank, never by points: {cards} are no pair.", cards=both)
            return Verdict(pgettext("if", "you cancelled {cards}", cards=both), now)
        case "by columns":
            now = sentences(_("Cards go in row by row."), Matches.sentence(rules))
            return Verdict(pgettext("if", "the cards went in column by column"), now)
        case "side by side":
            text = pgettext(
                "if", "you cancelled the {cards} that lie side by side", cards=cards[0].several
            )
            return Verdict(text, Matches.sentence(rules))
        case "two of three":
            text = pgettext(
                "if",
                "you cancelled two {cards} in a column of {rows:words}",
                cards=cards[0].several,
                rows=rules.rows,
            )
            return Verdict(text, Matches.sentence(rules))
        case "knock":
            return _forgotten_knock(cause, rules)
        case "late column":
            text = pgettext(
                "if",
                "you counted a column of {cards} that was completed at the last reveal",
                cards=cards[0].several,
            )
            return Verdict(text, Clearing.sentence(rules))
        case "shared zero":
            return Verdict(
                pgettext("if", "every lowest hand scores 0"), LowestScoresZero.sentence(rules)
            )
        case "adjustment":
            now = _("The table adjusted this hand by {points}.", points=number(points))
            return Verdict(pgettext("if", "you left out the adjustment"), now)
    return next(rule for rule in RULES if rule.kind == cause.kind).verdict(cause, rules)


def _forgotten_knock(cause: Cause, rules: Rules) -> Verdict:
    if (cause.points or 0) > 0:
        text = terms_of(rules).choose(
            pgettext("if", "you forgot the knock penalty"),
            pgettext("if", "you forgot the call penalty"),
            pgettext("if", "you forgot the closing penalty"),
        )
    else:
        text = terms_of(rules).choose(
            pgettext("if", "you forgot the knock bonus"),
            pgettext("if", "you forgot the call bonus"),
            pgettext("if", "you forgot the closing bonus"),
        )
    if cause.subject == "beaten":
        return Verdict(text, Knocking.beaten_sentence(rules))
    return Verdict(text, Knocking.unbeaten_sentence(rules))


def _wrong_suit(cause: Cause, rules: Rules) -> Verdict:
    entered, real = map(names, cause.cards)
    is_special = cause.cards[1] in SPECIAL_RANKS
    special, count = cause.cards[is_special], len(cause.corrected)
    if count == 1 and is_special:
        text = pgettext("if", "that {card} is really {real}", card=entered.name, real=real.one)
    elif count == 1:
        text = pgettext(
            "if", "that {card} is really a plain {real}", card=entered.name, real=real.name
        )
    elif is_special:
        text = pgettext(
            "if", "two {cards} are really {real}", cards=entered.several, real=real.several
        )
    else:
        text = pgettext(
            "if", "two {cards} are really plain {real}", cards=entered.several, real=real.several
        )
    questions = {
        "OJ": ngettext("Is that jack one-eyed?", "Are those jacks one-eyed?", count),
        "QS": ngettext("Is that queen a spade?", "Are those queens spades?", count),
        "RK": ngettext("Is that king red?", "Are those kings red?", count),
    }
    return Verdict(text, Values.sentence(rules, special), questions[special])
