"""The front page, and the manifest for a phone's home screen."""

from flask import Blueprint, Response, g, jsonify, render_template, url_for

from scorekeeper.store import chains, groups
from scorekeeper.store.groups import Group
from scorekeeper.store.rows import Stored
from scorekeeper.text.language import _
from scorekeeper.web.http.assets import asset
from scorekeeper.web.session import group_link, remembered_keys, remembered_tables
from scorekeeper.web.urls import GROUP

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def front() -> str:
    held = remembered_keys()
    found = groups.with_keys(held)
    links = [group_link(group, _best_key(group, held)) for group in found]
    return render_template("home/front.html", listed_groups=group_cards(found, held), links=links)


@blueprint.get("/manifest.webmanifest")
@blueprint.get(f"{GROUP}/manifest.webmanifest")
def manifest() -> Response:
    home = url_for("group.games_page" if "visit" in g else "home.front")
    response = jsonify(
        name=_("Golf scorekeeper"),
        short_name="Golf",
        id=home,
        # An iPhone gives a home-screen app storage of its own, so the icon must know the group.
        start_url=url_for("play.app", _anchor=home if "visit" in g else None),
        scope=url_for("home.front"),
        display="standalone",
        background_color="#faf7f0",
        theme_color="#17553b",
        icons=[
            {"src": asset(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
            for size in (192, 512)
        ],
    )
    response.mimetype = "application/manifest+json"
    response.headers["Cache-Control"] = "private, max-age=86400"
    return response


def group_cards(found: list[Group], held: list[str]) -> list[tuple[str, str, bool, Stored | None]]:
    """For each group: its name, the best key held, whether it edits, and the game at our table."""
    last = chains.current_games([group.id for group in found], remembered_tables())
    return [
        (group.name, _best_key(group, held), group.edit_key in held, last.get(group.id))
        for group in found
    ]


def _best_key(group: Group, held: list[str]) -> str:
    return group.edit_key if group.edit_key in held else group.watch_key
