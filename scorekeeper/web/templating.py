"""Jinja filters and globals."""

from datetime import datetime
from typing import Any

from flask import Flask, g
from markupsafe import Markup, escape

from scorekeeper.golf.days import When
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.messages import Message
from scorekeeper.golf.rules.specs import write_rules
from scorekeeper.text import (
    cards,
    language,
    letters,
    receipts,
    records,
    standings,
    terms,
    verdicts,
    words,
)
from scorekeeper.text.language import _, fill, translate, translate_plural
from scorekeeper.text.presets import rules_title
from scorekeeper.web import house_rules
from scorekeeper.web.access import game_terms
from scorekeeper.web.capabilities import capabilities
from scorekeeper.web.language import card_letters
from scorekeeper.web.notices import take_notices


def set_up(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.finalize = _printed
    app.jinja_env.filters.update(
        number=words.number,
        signed=words.signed,
        ordinal=words.ordinal,
        average=words.average,
        percent=words.percent,
        listing=language.listing,
        capital=language.capital,
        face=lambda card: letters.face(card, card_letters()),
        in_letters=lambda hand: letters.write_letters(hand, card_letters()),
        card_name=cards.card_name,
        tone=cards.tone,
        terms=terms.terms_of,
        rules_title=rules_title,
        rules_summary=house_rules.summary,
        rules_text=write_rules,
        headline=standings.headline,
        hand_lines=receipts.hand_lines,
        period_title=records.period_title,
        kind_title=records.kind_title,
        kinds_terms=records.kinds_terms,
        supposing=verdicts.supposing,
        actual_rule=verdicts.actual_rule,
        local=_local,
        bdi=Markup("<bdi>{}</bdi>").format,
        bold=Markup("<b>{}</b>").format,
        code=Markup("<code>{}</code>").format,
    )
    app.jinja_env.globals.update(
        _=lambda english, /, **facts: _markup(translate(english), facts),
        pgettext=lambda context, english, /, **facts: _markup(translate(english, context), facts),
        ngettext=_ngettext,
        language=language.language,
        take_notices=take_notices,
        capabilities=capabilities,
        terms=game_terms,
    )
    app.context_processor(lambda: {"visit": g.get("visit")})


def _printed(value: object) -> object:
    """Left to `str`, a message of the game's would be in English."""
    return language.worded(value) if isinstance(value, GolfError | Message) else value


def _markup(template: str, facts: dict[str, Any]) -> Markup:
    """The sentence and its facts are all escaped, except a fact that is markup already."""
    return Markup(fill(template, facts, escape))


def _ngettext(singular: str, plural: str, count: int, /, **facts: object) -> Markup:
    return _markup(translate_plural(singular, plural, count), facts | {"count": count})


def _local(moment: When, show: str = "date") -> Markup:
    """A `<time>` element. The page's script rewrites a datetime in the phone's own zone."""
    if not moment:
        return escape(_("No date"))
    if not isinstance(moment, datetime):
        return Markup('<time datetime="{}">{}</time>').format(moment, words.day_text(moment))
    text = words.day_text(moment.date()) + ("" if show == "date" else f" {moment:%H:%M} UTC")
    element = Markup('<time datetime="{}" data-show="{}">{}</time>')
    return element.format(moment.isoformat(timespec="seconds"), show, text)
