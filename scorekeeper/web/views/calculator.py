"""Scoring a hand without a game. The URL holds everything, so it can be sent to someone."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.game.scorecard import score_hand
from scorekeeper.golf.referee.search import Dispute, explain
from scorekeeper.golf.rules.notation import tidy_cards
from scorekeeper.golf.rules.presets import DEFAULT
from scorekeeper.golf.rules.specs import parse_rules, write_rules
from scorekeeper.text.presets import PRESET_CHOICES, rules_title
from scorekeeper.web.api.tables import compile_tables
from scorekeeper.web.forms.hand import CalculatorForm
from scorekeeper.web.forms.rules import RulesForm
from scorekeeper.web.links import shared_url

blueprint = Blueprint("calculator", __name__, url_prefix="/calculator")


@blueprint.get("")
def page() -> ResponseReturnValue:
    rules = parse_rules(request.args.get("rules") or DEFAULT)
    form = CalculatorForm(request.args)
    form.rules.data = spec = write_rules(rules)
    form.rules.choices = {spec: rules_title(rules)} | PRESET_CHOICES
    form.validate()
    scored = explanations = None
    if form.cards.data:
        with form.showing_refusals(form.cards):
            hand = Hand(cards=tidy_cards(form.cards.data, rules))
            scored = score_hand(hand, rules)
            if form.counted.data is not None and not form.counted.errors:
                explanations = explain(Dispute(hand, rules), form.counted.data)
    cards = scored.hand.cards if scored else None
    return render_template(
        "calculator/page.html",
        form=form,
        scored=scored,
        explanations=explanations,
        boot={"tables": compile_tables(rules), "cards": cards},
        link=shared_url(url_for(".page", rules=spec, cards=cards, counted=form.counted.data)),
    ), form.status


@blueprint.route("/rules", methods=["GET", "POST"])
def house_rules() -> ResponseReturnValue:
    form = RulesForm(parse_rules(request.args.get("rules") or DEFAULT), meta={"csrf": False})
    if form.is_submitted() and (rules := form.choose()):
        cards = request.args.get("cards")
        return redirect(url_for(".page", rules=write_rules(rules), cards=cards), 303)
    return render_template("calculator/rules.html", form=form), form.status
