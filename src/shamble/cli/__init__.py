"""The `shamble` command. Each module is one subcommand."""

import gc
import io
import sys

from shamble.cli.stopping import stopping_cleanly
from shamble.core.errors import InputError


def main() -> None:
    try:
        with stopping_cleanly():
            _run()
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def _run() -> None:
    # Imports and games make objects by the thousand, and next to none of them need the collector.
    # Full collections are made rare, and the others small, since every table waits for each.
    gc.set_threshold(5_000, 1, 500)
    from shamble.cli.app import app

    # A name in any script must print, even to a pipe in a legacy encoding.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="shamble")
