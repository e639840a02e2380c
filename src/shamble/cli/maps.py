"""`shamble map`."""

import typer

maps = typer.Typer(help="Generate and import maps.", no_args_is_help=True)
