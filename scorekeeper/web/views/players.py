"""People come and go: joining, leaving, names, seating and the first deal."""

from itertools import pairwise

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import moves
from scorekeeper.store import transactions
from scorekeeper.web.access import editors_only, signed_request, visit
from scorekeeper.web.forms.game import LengthForm, SeatChoiceForm
from scorekeeper.web.forms.players import JoinForm, OrderForm, PlayerForm
from scorekeeper.web.notices import done, notify
from scorekeeper.web.urls import GAME

blueprint = Blueprint("players", __name__, url_prefix=f"{GAME}/players")


@blueprint.get("")
@editors_only
def seating() -> str:
    scorecard = visit().stored.scorecard
    order = [seat.number for seat in scorecard.players]
    up = {second: _swapped(order, first, second) for first, second in pairwise(order)}
    down = {first: up[second] for first, second in pairwise(order)}
    return render_template("players/seating.html", scorecard=scorecard, up=up, down=down)


@blueprint.route("/new", methods=["GET", "POST"])
@editors_only
def join() -> ResponseReturnValue:
    stored = visit().stored
    form = JoinForm(start=moves.usual_start(stored.game), claim="me" in request.args)
    if form.validate_on_submit():
        with form.showing_refusals(form.name):
            changed = transactions.join(signed_request(), form.name.data or "", form.start.data)
            seat = changed.game.seats[max(changed.game.seats)]
            if form.claim.data:
                return redirect(url_for("play.entry", me=seat.number), 303)
            return done(f"{seat.name} plays from hole {seat.first_hole}.", changed, ".seating")
    return render_template("players/join.html", form=form, scorecard=stored.scorecard), form.status


@blueprint.route("/<count:seat>", methods=["GET", "POST"])
@editors_only
def player(seat: int) -> ResponseReturnValue:
    stored = visit().stored
    old = stored.game.seat(seat)
    form = PlayerForm(obj=old)
    if form.validate_on_submit():
        with form.showing_refusals():
            fields = {
                name: form[name].data for name in ("name", "start", "first_hole", "last_hole")
            }
            everywhere = bool(form.everywhere.data)
            changed = transactions.change_seat(signed_request(), seat, fields, everywhere)
            if everywhere:
                # Each game logs its own change, so Undo here would reach only one of them.
                notify("Saved. To take back a new name everywhere, rename again the same way.")
                return redirect(url_for(".seating"), 303)
            return done("Saved.", changed, ".seating")
    return render_template(
        "players/player.html",
        form=form,
        seat=old,
        scorecard=stored.scorecard,
        last=stored.game.last_entered(seat),
    ), form.status


@blueprint.post("/<count:seat>/leave")
def leave(seat: int) -> ResponseReturnValue:
    form = LengthForm()
    form.require_valid()
    changed = transactions.change_seat(signed_request(), seat, {"last_hole": form.hole.data})
    name = changed.game.seats[seat].name
    return done(f"{name} left after hole {form.hole.data}.", changed, ".seating")


@blueprint.post("/<count:seat>/remove")
def remove(seat: int) -> ResponseReturnValue:
    name = visit().stored.game.seat(seat).name
    changed = transactions.play(signed_request(), lambda game: moves.unseat(game, seat))
    return done(f"{name} is out of this game.", changed, ".seating")


@blueprint.post("/order")
def reorder() -> ResponseReturnValue:
    words = (OrderForm().order.data or "").split()
    order = [int(word) if word.isdecimal() and len(word) < 9 else 0 for word in words]
    transactions.play(signed_request(), lambda game: moves.reorder(game, order))
    return redirect(url_for(".seating"), 303)


@blueprint.post("/dealer")
def first_dealer() -> ResponseReturnValue:
    form = SeatChoiceForm()
    form.require_valid()
    transactions.play(
        signed_request(), lambda game: moves.set_first_dealer(game, form.seat.data or 0)
    )
    return redirect(url_for(".seating"), 303)


def _swapped(order: list[int], first: int, second: int) -> str:
    """The seating with two players swapped, as `OrderForm` takes it."""
    swaps = {first: second, second: first}
    return " ".join(str(swaps.get(seat, seat)) for seat in order)
