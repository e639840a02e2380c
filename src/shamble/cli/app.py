"""The commands, put together."""

from importlib.metadata import version
from typing import Annotated

import typer

from shamble.cli.backup import backup
from shamble.cli.campaign import campaign
from shamble.cli.character import character
from shamble.cli.check import check
from shamble.cli.deck import deck
from shamble.cli.flags import Data
from shamble.cli.maps import maps
from shamble.cli.notes import notes
from shamble.cli.odds import odds
from shamble.cli.rules import rules
from shamble.cli.scenarios import scenarios
from shamble.cli.serve import serve
from shamble.cli.sim import balance, compare, sim, sweep
from shamble.cli.watch import watch

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for command in (serve, scenarios, rules, sim, compare, sweep, balance, watch, character, check):
    app.command()(command)
app.command()(notes)
app.command()(backup)
app.add_typer(odds, name="odds")
app.add_typer(deck, name="deck")
app.add_typer(maps, name="map")
app.add_typer(campaign, name="campaign")


@app.callback(invoke_without_command=True)
def shamble(
    context: typer.Context,
    data: Data = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play and tune homebrew zombie games. With no command, serve and open the browser."""
    context.obj = data
    if show_version:
        print(version("shamble"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(context)
