"""The group's records and each player's, for all time or for a period."""

import re
from collections import Counter
from datetime import UTC, date, datetime

from flask import Blueprint, render_template, request

from scorekeeper.golf.days import EARLIEST, LATEST, day_of
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.leaderboard import RANKINGS, leaderboard
from scorekeeper.golf.names import name_key
from scorekeeper.golf.records import PlayerResult
from scorekeeper.golf.seasons import Period
from scorekeeper.golf.summary import GameKind
from scorekeeper.store import summaries
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.games import listed
from scorekeeper.store.rows import Stored
from scorekeeper.text.language import _
from scorekeeper.web.access import visit
from scorekeeper.web.charts import average_chart, form_chart
from scorekeeper.web.creators import keyed_hash
from scorekeeper.web.urls import GROUP
from scorekeeper.web.zones import today, zone

blueprint = Blueprint("records", __name__, url_prefix=f"{GROUP}/records")

Games = list[list[PlayerResult]]

_CHARTED_GAMES = 30
_MOST_TABLES = 12


@blueprint.get("")
def group() -> str:
    every_game, (period, dates_asked) = summaries.results(visit().group.id), _period()
    games, kind_asked = _of_one_kind(every_game)
    kinds = Counter(game[0].kind for game in every_game)
    records, here = summaries.records(games, period), zone()
    dates = [game[0].total.when for game in games]
    years = {today().year, *(day_of(when, here).year for when in dates if when)}
    by, least, ranking_asked = _ranking()
    playing = _in_play(period) if period.is_evening else []
    return render_template(
        "records/group.html",
        records=records,
        leaderboard=leaderboard(records, by, least),
        by=by,
        least=least,
        playing=playing,
        period=period,
        asked=dates_asked | kind_asked | ranking_asked,
        dates_asked=dates_asked,
        kind_asked=kind_asked,
        kinds={_slug(kind): kind for kind, _ in kinds.most_common()},
        years=sorted(years, reverse=True),
        this_year=today().year,
        undated=dates.count(None),
        chart=form_chart(records, here),
        # The hash changes with the results, which tells an open leaderboard to redraw.
        live=period.is_evening
        and keyed_hash(repr([records.games, [(s.uid, s.revision) for s in playing]])),
    )


@blueprint.get("/player")
def player() -> str:
    period, asked = _period()
    games, kind_asked = _of_one_kind(summaries.results(visit().group.id))
    records = summaries.records(games, period)
    key = name_key(request.args.get("name", ""))
    if key not in records.players:
        raise NotFoundError(
            _("Nobody of that name has finished a game in this group in that time.")
        )
    found = records.players[key]
    charts = {
        kind: average_chart([result.average for result in results[-_CHARTED_GAMES:]])
        for kind, results in found.by_kind.items()
    }
    rivals = [(records.players[r].name, tally) for r, tally in records.head_to_head(key).items()]
    return render_template(
        "records/player.html",
        player=found,
        period=period,
        asked=asked | kind_asked | _ranking()[2],
        only=games[0][0].kind if kind_asked else None,
        charts=charts,
        form=form_chart(records, zone(), [found]),
        rivals=rivals,
        everyone=records.by_wins,
    )


def _ranking() -> tuple[str, int, dict[str, str]]:
    """What the URL ranks by, the least number of games, and the query parameters for them."""
    asked = {name: text for name in ("by", "least") if (text := request.args.get(name, "").strip())}
    by, least = asked.get("by", "wins"), asked.get("least", "1")
    if by not in RANKINGS:
        raise GolfError(_("A season is ranked by “wins”, “place” or “points”."))
    if not re.fullmatch("[0-9]{1,4}", least):
        raise GolfError(_("The least number of games is a whole number up to 9999."))
    return by, int(least), asked


def _in_play(period: Period) -> list[Stored]:
    """The unfinished games that began in that period, the oldest first."""
    latest = listed(visit().group.id, skip=0, count=_MOST_TABLES)
    return [
        s for s in reversed(latest) if not s.scorecard.finished and period.contains(s.game.date)
    ]


def _slug(kind: GameKind) -> str:
    return " ".join(filter(None, kind))


def _of_one_kind(games: Games) -> tuple[Games, dict[str, str]]:
    """The games of the kind that the URL asks for, and the query parameter that selects it."""
    if not (slug := request.args.get("kind")):
        return games, {}
    return [game for game in games if _slug(game[0].kind) == slug], {"kind": slug}


def _period() -> tuple[Period, dict[str, str]]:
    """The period that the URL asks for, and the query parameters that select it."""
    name = request.args.get("period", "")
    if name == "tonight":
        return Period.tonight(datetime.now(UTC), zone()), {"period": name}
    if name == "year":
        name = str(today().year)
    if len(name) == 4 and name.isdecimal() and EARLIEST.year <= int(name) < LATEST.year:
        return Period.year(int(name), zone()), {"period": name}
    if name:
        raise GolfError(_("A period is “tonight”, “year”, or a year such as 2024."))
    asked = {end: text for end in ("from", "to") if (text := request.args.get(end))}
    try:
        days = {end: date.fromisoformat(text) for end, text in asked.items()}
    except ValueError:
        raise GolfError(_("Write each date as year, month and day, such as 2024-03-14.")) from None
    first, last = sorted(days.values()) if len(days) == 2 else (days.get("from"), days.get("to"))
    return Period(first, last, zone()), asked
