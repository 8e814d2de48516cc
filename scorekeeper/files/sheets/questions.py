"""What a sheet cannot tell us by itself, and the answers that a request gives."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from scorekeeper.files.sheets.cells import Cell
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.text.language import Lazy, Words, _, lazy, sentences


class Question(NamedTuple):
    name: str
    """The API's parameter."""
    text: Words
    choices: Mapping[str, Words]


DATES = Question(
    "dates", lazy("Dates have"), {"dmy": lazy("The day first"), "mdy": lazy("The month first")}
)
LINES = Question(
    "lines", lazy("Each score is for"), {"games": lazy("A whole game"), "holes": lazy("One hole")}
)
DASH = Question(
    "dash", lazy("A dash is"), {"zero": lazy("A score of 0"), "absent": lazy("Did not play")}
)
SCORES = Question(
    "scores", lazy("The numbers are"), {"own": lazy("Scores"), "running": lazy("Running totals")}
)
ZERO = Question(
    "zero", lazy("A total of 0 is"), {"score": lazy("A score of 0"), "absent": lazy("Did not play")}
)
WORDED = Question(
    "worded", lazy("Such lines are"), {"games": lazy("Games"), "skip": lazy("Left out")}
)
FUTURE = Question(
    "future",
    lazy("Such a game is"),
    {"undated": lazy("Kept, with no date"), "skip": lazy("Left out")},
)
SETTINGS = (LINES, SCORES, DASH, ZERO)
"""Each is the field of a `Mapping` that has its name."""
IS_A_PLAYER = lazy("Is {what} a player?")
_ANSWER = lazy("Import it on the page, which asks, or add {answers:or} to the request.")
_NO_SUCH_ANSWER = lazy("“{name}” must be {answers:or}.")

Choices = dict[str, str]


def leaving_out(number: int, tab: str) -> Question:
    return Question(f"tab{number}", tab, {"read": _("Read"), "skip": _("Leave out")})


class DoubtError(GolfError):
    """A refusal that an answer would lift."""

    def __init__(self, cause: str, question: Question, *only: str) -> None:
        ways = [f"{question.name}={choice}" for choice in only or question.choices]
        super().__init__(sentences(cause, _ANSWER.given(answers=ways)))


class NoScoresError(GolfError):
    """Among other tables or tabs, such a one is passed over."""


class Doubt(NamedTuple):
    question: Question
    cause: str
    answer: str
    """Empty if the person must choose."""


@dataclass
class Answers:
    given: Mapping[str, str] = field(default_factory=dict)
    asking: bool = False
    """Whether a person sees the result. Then a doubt is shown with its likely answer."""
    chosen: Choices = field(default_factory=dict)
    """Answers for one table alone, which hold even where it raises no doubt."""
    usual: Choices = field(default_factory=dict)
    """What the group answered last time. It settles a doubt, and no more."""
    doubts: dict[str, Doubt] = field(default_factory=dict)

    @property
    def columns(self) -> list[str]:
        return text.split(",") if (text := self.given.get("columns")) else []

    def to(self, question: Question, cause: str, likely: str, is_safe: bool = False) -> str:
        """With nobody to see it, a doubt that has no answer is refused unless `is_safe`."""
        answer = self.offered(question) or self.usual.get(question.name, "")
        if not (answer or self.asking or is_safe):
            raise DoubtError(cause, question)
        self.doubts.setdefault(question.name, Doubt(question, cause, answer or likely))
        return answer or likely

    def counts(
        self, cell: Cell, asked: Lazy, cause: str, likely: bool = False, tab: str | None = None
    ) -> bool:
        """Whether something that begins at this cell is what it seems to be."""
        name = f"is-{cell.address}-{crc32(f'{tab} {cell.text}'.encode(errors='replace')):x}"
        text = asked.given(what=quoted(tab, 31) if tab else cell)
        question = Question(name, text, {"yes": _("Yes"), "no": _("No, leave it out")})
        return self.to(question, cause, "yes" if likely else "no") == "yes"

    def choice(self, question: Question) -> str:
        return self.offered(question) if question.name in self.chosen else ""

    @property
    def unanswered(self) -> Doubt | None:
        return next((doubt for doubt in self.doubts.values() if not doubt.answer), None)

    def offered(self, question: Question) -> str:
        answer = self.chosen.get(question.name) or self.given.get(question.name, "")
        if answer and answer not in question.choices:
            raise GolfError(_NO_SUCH_ANSWER.given(name=question.name, answers=[*question.choices]))
        return answer


def without_outdated(given: dict[str, str], changed: str) -> dict[str, str]:
    """Choices for columns and lines go by their number, so they lapse when a table is moved."""
    table, _dot, name = changed.rpartition(".")
    if name not in ("top", "turned", "separator"):
        return given
    kept = f"{table}.turned" if name == "top" else ""
    # A tab is parted into tables by where its first one lies.
    own = re.compile(rf"{re.escape(table.removesuffix('.1'))}\." if table else r"t\d+\.")
    return {key: answer for key, answer in given.items() if key == kept or not own.match(key)}
