"""Starting a game, for a new group or a known one."""

from collections.abc import Iterable
from dataclasses import replace

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.succession import player_of
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules.specs import write_rules
from scorekeeper.store import chains, games, starting
from scorekeeper.web import house_rules
from scorekeeper.web.access import editors_only, visit
from scorekeeper.web.creators import check_may_start_groups, new_group, origin_of
from scorekeeper.web.forms.new_game import NewGameForm
from scorekeeper.web.remembered import remembered_tables
from scorekeeper.web.urls import GAME_ID, GROUP

blueprint = Blueprint("new_game", __name__)


@blueprint.route("/new", methods=["GET", "POST"])
def first() -> ResponseReturnValue:
    check_may_start_groups()
    return _page(NewGameForm(), known=[])


@blueprint.route(f"{GROUP}/new", methods=["GET", "POST"])
@editors_only
def another() -> ResponseReturnValue:
    group = visit().group
    after = request.args.get("after", "")
    tables = {group.id: after} if GAME_ID.fullmatch(after) else remembered_tables()
    last = chains.current_games([group.id], tables).get(group.id)
    saved = house_rules.saved(group.id)
    form = NewGameForm(house_rules.usual(last, saved) if last else None, saved)
    if not last:
        return _page(form, known=[])
    busy = {name_key(name) for name in chains.playing_elsewhere(last)}

    def free(names: Iterable[str]) -> list[str]:
        return [name for name in names if name_key(name) not in busy]

    if not form.is_submitted():
        usual = moves.rematch(last.game)
        form.seat(request.args.getlist("players") or free(s.name for s in usual.players), usual)
    follows = after if GAME_ID.fullmatch(after) else last.uid
    return _page(form, free(games.known_players(group.id)), follows)


def _page(form: NewGameForm, known: list[str], follows: str | None = None) -> ResponseReturnValue:
    if form.is_submitted() and (game := form.game()):
        with form.showing_refusals():
            players = sorted(map(player_of, game.players))
            home = visit().group if "visit" in g else new_group(origin_of(None, players))
            if "visit" in g:
                house_rules.keep_last(visit().group.id)
            saved = house_rules.saved(visit().group.id) if "visit" in g else []
            # A set that is taken as offered may have been renamed or removed on purpose.
            is_copy = "visit" in g and form.is_named_tile
            if not is_copy:
                game = replace(game, rules=house_rules.named(game.rules, saved))
            new = starting.Start(game, origin=_origin(game), follows=follows, insist=True)
            (group, uid), _ = starting.start(home, new)
            if not is_copy:
                house_rules.keep(group.id, game.rules)
            return redirect(url_for("play.entry", key=group.edit_key, game=uid), 303)
    return render_template("new_game/form.html", form=form, known=known), form.status


def _origin(game: Game) -> str | None:
    if "visit" not in g:
        return None
    names = [seat.name for seat in game.players]
    return origin_of(visit().key, names, game.teams, write_rules(game.rules))
