"""Checks and limits for the optional `photo` extra, which load none of its libraries."""

from functools import cache
from importlib.util import find_spec

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _, lazy

MAX_BYTES = 20 * 2**20
TOO_LARGE = lazy("A photo can be at most {most} MB.", most=MAX_BYTES // 2**20)
_GRIDS = ("2x2", "2x3", "2x4", "2x5", "3x3")


class NoReaderError(GolfError):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Reading photos needs the photo extra. In the scorekeeper’s folder, run "
                'pip install ".[photo]", and then start it again.'
            )
        )


@cache
def installed() -> bool:
    return all(find_spec(name) for name in ("numpy", "onnxruntime", "PIL"))


def can_read(rules: Rules) -> bool:
    """The reader knows playing cards, and finds a hand by its whole grid."""
    return rules.deck == "standard" and rules.layout in _GRIDS and not rules.clears


def check_readable(rules: Rules) -> None:
    """Call this before importing anything else from this package."""
    if not installed():
        raise NoReaderError
    if rules.deck != "standard":
        raise GolfError(
            _("A photo can be read only with a standard deck, and these rules use numbers.")
        )
    if not can_read(rules):
        raise GolfError(
            _("A photo can be read only for a whole grid of two rows, or of nine cards.")
        )
