"""The two pages that stay open during a game: card entry and the scorecard."""

from flask import Blueprint, render_template

from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.text.standings import headline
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
    scorecard = stored.scorecard
    return render_template(
        "play/scorecard.html",
        stored=stored,
        scorecard=scorecard,
        state=game_state(stored),
        chart=totals_chart(scorecard),
        result=_result_text(scorecard),
    )


def _result_text(scorecard: Scorecard) -> str:
    """No columns: a chat's font would not line them up."""
    provisional = " (provisional)" if scorecard.provisional else ""
    lines = [f"⛳ Golf, {counted(scorecard.last_hole, 'hole')}: {headline(scorecard)}{provisional}"]
    for standing in scorecard.ranking:
        seat, total = standing.seat, number(standing.total)
        if standing.place:
            lines.append(f"{ordinal(standing.place)} {seat.name}: {total}")
        elif seat.last_hole:
            lines.append(f"{seat.name}: {total} (left after hole {seat.last_hole})")
    return "\n".join(lines)
