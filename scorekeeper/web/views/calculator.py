"""Scoring a hand without a game. The URL holds everything, so it can be sent to someone."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.game.scorecard import score_hand
from scorekeeper.golf.referee.search import Dispute, explain
from scorekeeper.golf.rules.notation import tidy_cards
from scorekeeper.golf.rules.presets import DEFAULT
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import resolve_rules, write_rules
from scorekeeper.store import groups
from scorekeeper.store.errors import UnavailableError
from scorekeeper.text.presets import PRESET_TEXT, rules_title
from scorekeeper.web import house_rules
from scorekeeper.web.api.tables import compile_tables
from scorekeeper.web.forms.hand import CalculatorForm
from scorekeeper.web.forms.rule_links import read_rules
from scorekeeper.web.forms.rules import RulesForm
from scorekeeper.web.links import shared_url
from scorekeeper.web.remembered import remembered_keys

blueprint = Blueprint("calculator", __name__, url_prefix="/calculator")

_LATEST_KEYS = 3


@blueprint.get("")
def page() -> ResponseReturnValue:
    form = CalculatorForm(request.args)
    form.validate()
    rules = resolve_rules()
    with form.showing_refusals(form.rules):
        rules = read_rules(request.args.get("rules") or DEFAULT)
    form.rules.data = spec = write_rules(rules)
    own = {write_rules(each): rules_title(each) for each in (rules, *_saved())}
    form.rules.choices = own | {name: text.title for name, text in PRESET_TEXT.items()}
    scored = explanations = None
    # Under rules that were lost, any score would be a guess.
    if form.cards.data and not form.rules.errors:
        with form.showing_refusals(form.cards):
            hand = Hand(cards=tidy_cards(form.cards.data, rules))
            scored = score_hand(hand, rules)
            if form.counted.data is not None and not form.counted.errors:
                explanations = explain(Dispute.typed(form.cards.data, rules), form.counted.data)
    cards = scored.hand.cards if scored else None
    return render_template(
        "calculator/page.html",
        form=form,
        scored=scored,
        cards=cards or form.cards.data,
        explanations=explanations,
        boot={"tables": compile_tables(rules), "cards": _on_felt(cards or form.cards.data, rules)},
        link=shared_url(url_for(".page", cards=cards, counted=form.counted.data, rules=spec)),
    ), form.status


@blueprint.route("/rules", methods=["GET", "POST"])
def change_rules() -> ResponseReturnValue:
    shown = read_rules(request.args.get("rules") or DEFAULT)
    form = RulesForm(shown, _saved(), meta={"csrf": False})
    if form.is_submitted() and (rules := form.choose()):
        cards = request.args.get("cards")
        return redirect(url_for(".page", rules=write_rules(rules), cards=cards), 303)
    return render_template("calculator/rules.html", form=form), form.status


def _saved() -> list[Rules]:
    """The rule sets of the groups that this browser opened last. A hand scores without them."""
    keys = remembered_keys()[:_LATEST_KEYS]
    try:
        found = groups.with_keys(keys) if keys else []
        return list(dict.fromkeys(r for group in found for r in house_rules.saved(group.id)))
    except UnavailableError:
        return []


def _on_felt(text: str | None, rules: Rules) -> list[str | None]:
    """As much of a hand as these rules have cards and room for. The rest are gaps."""
    words = (text or "").upper().replace("/", " ").split() + [""] * rules.size
    return [word if word in rules.values else None for word in words[: rules.size]]
