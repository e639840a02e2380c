"""The networks that the host opened, stored so that phones find their way back after a restart."""

import time

from shamble.table.database import VersionedRecord
from shamble.table.store import Store
from shamble.web.adapters import Attachment

_REMEMBERED_SECONDS = 24 * 3600


class _Opened(VersionedRecord):
    at: float
    networks: tuple[Attachment, ...] = ()


def remember(store: Store, networks: tuple[Attachment, ...]) -> None:
    store.keep("network", "opened", _Opened(time.time(), networks))


def recall(store: Store) -> tuple[Attachment, ...]:
    opened = store.kept("network", "opened", _Opened)
    return opened.networks if opened and abs(time.time() - opened.at) < _REMEMBERED_SECONDS else ()


def forget(store: Store) -> None:
    store.discard("network", "opened")
