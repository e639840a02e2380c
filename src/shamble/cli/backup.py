import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from shamble.cli.data import data_folder, refusing_store_errors
from shamble.cli.flags import Data
from shamble.core.names import counted, listed


def backup(
    context: typer.Context,
    file: Annotated[str, typer.Argument(help="The zip file to make, or a folder for it.")] = ".",
    data: Data = None,
) -> None:
    """Copy every game, picture and scenario to one file. It is safe during play."""
    # Other commands needn't wait for the store to be imported.
    from shamble.table.backup import back_up, dated_name

    if (target := Path(file).expanduser()).is_dir() or file.endswith(("/", os.sep)):
        # If the folder can't be made, the backup itself reports that it can't be written.
        with suppress(OSError):
            target.mkdir(exist_ok=True)
        target /= dated_name()
    with refusing_store_errors():
        made = back_up(data_folder(context, data), target)
    print(f"Backed up {counted(len(made.files), 'file')} to {target}")
    print("To use it, unzip it into an empty folder and start Shamble with --data FOLDER.")
    if made.damage:
        print(f"It holds damage: {listed(made.damage)}. Keep your older backups.", file=sys.stderr)
        raise typer.Exit(1)
