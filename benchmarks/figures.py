"""A measured figure beside its target, and timing that is fair to each side of a ratio."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    source: str = ""

    @property
    def row(self) -> str:
        target = holds = ""
        if self.at_most is not None:
            target, holds = f"≤ {self.at_most:g}{self.unit}", _word(self.value <= self.at_most)
        if self.at_least is not None:
            target, holds = f"≥ {self.at_least:g}{self.unit}", _word(self.value >= self.at_least)
        return (
            f"| {self.measure} | {self.value:.3g}{self.unit} | {target} | {holds} | {self.source} |"
        )


def slowdown(measure: str, slow: float, quick: float, at_most: float | None) -> Figure:
    return Figure(measure, slow / quick, "×", at_most, source=f"{ms(slow)} against {ms(quick)}")


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms" if seconds < 0.1 else f"{seconds * 1000:.0f} ms"


def side_by_side(*calls: Callable[[], object], rounds: int, burst: int = 10) -> list[float]:
    """Each call's median seconds. They take turns, so a busy moment slows them all alike."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(rounds):
        for call, taken in zip(calls, times, strict=True):
            for _ in range(burst):
                start = time.perf_counter()
                call()
                taken.append(time.perf_counter() - start)
    return [median(taken) for taken in times]


def _word(holds: bool) -> str:
    return "yes" if holds else "**no**"
