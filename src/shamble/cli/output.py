"""Printing for people, and for scripts."""

import json
from collections.abc import Iterable, Sequence

import msgspec
from rich import box
from rich.console import Console
from rich.table import Table

from shamble.lab.reports import LabReport

# Users' text is never markup.
console = Console(markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    # Escaped to ASCII, it is the same JSON in any console's encoding.
    print(json.dumps(msgspec.to_builtins(value)))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_header=any(headings), pad_edge=False, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*row)
    console.print(table)


def print_report(report: LabReport, footnote: str) -> None:
    console.print(report.title, style="bold")
    console.print("\n  ".join([report.setup, *(report.changes or ())]), end="\n\n")
    console.print(report.headline, style="bold")
    console.print("\n".join(report.notes), end="\n\n")
    print_table(report.table.headings, report.table.rows)
    console.print(f"\n{footnote}", style="dim")
