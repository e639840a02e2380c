"""The data folder and its store, which is imported only by the commands that open it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from platformdirs import user_data_path

from shamble.core.errors import InputError

if TYPE_CHECKING:
    from shamble.table.store import Store


def data_folder(context: typer.Context, chosen: Path | None) -> Path:
    """`--data` may come after the command, or before it. One that lost its database is refused."""
    from shamble.table.folder import check_not_lost

    named = chosen or context.obj or os.environ.get("SHAMBLE_DATA")
    folder = Path(named).expanduser() if named else user_data_path("shamble", appauthor=False)
    with refusing_store_errors():
        check_not_lost(folder)
    return folder


@contextmanager
def refusing_store_errors() -> Iterator[None]:
    from shamble.table.folder import StoreError

    try:
        yield
    except StoreError as error:
        raise InputError(str(error)) from None


@contextmanager
def store_in(folder: Path) -> Iterator["Store"]:
    from shamble.table.store import Store

    with refusing_store_errors(), closing(Store(folder)) as store:
        yield store
