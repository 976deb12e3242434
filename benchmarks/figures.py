"""A row of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median, quantiles

HEADING = "| Figure | Plainroll | Baseline | Target | Result |\n|---|---|---|---|---|"


class Invalid(Exception):
    """The work that was timed is not the work that the row names."""


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    baseline: str
    target: str = "none"
    met: bool | None = None

    def __str__(self) -> str:
        result = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.name} | {self.measured} | {self.baseline} | {self.target} | {result} |"


def latency(
    name: str, ours: Sequence[float], baseline: str, theirs: Sequence[float], most: float | None = None
) -> Figure:
    """Two lists of seconds, compared by their medians."""
    ratio = median(ours) / median(theirs)
    measured = f"{_spread(ours)}: **{ratio:.2f}×**"
    figure = Figure(name, measured, f"{baseline}: {_spread(theirs)}")
    return replace(figure, target=f"≤ {most}×", met=ratio <= most) if most else figure


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Invalid(problem)


def _spread(seconds: Sequence[float]) -> str:
    return f"{median(seconds) * 1000:.2f} ms (p95 {quantiles(seconds, n=20)[-1] * 1000:.2f})"
