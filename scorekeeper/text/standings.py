"""How a game stands, in a line."""

from scorekeeper.golf.game.places import Lead
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.text.language import _, listing, ngettext
from scorekeeper.text.terms import Terms, terms_of
from scorekeeper.text.words import number


def headline(scorecard: Scorecard) -> str:
    text = _lead(scorecard.lead, terms_of(scorecard.game.rules))
    return _("{result} (provisional)", result=text) if scorecard.provisional else text


def _lead(lead: Lead | None, terms: Terms) -> str:
    if lead is None:
        return _("No leader yet")
    who = listing(" & ".join(seat.name for seat in side) for side in lead.sides)
    partners = len(lead.sides[0])
    if lead.winning_total is None and not lead.margin:
        return _("{who} share the lead", who=who)
    if lead.winning_total is None:
        return ngettext(
            "{who} leads by {gap}", "{who} lead by {gap}", partners, who=who, gap=lead.margin
        )
    total = number(lead.winning_total)
    if len(lead.sides) > 1:
        text = _("{who} share the win on {total}", who=who, total=total)
    else:
        text = ngettext(
            "{who} wins on {total}", "{who} win on {total}", partners, who=who, total=total
        )
    if lead.played_off:
        text = _("{result} after a playoff", result=text)
    if lead.by_last_hole:
        return terms.choose(
            _("{result}, by the lower last hole", result=text),
            _("{result}, by the lower last round", result=text),
        )
    return text
