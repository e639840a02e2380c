from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from shamble.cli.data import data_folder, refusing_store_errors
from shamble.cli.flags import Data
from shamble.core.names import counted


def backup(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(help="The zip file to make, or a folder to put it in.")
    ] = Path(),
    data: Data = None,
) -> None:
    """Copy every game, picture and scenario to one file. It is safe during play."""
    # Other commands needn't wait for the store to be imported.
    from shamble.table.backup import back_up

    if (target := file.expanduser()).is_dir():
        target /= f"shamble-{datetime.now():%Y-%m-%d-%H%M%S}.zip"
    with refusing_store_errors():
        names = back_up(data_folder(context, data), target)
    print(f"Backed up {counted(len(names), 'file')} to {target}")
    print("To use it, unzip it into an empty folder and start Shamble with --data FOLDER.")
