"""Scoring a hand without a game. The URL holds everything, so it can be sent to someone."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.game.scorecard import score_hand
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.rules.notation import read_partly, tidy_cards
from scorekeeper.golf.rules.presets import DEFAULT, PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import resolve_rules, write_rules
from scorekeeper.store import groups
from scorekeeper.store.errors import UnavailableError
from scorekeeper.text import letters
from scorekeeper.text.language import _
from scorekeeper.text.presets import PRESET_TEXT, rules_title
from scorekeeper.text.rulebook.lowest import KamikazeRule
from scorekeeper.text.verdicts import explain
from scorekeeper.web import house_rules
from scorekeeper.web.api.compiled_rules import compile_rules
from scorekeeper.web.forms.hand import CalculatorForm
from scorekeeper.web.forms.rule_links import read_rules
from scorekeeper.web.forms.rules import RulesForm
from scorekeeper.web.language import card_letters
from scorekeeper.web.links import shared_url
from scorekeeper.web.session import remembered_keys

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
    own = _own_rules(rules)
    form.rules.choices = _choices(rules, own)
    cards, scored, explanations = _typed_cards(form), None, None
    # Under rules that were lost, any score would be a guess.
    if cards and not form.rules.errors:
        with form.showing_refusals(form.cards):
            scored = score_hand(Hand(cards=_tidied(cards, form, rules)), rules)
            dispute = Dispute.typed(cards, rules)
            # Links lead to other rules, which may use the suits that these do not.
            cards = dispute.hand.cards
            if form.counted.data is not None and not form.counted.errors:
                explanations = explain(dispute, form.counted.data)
    anchor = None if explanations is None else "referee"
    link = url_for(".page", cards=cards, counted=form.counted.data, rules=spec, _anchor=anchor)
    return render_template(
        "calculator/page.html",
        form=form,
        own=own and write_rules(own),
        rules=rules,
        scored=scored,
        kamikaze=scored and scored.is_kamikaze and KamikazeRule.sentence(rules),
        cards=cards,
        explanations=explanations,
        boot={
            "tables": compile_rules(rules),
            "cards": read_partly(cards or "", rules),
            "kamikaze": rules.kamikaze and rules.kamikaze.cards,
        },
        link=shared_url(link),
    ), form.status


@blueprint.route("/rules", methods=["GET", "POST"])
def change_rules() -> ResponseReturnValue:
    shown = read_rules(request.args.get("rules") or DEFAULT)
    form = RulesForm(shown, _saved(), meta={"csrf": False})
    if form.is_submitted() and (rules := form.choose()):
        cards = request.args.get("cards")
        return redirect(url_for(".page", rules=write_rules(rules), cards=cards), 303)
    return render_template("calculator/rules.html", form=form), form.status


def _typed_cards(form: CalculatorForm) -> str | None:
    """In English letters. The box is left in the phone's own."""
    typed_in = form.letters.data if form.letters.data in letters.CHOICES else letters.ENGLISH
    cards, form.letters.data = form.cards.data, card_letters()
    cards = cards and letters.read_letters(cards, typed_in)
    if cards and typed_in != card_letters():
        form.cards.data = letters.write_letters(cards, card_letters())
    return cards


def _tidied(cards: str, form: CalculatorForm, rules: Rules) -> str:
    try:
        return tidy_cards(cards, rules)
    except GolfError as error:
        in_box = form.cards.data or ""
        raise GolfError(letters.as_typed(error.args[0], in_box, card_letters())) from None


def _own_rules(shown: Rules) -> Rules | None:
    """The house rules of this visit, which the URL carries while others are being tried."""
    # They are only a choice in the list, so a link that has lost them still scores its hand.
    with suppress(GolfError):
        return read_rules(request.args.get("own", ""))
    return None if shown in PRESETS.values() else shown


def _choices(shown: Rules, own: Rules | None) -> dict[str, str]:
    """Each rule set's link form and title, with the presets last."""
    presets = {name: str(text.title) for name, text in PRESET_TEXT.items() if PRESETS[name].size}
    titles: dict[str, str] = {}
    with_cards = (rules for rules in _saved() if rules.size)
    for rules in dict.fromkeys(filter(None, (*with_cards, own, shown))):
        title = rules_title(rules)
        is_taken = title in (*titles.values(), *presets.values())
        titles[write_rules(rules)] = _("{title} (changed)", title=title) if is_taken else title
    return titles | presets


def _saved() -> list[Rules]:
    """The rule sets of the groups that this browser opened last. A hand scores without them."""
    keys = remembered_keys()[:_LATEST_KEYS]
    try:
        found = groups.with_keys(keys) if keys else []
        return list(dict.fromkeys(r for group in found for r in house_rules.saved(group.id)))
    except UnavailableError:
        return []
