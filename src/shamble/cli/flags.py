"""Flags that several commands share, and what they mean."""

import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

import typer
from msgspec import Struct

from shamble.cards.typeset import Paper, Printout
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.documents import document
from shamble.core.errors import InputError
from shamble.core.ruleset import GameInfo

T = TypeVar("T")

Game: TypeAlias = Annotated[str, typer.Argument(help="A game's id, such as z3e.")]
Json: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Seed: TypeAlias = Annotated[int | None, typer.Option(help="Repeat an earlier run's dice.")]
Data: TypeAlias = Annotated[
    Path | None, typer.Option(help="The folder that games are kept in; or set SHAMBLE_DATA.")
]
Rule: TypeAlias = Annotated[
    list[str] | None, typer.Option(metavar="KEY=VALUE", help="Set a house rule. Repeatable.")
]
RulesFile: TypeAlias = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="House rules from a TOML file.")
]
Pdf: TypeAlias = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write it to a PDF, ready to print.")
]
PaperSize: TypeAlias = Annotated[str, typer.Option(metavar="a4|letter", help="The PDF's paper.")]


def with_house_rules(
    subject: T,
    change: Callable[[T, Mapping[str, Any]], T],
    game: str,
    file: Path | None,
    settings: list[str] | None,
) -> T:
    """Change a scenario or a set of rules by `--rules`, and then by each `--rule`."""
    if file:
        with document(file) as tables:
            subject = change(subject, catalogue.rule_changes(tables, game))
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        try:
            if not equals:
                raise InputError(f"write it as {key}=VALUE")
            subject = change(subject, {key.strip(): value.strip()})
        except InputError as error:
            raise InputError(error.problem, where=f"--rule {setting}") from None
    return subject


def seed_or_fresh(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def house_rules(info: GameInfo, file: Path | None, settings: list[str] | None) -> Struct:
    return with_house_rules(info.rules(), catalogue.amend_rules, info.id, file, settings)


def write_pdf(file: Path, paper: str, make: Callable[[Paper], Printout]) -> None:
    printout = make(conform(paper, Paper, ("--paper",)))
    printout.save(file)
    for line in (*printout.warnings, f"Wrote {file}"):
        typer.echo(line, err=True)
