"""The two pages that stay open during a game: card entry and the scorecard."""

from flask import Blueprint, render_template

from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.text.words import counted, number, ordinal
from scorekeeper.web.access import visit
from scorekeeper.web.api.state import game_state
from scorekeeper.web.charts import totals_chart
from scorekeeper.web.urls import GAME

blueprint = Blueprint("play", __name__, url_prefix=GAME)


@blueprint.get("")
def entry() -> str:
    if not visit().can_edit:
        return scorecard()
    return render_template("play/entry.html", state=game_state(visit().stored))


@blueprint.get("/scorecard")
def scorecard() -> str:
    stored = visit().stored
    card = stored.card
    return render_template(
        "play/scorecard.html",
        stored=stored,
        card=card,
        state=game_state(stored),
        chart=totals_chart(card),
        result=_result_text(card),
    )


def _result_text(card: Scorecard) -> str:
    """No columns: a chat's font would not line them up."""
    provisional = " (provisional)" if card.provisional else ""
    lines = [f"⛳ Golf, {counted(card.last_hole, 'hole')}: {card.headline}{provisional}"]
    for standing in card.ranking:
        seat, total = standing.seat, number(standing.total)
        if standing.place:
            lines.append(f"{ordinal(standing.place)} {seat.name}: {total}")
        elif seat.last_hole:
            lines.append(f"{seat.name}: {total} (left after hole {seat.last_hole})")
    return "\n".join(lines)
