"""The `shamble` command. Each module is one subcommand."""

import io
import sys

from shamble.cli.app import app
from shamble.core.errors import InputError


def main() -> None:
    # A name in any script must print, even to a pipe in a legacy encoding.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="shamble")
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
