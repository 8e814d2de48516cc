"""A game's rules: the sheet, the form, and trying other rules before adopting them."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game, check_game
from scorekeeper.golf.game.rescoring import adjusted_and_rescored, shifts
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules.amendments import difference
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import parse_rules, write_rules
from scorekeeper.store import games, transactions
from scorekeeper.text import rule_sheet
from scorekeeper.text.receipts import score_lines
from scorekeeper.text.words import number
from scorekeeper.web.access import editors_only, signed_request, visit
from scorekeeper.web.forms.controls import CONTROLS
from scorekeeper.web.forms.game import AdoptForm
from scorekeeper.web.forms.rules import RulesForm, control_values
from scorekeeper.web.notices import done, notify
from scorekeeper.web.urls import GAME

blueprint = Blueprint("rules", __name__)


@blueprint.get(f"{GAME}/rules")
def sheet() -> str:
    game = visit().stored.game
    rules, players = game.rules, len(game.seats)
    example = rule_sheet.example(rules)
    return render_template(
        "rules/sheet.html",
        game=game,
        values=rule_sheet.value_table(rules),
        scoring=rule_sheet.scoring(rules),
        dealing=rule_sheet.dealing(rules, players),
        playing=rule_sheet.playing(rules),
        example=example,
        lines=score_lines(example),
        coming=rule_sheet.differences(rules, game.next_rules or rules, players),
    )


@blueprint.route(f"{GAME}/rules/change", methods=["GET", "POST"])
@editors_only
def change() -> ResponseReturnValue:
    form = RulesForm(visit().stored.game.rules)
    if form.is_submitted() and (rules := form.choose()):
        return redirect(url_for(".what_if", rules=write_rules(rules)), 303)
    return render_template("rules/change.html", form=form), form.status


@blueprint.get(f"{GAME}/what-if")
def what_if() -> str:
    stored = visit().stored
    rules = parse_rules(request.args.get("rules", ""))
    after, refusal = None, None
    try:
        after = Scorecard(_under(rules, stored.game))
    except GolfError as error:
        refusal = str(error)
    differences = rule_sheet.differences(stored.game.rules, rules, len(stored.game.seats))
    return render_template(
        "rules/what_if.html",
        rules=rules,
        differences=differences,
        before=stored.scorecard,
        after=after,
        shifts=shifts(stored.scorecard, after) if after else [],
        doubled=adjusted_and_rescored(stored.scorecard, after) if after else [],
        refusal=refusal,
    )


@blueprint.post(f"{GAME}/rules/adopt")
def adopt() -> ResponseReturnValue:
    rules = parse_rules(AdoptForm().rules.data or "")
    changed = transactions.play(signed_request(), lambda game: moves.set_rules(game, rules))
    return done("The game is rescored with the new rules.", changed, "play.scorecard")


@blueprint.post(f"{GAME}/rules/next")
def from_next_game() -> ResponseReturnValue:
    stored = visit().stored
    amendment = difference(stored.game.rules, parse_rules(AdoptForm().rules.data or ""))
    # The next game starts from the group's last one, which an old dispute may not be in.
    last = games.last_games([stored.group_id]).get(stored.group_id, stored)
    request = signed_request() if last.id == stored.id else transactions.Request(last.id)
    changed = transactions.play(request, lambda game: moves.agree_for_next_game(game, amendment))
    message = "Agreed from the next game. This one is scored as before."
    if last.id == stored.id:
        return done(message, changed, "rules.sheet")
    notify(message)
    return redirect(url_for("play.scorecard"), 303)


@blueprint.post("/api/rules-form")
def preview() -> ResponseReturnValue:
    """What the house-rules form should show after a change to it. It stores nothing."""
    form = RulesForm(meta={"csrf": False})
    rules = form.choose()
    if rules is None:
        faults = (f"{form[n].label.text}: {e}" for n in CONTROLS for e in form[n].errors)
        return {"error": next(faults, None) or form.shown.errors[0]}, 400
    form.rules = rules
    values = control_values(rules)
    return {
        "values": {n: number(v) if type(v) is int else v for n, v in values.items()},
        "withheld": form.withheld,
        "ranks": rules.ranks,
        "html": render_template("rules/preview.html", form=form),
    }


def _under(rules: Rules, game: Game) -> Game:
    changed = moves.set_rules(game, rules)
    check_game(changed)
    return changed
