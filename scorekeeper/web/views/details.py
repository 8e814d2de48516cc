"""A game's date, title and note, and results: games of which only the final scores are known."""

from datetime import UTC, datetime

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import ConflictError, GolfError
from scorekeeper.golf.game.conflicts import is_conflict
from scorekeeper.golf.game.model import NO_HOLES, Game
from scorekeeper.golf.names import stored_key
from scorekeeper.store import games, keys, merges, starting, transactions
from scorekeeper.text.language import _
from scorekeeper.web.access import attributed_request, editors_only, visit
from scorekeeper.web.creators import keyed_hash
from scorekeeper.web.forms.details import DetailsForm, ResultForm
from scorekeeper.web.notices import done, notify
from scorekeeper.web.urls import GAME, GROUP
from scorekeeper.web.zones import today

blueprint = Blueprint("details", __name__)

_USUAL_PLAYERS = 8
_ABOUT_HOLES = ("players", "receipt", "rules", "what_if")


def refuse_results() -> None:
    """Refuse the pages that need holes, for a game that has only final scores."""
    if (
        request.blueprint in _ABOUT_HOLES
        and "visit" in g
        and visit().uid
        and visit().stored.game.result
    ):
        raise GolfError(NO_HOLES)


@blueprint.route(f"{GAME}/details", methods=["GET", "POST"])
@editors_only
def edit() -> ResponseReturnValue:
    shown = visit().stored.game
    kind = ResultForm if shown.result else DetailsForm
    form = kind(data=kind.showing(shown), saw=_digest(shown))
    if isinstance(form, ResultForm):
        form.rules.offer(visit().group, shown.rules)

    def change(game: Game) -> Game:
        changed, now = form.applied_to(game), _digest(game)
        if is_conflict(now, saw=form.saw.data, wants=_digest(changed)):
            form.saw.data = now
            raise ConflictError(
                _("Someone has just changed this too. Save again to overrule them.")
            )
        return changed

    if form.validate_on_submit():
        with form.showing_refusals():
            changed = transactions.play(attributed_request(), change)
            if isinstance(form, ResultForm):
                _respell(shown, form.result(shown.rules))
            return done(_("Saved."), changed, "play.scorecard")
    return _page(form, is_new=False)


@blueprint.route(f"{GROUP}/results/new", methods=["GET", "POST"])
@editors_only
def add_result() -> ResponseReturnValue:
    group = visit().group
    usual = [{"player": name} for name in games.known_players(group.id)[:_USUAL_PLAYERS]]
    form = ResultForm(day=today(), scores=usual, saw=keys.new_key())
    form.rules.offer(group)
    if form.validate_on_submit():
        with form.showing_refusals():
            game = form.applied_to(form.result(form.rules.chosen))
            # A derived id makes Save idempotent. Other scores, typed after Back, get a new id.
            uid = keyed_hash(f"{form.saw.data} {form.day.data} {game.seats}")[:16]
            starting.start(group, starting.Start(game, uid, game.started_at or datetime.now(UTC)))
            notify(_("The result is added."))
            return redirect(url_for("play.scorecard", game=uid), 303)
    return _page(form, is_new=True)


def _respell(shown: Game, typed: Game) -> None:
    """A new spelling of the same name renames that player in every game."""
    names = {stored_key(seat.name): seat.name for seat in shown.players}
    for seat in typed.players:
        if (old := names.get(stored_key(seat.name), seat.name)) != seat.name:
            merges.rename(visit().group.id, old, seat.name)
            notify(_("{old} is now called {name} in every game.", old=old, name=seat.name))


def _page(form: DetailsForm, is_new: bool) -> ResponseReturnValue:
    known = games.known_players(visit().group.id) if isinstance(form, ResultForm) else []
    return render_template("game/details.html", form=form, is_new=is_new, known=known), form.status


def _digest(game: Game) -> str:
    """A hash of everything that the form can change."""
    date = game.started_at and game.started_at.timestamp(), bool(game.date)
    scores = ([(s.name, s.total) for s in game.players], game.rules) if game.result else None
    return keyed_hash(repr((*date, game.title, game.note, scores)))
