from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from shamble.cli.flags import Data, data_folder
from shamble.core.errors import InputError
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
    from shamble.table.database import StoreError

    if (target := file.expanduser()).is_dir():
        target /= f"shamble-{datetime.now():%Y-%m-%d-%H%M%S}.zip"
    try:
        names = back_up(data_folder(data or context.obj), target)
    except StoreError as error:
        raise InputError(str(error)) from None
    print(f"Backed up {counted(len(names), 'file')} to {target}")
    print("To use it, unzip it into an empty folder and start Shamble with --data FOLDER.")
