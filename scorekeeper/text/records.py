"""The headings of a group's records."""

from collections.abc import Iterable

from scorekeeper.golf.rules.layouts import LAYOUTS
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.seasons import Period
from scorekeeper.golf.summary import GameKind
from scorekeeper.text.language import _, capital, pgettext
from scorekeeper.text.presets import PRESET_TEXT
from scorekeeper.text.terms import Terms, terms_of
from scorekeeper.text.words import day_text, number

# Golf's own variants go by their cards, since several presets share a grid.
_NAMED = {GameKind.of(PRESETS[name]): name for name in ("skyjo", "cabo", "cambio", "totals")}


def period_title(period: Period) -> str:
    first, last = period.first, period.last
    if period.is_evening:
        return _("Tonight")
    if first and period == Period.year(first.year, period.zone):
        return str(first.year)
    if first and last:
        return pgettext("dates", "{first} to {last}", first=day_text(first), last=day_text(last))
    if first:
        return _("From {day}", day=day_text(first))
    return _("Up to {day}", day=day_text(last)) if last else _("All time")


def kind_title(kind: GameKind) -> str:
    if kind.name or kind in _NAMED:
        return kind.name or str(PRESET_TEXT[_NAMED[kind]].title)
    layout = LAYOUTS[kind.layout]
    cards = _cards(kind.deck)
    if layout.kind == "loose":
        return _("Loose {cards}", cards=cards)
    if layout.rows > layout.columns:
        return capital(
            _(
                "{size:words} {cards}, in {rows:words} rows",
                size=layout.size,
                cards=cards,
                rows=layout.rows,
            )
        )
    return capital(_("{size:words} {cards}", size=layout.size, cards=cards))


def _cards(deck: str) -> str:
    if deck in ("standard", "numbers"):
        return _("cards") if deck == "standard" else _("number cards")
    lowest, *_between, highest = number(deck).split()
    return _("cards from {lowest} to {highest}", lowest=lowest, highest=highest)


def kinds_terms(kinds: Iterable[GameKind]) -> Terms:
    """The words that those kinds of game share, or else Golf's."""
    like = (_NAMED.get(kind, "cabo" if kind.layout == "loose" else "classic") for kind in kinds)
    found = {terms_of(PRESETS[name]) for name in like}
    return found.pop() if len(found) == 1 else Terms.GOLF
