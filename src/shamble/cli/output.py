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
    hints = (f"To arm the party with it, add --hand-out {_quoted(w)}" for w in report.hand_outs)
    console.print("\n".join([*report.notes, *hints]), end="\n\n")
    for opinion in report.opinions:
        console.print(opinion.headline, style="bold")
        console.print(opinion.detail, end="\n\n")
    print_table(report.table.headings, report.table.rows)
    for section in report.why:
        console.print(f"\n{section.title}", style="bold")
        console.print(section.note, style="dim")
        print_table(section.table.headings, section.table.rows)
    console.print(f"\n{footnote}", style="dim")


def _quoted(name: str) -> str:
    """Double quotes suit the shells of Windows too."""
    return name if name.isalnum() else f'"{name}"'
