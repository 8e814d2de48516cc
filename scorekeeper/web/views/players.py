"""The Players pages: joining, leaving, names, seating and the first dealer."""

from itertools import pairwise

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import ConflictError, GolfError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.conflicts import is_conflict
from scorekeeper.golf.game.model import Game, Seat
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.store import merges, players, transactions
from scorekeeper.store.merges import NameTakenError
from scorekeeper.text.language import _
from scorekeeper.text.words import number
from scorekeeper.web.access import attributed_request, editors_only, game_terms, visit
from scorekeeper.web.forms.game import SeatChoiceForm
from scorekeeper.web.forms.players import EndForm, JoinForm, LastHoleForm, OrderForm, PlayerForm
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
    return render_template(
        "players/seating.html", scorecard=scorecard, up=up, down=down, saw=_written(order)
    )


@blueprint.route("/new", methods=["GET", "POST"])
@editors_only
def join() -> ResponseReturnValue:
    stored = visit().stored
    try:
        moves.check_joinable(stored.game)
    except GolfError as error:
        return render_template("players/closed.html", why=error), 400 if request.form else 200
    form = JoinForm(claim="me" in request.args)
    is_valid = form.validate_on_submit()
    if is_valid and (leaver := _leaver(form.name.data or "")):
        return _bring_back(leaver.number, form.claim.data)
    if is_valid and _first_hole_fits(form):
        with form.showing_refusals(form.name):
            name, start, first_hole = form.name.data or "", form.start.data, form.first_hole.data
            changed = transactions.join(attributed_request(), name, start, first_hole)
            seat = changed.game.seats[max(changed.game.seats)]
            if form.claim.data:
                return redirect(url_for("play.entry", me=seat.number), 303)
            message = _(
                "{name} plays from {hole}.", name=seat.name, hole=game_terms().hole(seat.first_hole)
            )
            return done(message, changed, ".seating")
    form.first_hole.render_kw["placeholder"] = moves.next_deal(stored.game)
    return render_template("players/join.html", form=form, scorecard=stored.scorecard), form.status


@blueprint.route("/<count:seat>", methods=["GET", "POST"])
@editors_only
def player(seat: int) -> ResponseReturnValue:
    game, scorecard = visit().stored.game, visit().stored.scorecard
    old = game.seat(seat)
    form = PlayerForm(data=PlayerForm.showing(old), saw=old.model_dump_json())
    if form.validate_on_submit() and _seat_fits(form, old):
        with form.showing_refusals():
            return _save(form, old)
    form.start.render_kw["placeholder"] = number(scorecard.starts[seat])
    return render_template(
        "players/player.html",
        form=form,
        seat=old,
        scorecard=scorecard,
        last_holes=moves.last_holes(game, seat),
        latest=moves.next_deal(game) - 1,
    ), form.status


@blueprint.post("/<count:seat>/leave")
def leave(seat: int) -> ResponseReturnValue:
    """A person says which hole was the last, since hands may still be waiting on a phone."""
    form = LastHoleForm()
    form.require_valid()
    last = form.last_hole.data or 1
    changed = transactions.play(attributed_request(), lambda game: moves.leave(game, seat, last))
    hole, name = game_terms().hole(last), changed.game.seats[seat].name
    return done(_("{hole:capital} is {name}’s last.", hole=hole, name=name), changed, ".seating")


@blueprint.post("/end")
def end_early() -> ResponseReturnValue:
    """Offered in place of leaving, when only one player would remain."""
    form = EndForm()
    form.require_valid()

    def move(game: Game) -> Game:
        if game.length != form.last_hole.data and len(game.hands) != form.hands.data:
            raise ConflictError(_("Play has gone on since. End the game from its Game tab."))
        return moves.set_length(game, form.last_hole.data)

    changed = transactions.play(attributed_request(), move)
    message = _("The game ended after {hole}.", hole=game_terms().hole(form.last_hole.data or 0))
    return done(message, changed, "play.scorecard")


@blueprint.post("/<count:seat>/return")
def come_back(seat: int) -> ResponseReturnValue:
    return _bring_back(seat, claim=False)


@blueprint.post("/<count:seat>/remove")
def remove(seat: int) -> ResponseReturnValue:
    name = visit().stored.game.seat(seat).name
    changed = transactions.play(attributed_request(), lambda game: moves.unseat(game, seat))
    return done(_("{name} is out of this game.", name=name), changed, ".seating")


@blueprint.post("/order")
def reorder() -> ResponseReturnValue:
    form = OrderForm()
    words = (form.order.data or "").split()
    order = [int(word) if word.isdecimal() and len(word) < 9 else 0 for word in words]

    def move(game: Game) -> Game:
        now = _written([seat.number for seat in game.players])
        if is_conflict(now, saw=form.saw.data or now, wants=_written(order)):
            raise ConflictError(_("Someone has just changed the seating. This is how it is now."))
        return moves.reorder(game, order)

    try:
        transactions.play(attributed_request(), move)
    except ConflictError as conflict:
        notify(str(conflict))
    return redirect(url_for(".seating"), 303)


@blueprint.post("/dealer")
def first_dealer() -> ResponseReturnValue:
    form = SeatChoiceForm()
    form.require_valid()
    transactions.play(
        attributed_request(), lambda game: moves.set_first_dealer(game, form.seat.data or 0)
    )
    return redirect(url_for(".seating"), 303)


def _leaver(name: str) -> Seat | None:
    """The seat of the player with this name, if they have left the game."""
    seats = {name_key(seat.name): seat for seat in visit().stored.game.players}
    merged = players.of_group(visit().group.id).now_called(name)
    seat = seats.get(name_key(name)) or seats.get(name_key(merged))
    return seat if seat and seat.last_hole else None


def _bring_back(seat: int, claim: bool) -> ResponseReturnValue:
    changed = transactions.play(attributed_request(), lambda game: moves.come_back(game, seat))
    message = _("{name} is playing again.", name=changed.game.seats[seat].name)
    if claim:
        return done(message, changed, "play.entry", me=seat)
    return done(message, changed, ".seating")


def _save(form: PlayerForm, old: Seat) -> ResponseReturnValue:
    group_id, touched, fields = visit().group.id, form.touched(old), form.joining(old)
    name = clean_name(form.name.data or "") if "name" in touched else old.name
    # Another spelling of the same name can only be the same player.
    everywhere = name != old.name and (form.everywhere.data or name_key(name) == name_key(old.name))
    if name != old.name and not everywhere:
        fields["name"] = name
    changed = transactions.play(
        attributed_request(), lambda game: moves.change_seat(game, old.number, **fields)
    )
    if "colour" in touched:
        colour = int(form.colour.data) if form.colour.data else None
        merges.set_colour(group_id, changed.game.seats[old.number].name, colour)
    if not everywhere:
        return done(_("Saved."), changed, ".seating")
    try:
        merges.rename(group_id, old.name, name)
    except NameTakenError as taken:
        return redirect(url_for("merging.page", old=old.name, new=taken.name), 303)
    notify(_("{old} is now called {name} in every game.", old=old.name, name=name))
    return redirect(url_for(".seating"), 303)


def _first_hole_fits(form: JoinForm | PlayerForm) -> bool:
    """The move checks this too, but its error would not be shown beside the field."""
    with form.showing_refusals(form.first_hole):
        moves.joining_hole(visit().stored.game, form.first_hole.data)
    return not form.errors


def _seat_fits(form: PlayerForm, seat: Seat) -> bool:
    touched = form.touched(seat)
    if "name" in touched:
        with form.showing_refusals(form.name):
            moves.check_name(visit().stored.game, seat.number, form.name.data or "")
    return ("first_hole" not in touched or _first_hole_fits(form)) and not form.errors


def _swapped(order: list[int], first: int, second: int) -> str:
    swaps = {first: second, second: first}
    return _written([swaps.get(seat, seat) for seat in order])


def _written(order: list[int]) -> str:
    """A seating as `OrderForm` takes it."""
    return " ".join(map(str, order))
