"""Boasts in words, the rarest first. The phone adds a comeback, which needs no history."""

from collections.abc import Iterator
from datetime import tzinfo
from typing import NamedTuple

from scorekeeper.golf.boasts import Beaten, Boasts, Series
from scorekeeper.golf.days import day_of
from scorekeeper.text.language import _, listing, ngettext
from scorekeeper.text.terms import Terms
from scorekeeper.text.words import day_text, number


class Boast(NamedTuple):
    kind: str
    mark: str
    """A character or two for its disc."""
    title: str
    note: str


def word_boasts(boasts: Boasts, terms: Terms, zone: tzinfo | None) -> Iterator[Boast]:
    if beaten := boasts.record_game:
        title = _("A new record for {names}", names=_names(beaten))
        yield Boast("record", "★", title, _old_best(beaten, zone))
    elif beaten := boasts.record_hole:
        facts = {"score": number(beaten.new[0].score), "names": _names(beaten)}
        title = terms.choose(
            _("A record hole: {score} for {names}", **facts),
            _("A record round: {score} for {names}", **facts),
        )
        yield Boast("record", "★", title, _old_best(beaten, zone))
    if bests := boasts.personal_bests:
        yield _personal_bests(bests)
    series = boasts.series
    is_news = series and (series.took_lead or series.drew_level)
    if streak := boasts.streak:
        title = ngettext(
            "{count} win in a row for {names}",
            "{count} wins in a row for {names}",
            streak.games,
            names=listing(streak.names),
        )
        yield Boast("streak", str(streak.games), title, _tally(series) if not is_news else "")
    if series and series.took_lead:
        title = _("The series lead goes to {names}", names=listing(series.took_lead))
        yield Boast("series", "≡", title, _tally(series))
    elif series and series.drew_level:
        title = _("A share of the series lead for {names}", names=listing(series.drew_level))
        yield Boast("series", "≡", title, _tally(series))


def _names(beaten: Beaten) -> str:
    return listing(dated.name for dated in beaten.new)


def _old_best(beaten: Beaten, zone: tzinfo | None) -> str:
    name, score = beaten.old.name, number(beaten.old.score)
    if not beaten.old.when:
        return _("The best was {name}’s {score}", name=name, score=score)
    day = day_text(day_of(beaten.old.when, zone))
    return _("The best was {name}’s {score}, on {day}", name=name, score=score, day=day)


def _personal_bests(bests: tuple[Beaten, ...]) -> Boast:
    if len(bests) > 1:
        each = (f"{_names(best)} {number(best.new[0].score)}" for best in bests)
        title = ngettext("{count} personal best", "{count} personal bests", len(bests))
        return Boast("personal", "↓", title, " · ".join(each))
    [best] = bests
    gain = _("{new}, down from {old}", new=number(best.new[0].score), old=number(best.old.score))
    return Boast("personal", "↓", _("A personal best for {names}", names=_names(best)), gain)


def _tally(series: Series | None) -> str:
    if not series:
        return ""
    wins = " · ".join(f"{name} {count}" for name, count in series.wins.items() if count)
    return _("Wins: {tally}", tally=wins)
