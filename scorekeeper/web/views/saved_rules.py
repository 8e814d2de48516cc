"""A group's named rule sets: making, editing, removing and exporting them."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game.rescoring import Proposal
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import parse_rules, write_rules
from scorekeeper.store import rule_sets
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.rule_sets import SavedRules
from scorekeeper.text.language import _
from scorekeeper.web import house_rules
from scorekeeper.web.access import editors_only, visit
from scorekeeper.web.downloads import download
from scorekeeper.web.forms.rule_links import read_rules
from scorekeeper.web.forms.rules import RulesForm
from scorekeeper.web.notices import notify
from scorekeeper.web.urls import GAME_ID, GROUP

blueprint = Blueprint("saved_rules", __name__, url_prefix=f"{GROUP}/rules")


@blueprint.get("")
def page() -> str:
    listed = rule_sets.listed(visit().group.id)
    # Undo carries the removed rules in the URL, since their notes may not fit in a cookie.
    removed = read_rules(request.args["removed"]) if "removed" in request.args else None
    last = None if removed else house_rules.unsaved(visit().group.id, listed)
    if any(saved.rules == removed for saved in listed):
        removed = None
    return render_template("rules/saved.html", listed=listed, removed=removed, last=last)


@blueprint.route("/new", methods=["GET", "POST"])
@editors_only
def new() -> ResponseReturnValue:
    rules = read_rules(request.args["from"]) if "from" in request.args else None
    return _form(RulesForm(rules, house_rules.saved(visit().group.id)), None)


@blueprint.route("/<int:number>", methods=["GET", "POST"])
@editors_only
def edit(number: int) -> ResponseReturnValue:
    saved = _find(number)
    # If it was removed while the form was open, saving makes it again.
    if saved is None and request.method != "POST":
        raise NotFoundError(_("These rules have been removed."))
    return _form(RulesForm(saved.rules if saved else None), saved)


@blueprint.post("/<int:number>/remove")
def remove(number: int) -> ResponseReturnValue:
    saved = _find(number)
    rules = write_rules(saved.rules) if saved else request.form.get("rules")
    rule_sets.remove(visit().group.id, number)
    return redirect(url_for(".page", removed=rules, uid=request.form.get("uid")), 303)


@blueprint.post("/restore")
def restore() -> ResponseReturnValue:
    rules, uid = read_rules(request.form.get("rules", "")), request.form.get("uid", "")
    rule_sets.save(visit().group.id, rule_sets.new(rules, uid if GAME_ID.fullmatch(uid) else None))
    return redirect(url_for(".page"), 303)


@blueprint.get("/<int:number>.json")
def export(number: int) -> Response:
    saved = _find(number)
    if saved is None:
        raise NotFoundError(_("These rules have been removed."))
    text = saved.rules.model_dump_json(indent=2) + "\n"
    return download(text.encode(), "json", saved.rules.name)


def _form(form: RulesForm, saved: SavedRules | None) -> ResponseReturnValue:
    if form.is_submitted() and (rules := form.choose()):
        if saved and form.opened.data:
            proposal = Proposal(parse_rules(form.opened.data), rules)
            rules = proposal.onto(saved.rules)
            if proposal.conflicts_with(saved.rules):
                return _ask_again(rules, saved)
        with form.showing_refusals(form["name"]):
            rule_sets.save(visit().group.id, rule_sets.new(rules, saved.uid if saved else None))
            notify(f"Saved: {rules.name}")
            return redirect(url_for(".page"), 303)
    return render_template("rules/edit.html", form=form, saved=saved), form.status


def _ask_again(merged: Rules, saved: SavedRules) -> ResponseReturnValue:
    form = RulesForm(merged, formdata=None)
    form.opened.data = write_rules(saved.rules)
    form.form_errors.append(_("Someone has just changed the same rule. Save again to use yours."))
    return render_template("rules/edit.html", form=form, saved=saved), 409


def _find(number: int) -> SavedRules | None:
    return next((saved for saved in rule_sets.listed(visit().group.id) if saved.id == number), None)
