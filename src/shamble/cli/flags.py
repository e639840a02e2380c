"""Flags that several commands share, and what they mean."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

import typer
from msgspec import Struct

from shamble.cards.typeset import Paper, Printout
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.documents import document
from shamble.core.errors import InputError
from shamble.core.limits import MOST_PLAYERS, MOST_WORKERS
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
ScenarioName: TypeAlias = Annotated[str, typer.Argument(help="A scenario's id, or its file.")]
Players: TypeAlias = Annotated[
    int | None, typer.Option(min=1, max=MOST_PLAYERS, help="By default, the scenario's own.")
]
BotName: TypeAlias = Annotated[
    str | None, typer.Option(help="A bot's name, or a .py file. By default, the game's own best.")
]
HandOut: TypeAlias = Annotated[
    str | None, typer.Option(metavar="WEAPON", help="Arm each of the party with this.")
]
Workers: TypeAlias = Annotated[
    int | None, typer.Option(min=1, max=MOST_WORKERS, help="By default, all cores.")
]
Scheduler: TypeAlias = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
Tls: TypeAlias = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The cluster's key and certificate.")
]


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


def house_rules(info: GameInfo, file: Path | None, settings: list[str] | None) -> Struct:
    return with_house_rules(info.rules(), catalogue.amend_rules, info.id, file, settings)


def write_pdf(file: Path, paper: str, make: Callable[[Paper], Printout]) -> None:
    printout = make(conform(paper, Paper, ("--paper",)))
    printout.save(file)
    for line in (*printout.warnings, f"Wrote {file}"):
        typer.echo(line, err=True)


def with_flags_of(source: Callable[..., object]) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Gives a command the flags of `source` in place of its first parameter, which they make."""
    shared = inspect.signature(source).parameters

    def decorate(command: Callable[..., T]) -> Callable[..., T]:
        _, *own = inspect.signature(command).parameters.values()

        @wraps(command)
        def with_flags(**flags: Any) -> T:
            return command(source(**{name: flags.pop(name) for name in shared}), **flags)

        parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *shared.values())]
        with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {each.name: each.annotation for each in parameters}
        return with_flags

    return decorate


def sides_of(flag: str, option: str, example: str) -> tuple[str, str]:
    """What stands on each side of the last = in a flag's value."""
    left, equals, right = flag.rpartition("=")
    if not equals:
        raise InputError(f"write it as {flag}={example}", where=f"{option} {flag}")
    return left.strip(), right.strip()


def bot_from(name: str | None) -> str | Path | None:
    return Path(name) if name and name.lower().endswith(".py") else name
