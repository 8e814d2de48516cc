"""The usual answers to common questions. A tap on one fills in the controls behind "Other"."""

from typing import NamedTuple

from scorekeeper.golf.limits import MAX_HOLES
from scorekeeper.golf.rules.rule_set import Knock


class Question(NamedTuple):
    label: str
    answers: dict[str, dict[str, object]]
    """For each button, the value of every control that the question covers."""

    @property
    def controls(self) -> list[str]:
        return list(next(iter(self.answers.values())))


def _values(control: str, answers: dict[str, object]) -> dict[str, dict[str, object]]:
    return {label: {control: value} for label, value in answers.items()}


_NO_KNOCK = Knock().model_dump()

QUESTIONS = {
    "length": Question(
        "Holes",
        {
            "9": {"holes": 9, "target": None},
            "18": {"holes": 18, "target": None},
            "Play to 100": {"holes": MAX_HOLES, "target": 100},
        },
    ),
    "jokers": Question("Jokers", _values("value_X", {"None": None, "−2": -2, "−5": -5})),
    "twos": Question("Twos", _values("value_2", {"−2": -2, "+2": 2})),
    "four": Question("Four of a kind", _values("set_4", {"Nothing": None, "−10": -10, "−20": -20})),
    "knock": Question(
        "A beaten knock",
        {
            "+0": _NO_KNOCK,
            "+10": _NO_KNOCK | {"fail_add": 10},
            "×2": _NO_KNOCK | {"fail_multiply": 2},
            "Highest": _NO_KNOCK | {"fail_takes_highest": True},
        },
    ),
    "resets": Question(
        "Landing exactly on 100", _values("resets", {"Nothing": "", "Drops to 50": "100 to 50"})
    ),
}
