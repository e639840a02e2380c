"""An annex reads the database for itself, and has the server write to it.

Two processes that wrote would poll for SQLite's lock, and a busy one could starve the other.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec
from msgspec import Raw, Struct

from shamble.table.people import Company
from shamble.table.store import Pages, Store
from shamble.table.talk import Said
from shamble.web.annex.errors import LostError, portable

P = ParamSpec("P")
T = TypeVar("T")


def write_for(annex: "Connection[Any, Any]", sentinel: int, store: Store) -> None:
    """The server's side. It returns once the annex has gone, and its last write is done."""
    with annex, suppress(EOFError, OSError):
        while annex in wait([annex, sentinel]):
            method, args = annex.recv()
            try:
                outcome = method(store, *args)
            except Exception as error:
                outcome = portable(error)
            annex.send(outcome)


class AnnexStore(Store):
    def __init__(self, folder: Path, server: "Connection[Any, Any]") -> None:
        super().__init__(folder)
        self._server, self._asking = server, Lock()

    def append(self, *batch: Pages) -> None:
        self._by_server(Store.append, *batch)

    def add_edition(self, table: str, scenario: Struct | Raw) -> int:
        return self._by_server(Store.add_edition, table, Raw(msgspec.json.encode(scenario)))

    def reseat(self, table: str, company: Company, notices: list[Said]) -> None:
        self._by_server(Store.reseat, table, company, notices)

    def note(self, table: str, said: Said, receipt: str | None) -> None:
        self._by_server(Store.note, table, said, receipt)

    def keep_all(self, kind: str, records: Mapping[str, object]) -> None:
        self._by_server(Store.keep_all, kind, records)

    def discard(self, kind: str, name: str) -> None:
        self._by_server(Store.discard, kind, name)

    def _by_server(
        self, method: Callable[Concatenate[Store, P], T], *args: P.args, **_: P.kwargs
    ) -> T:
        try:
            with self._asking:
                self._server.send((method, args))
                outcome: T | Exception = self._server.recv()
        except (EOFError, OSError):
            raise LostError from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome
