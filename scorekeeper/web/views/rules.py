"""The form that changes a game's rules."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game.rescoring import Proposal
from scorekeeper.golf.rules.specs import parse_rules
from scorekeeper.text.language import _
from scorekeeper.text.letters import write_letters
from scorekeeper.text.rulebook.controls import Cards
from scorekeeper.text.words import number
from scorekeeper.web import house_rules
from scorekeeper.web.access import editors_only, visit
from scorekeeper.web.forms.controls import CONTROLS, VARYING_LABELS
from scorekeeper.web.forms.rule_links import as_fields
from scorekeeper.web.forms.rules import RulesForm, control_values
from scorekeeper.web.language import card_letters
from scorekeeper.web.urls import GAME

blueprint = Blueprint("rules", __name__)


@blueprint.route(f"{GAME}/rules/change", methods=["GET", "POST"])
@editors_only
def change() -> ResponseReturnValue:
    current = visit().stored.game.rules
    form = RulesForm(current, house_rules.saved(visit().group.id))
    if form.is_submitted() and (rules := form.choose()):
        seen = parse_rules(form.opened.data) if form.opened.data else current
        return redirect(url_for("what_if.page", **as_fields(Proposal(seen, rules))), 303)
    return render_template("rules/change.html", form=form), form.status


@blueprint.post("/api/rules-form")
def preview() -> ResponseReturnValue:
    """What the house-rules form should show after a change to it. It stores nothing."""
    form = RulesForm(meta={"csrf": False})
    if form.choose(latest=request.form.get("latest", "")) is None:
        faults = {name: form[name].errors[0] for name in form.faulty}
        return {"error": next(iter(faults.values()), _("Check the form.")), "faults": faults}, 400
    # What was typed stays as it is, and so does a hidden control, in case it comes back.
    kept = {*form.touched, *form.withdrawn} - set(form.excluded)
    values = control_values(form.rules) | {"tile": form.preset.data}
    off = [form.label_of(name) for name in (*form.excluded, *form.withdrawn)]
    return {
        "values": {n: _as_shown(n, v) for n, v in values.items() if n not in kept},
        "withheld": form.withheld,
        "withheld_shortcuts": form.withheld_shortcuts,
        "exceptions": form.exceptions,
        "labels": {name: form.label_text(label) for name, label in VARYING_LABELS.items()},
        "ranks": form.rules.ranks,
        "note": " ".join(_("“{label}” is now off.", label=label) for label in off),
        "html": render_template("rules/preview.html", form=form),
    }


def _as_shown(name: str, value: object) -> object:
    if isinstance(CONTROLS.get(name), Cards):
        return write_letters(str(value), card_letters())
    return number(value) if type(value) is int else value
