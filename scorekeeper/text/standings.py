"""How a game stands, in a line."""

from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.text.words import listing, number


def headline(scorecard: Scorecard) -> str:
    lead = scorecard.lead
    if lead is None:
        return "No leader yet"
    names = listing(seat.name for seat in lead.seats)
    if lead.winning_total is not None:
        total = number(lead.winning_total)
        alone = len(lead.seats) == 1
        return f"{names} wins on {total}" if alone else f"{names} share the win on {total}"
    return f"{names} leads by {lead.margin}" if lead.margin else f"{names} share the lead"
