"""Scores, places and dates as they are written for people."""

from datetime import date

from babel.dates import format_date, format_skeleton
from babel.numbers import format_decimal, format_percent

from scorekeeper.text.language import _, cldr_locale


def number(points: int | str) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def average(value: float) -> str:
    return number(format_decimal(round(value, 1) or 0, "0.0", cldr_locale()))


def percent(share: float) -> str:
    return format_percent(share, locale=cldr_locale())


def ordinal(place: int) -> str:
    """A game has at most twelve places."""
    return {1: _("1st"), 2: _("2nd"), 3: _("3rd")}.get(place) or _("{place}th", place=place)


def day_text(day: date) -> str:
    return format_skeleton("yMMMd", day, locale=cldr_locale())


def day_and_month(day: date, is_short: bool = False) -> str:
    return format_skeleton("MMMd" if is_short else "MMMMd", day, locale=cldr_locale())


def month_and_year(day: date) -> str:
    return format_date(day, "MMM y", cldr_locale())
