"""`shamble deck`."""

import typer

deck = typer.Typer(help="Build, draw and print an encounter deck.", no_args_is_help=True)
