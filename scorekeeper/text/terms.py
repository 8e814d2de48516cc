"""What a game calls a hole and a knock. A sentence that uses either is written whole for each."""

from enum import IntEnum
from typing import TypeVar

from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _, ngettext

T = TypeVar("T")


class Terms(IntEnum):
    GOLF = 0
    CALLING = 1
    CLOSING = 2

    def choose(self, *wordings: T) -> T:
        """Of two, for holes and for rounds. Of three, for knocking, calling and closing."""
        return wordings[min(self, len(wordings) - 1)]

    def hole(self, number: int) -> str:
        if self is Terms.GOLF:
            return _("hole {number}", number=number)
        return _("round {number}", number=number)

    def holes(self, count: int) -> str:
        if self is Terms.GOLF:
            return ngettext("{count} hole", "{count} holes", count)
        return ngettext("{count} round", "{count} rounds", count)

    @property
    def knocker(self) -> str:
        return self.choose(_("knocker"), _("caller"), _("closer"))


def terms_of(rules: Rules) -> Terms:
    if rules.layout == "loose":
        return Terms.CALLING
    return Terms.CLOSING if rules.clears else Terms.GOLF
