"""A result as people read it. The terminal, the page and the files all show this one thing."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Raw, Struct

from shamble.core.goals import Result
from shamble.lab.findings import Opinion
from shamble.lab.statistics import Estimate

Cell: TypeAlias = str | int | float | bool | None


class Series(Struct):
    name: str
    points: Sequence[Estimate | None]
    """One for each of the chart's `xs`, or None where there is nothing to show."""


class Chart(Struct, kw_only=True):
    kind: Literal["lines", "bars", "grid"]
    title: str
    xs: Sequence[int | float | str]
    series: Sequence[Series]
    """In a grid, each series is a row."""
    x_label: str = ""
    y_label: str = ""
    percent: bool = True
    target: float | None = None


class ReportTable(Struct):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class Section(Struct):
    title: str
    table: ReportTable
    note: str
    """How to read the table."""


class Example(Struct):
    number: int
    """Counted from 1, as people do."""
    result: Result
    rounds: int | None
    deaths: int | None


class Version(Struct):
    """Games that were played under one set of changes. Any of them can be played again."""

    label: str
    changes: dict[str, Any]
    first: int
    games: int
    examples: Sequence[Example] = ()
    graves: Sequence[tuple[int, int, int]] = ()
    """Each place where any of the party died, and how many did."""


class LabReport(Struct, kw_only=True):
    title: str
    setup: str
    changes: Sequence[str] | None = None
    """Each setting that differs from the scenario as written. None if they weren't recorded."""
    figure: str
    """The answer in a few characters, to be shown large."""
    unit: str
    headline: str
    notes: Sequence[str]
    table: ReportTable
    why: Sequence[Section] = ()
    hand_outs: Sequence[str] = ()
    """The weapons that were changed but never used, and could be handed out."""
    opinions: Sequence[Opinion] = ()
    charts: Sequence[Chart]
    versions: Sequence[Version]
    seed: int
    bot: str
    game: str
    scenario: Raw
    data: dict[str, Any]
    """What `--json` prints."""
    rows: Sequence[dict[str, Cell]]
    """What a CSV file holds."""


class Reportable(Protocol):
    def report(self) -> LabReport: ...


def rate(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def amount(estimate: Estimate | None, sign: str = "") -> str:
    if not estimate:
        return ""
    size = max(abs(estimate.low), abs(estimate.high))
    form = f"{sign}z,.{3 if size < 0.1 else 2 if size < 10 else 1}f"
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"


def points(change: Estimate) -> str:
    value, low, high = (100 * each for each in (change.value, change.low, change.high))
    return f"{value:+.1f} points ({low:+.1f} to {high:+.1f})"


def games_in_words(games: int) -> str:
    return f"{games:,} game{'' if games == 1 else 's'}"


def columns(name: str, estimate: Estimate) -> dict[str, Cell]:
    return {name: estimate.value, f"{name} low": estimate.low, f"{name} high": estimate.high}
