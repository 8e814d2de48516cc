"""The group's records, and each player's."""

from flask import Blueprint, render_template, request

from scorekeeper.golf.names import name_key
from scorekeeper.store import games
from scorekeeper.store.errors import NotFoundError
from scorekeeper.web.access import visit
from scorekeeper.web.charts import form_chart
from scorekeeper.web.urls import GROUP

blueprint = Blueprint("records", __name__, url_prefix=f"{GROUP}/records")

_FORM_GAMES = 30


@blueprint.get("")
def group() -> str:
    return render_template("records/group.html", records=games.records(visit().group.id))


@blueprint.get("/player")
def player() -> str:
    records = games.records(visit().group.id)
    key = name_key(request.args.get("name", ""))
    if key not in records.players:
        raise NotFoundError("Nobody of that name has finished a game in this group.")
    found = records.players[key]
    charts = {
        kind: form_chart([result.average for result in results[-_FORM_GAMES:]])
        for kind, results in found.by_kind.items()
    }
    rivals = [(records.players[r].name, tally) for r, tally in records.head_to_head(key).items()]
    return render_template(
        "records/player.html", player=found, charts=charts, rivals=rivals, everyone=records.by_wins
    )
