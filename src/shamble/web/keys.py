"""Keys: the host's, one for each paired device, and those of the people at each table."""

import hmac
import secrets
import time
from collections.abc import Iterable, Mapping
from hashlib import sha256

from msgspec import Struct, field

from shamble.table.database import VersionedRecord
from shamble.table.people import HOST
from shamble.table.store import Store

_GRANT = "grant"
_KEY_DIGITS = 36


class Grant(VersionedRecord):
    """What a key opens. It is stored under the key's digest, so the store gives no key away."""

    places: dict[str, int] = field(default_factory=dict)
    """Which person the bearer is, by table."""
    device: str | None = None
    """The name of a paired device, which opens everything."""
    made: float = 0


class _HostKey(VersionedRecord):
    """The host's key is stored in the clear, since every start prints it."""

    key: str


class Device(Struct):
    id: str
    name: str
    paired: float


class Visitor(Struct, frozen=True):
    """All that a request's keys open."""

    host: bool = False
    places: Mapping[str, int] = {}
    device: str | None = None
    """The id of the paired device that makes it the host."""

    def person_at(self, table: str) -> int:
        return HOST if self.host else self.places[table]


def new_key() -> str:
    return secrets.token_urlsafe(18)


def digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


class Keys:
    def __init__(self, store: Store) -> None:
        self._store = store
        if not (kept := store.kept("key", "host", _HostKey)):
            store.keep("key", "host", kept := _HostKey(new_key()))
        self.host = kept.key

    def include_hosts(self, keys: Iterable[str]) -> bool:
        return any(secrets.compare_digest(digest(key), digest(self.host)) for key in keys)

    def visitor(self, keys: list[str]) -> Visitor:
        if self.include_hosts(keys):
            return Visitor(host=True)
        places: dict[str, int] = {}
        for name in map(digest, keys):
            grant = self._store.kept(_GRANT, name, Grant) or Grant()
            if grant.device is not None:
                return Visitor(host=True, device=name)
            places |= grant.places
        return Visitor(places=places)

    def key_for_ticket(self, invitation: str, ticket: str) -> str:
        """A ticket always gives the same key, so a join whose reply was lost can be repeated.

        The key opens nothing until it is issued, and nothing once it is replaced or revoked.
        """
        message = f"{invitation} {ticket}".encode(errors="replace")
        return hmac.new(self.host.encode(), message, sha256).hexdigest()[:_KEY_DIGITS]

    def issue_for(self, table: str, person: int, key: str = "") -> str:
        return self._issue(Grant({table: person}), key)

    def replace(self, table: str, person: int, new_digest: str) -> dict[str, int]:
        """Replaces a person's keys with the one that has this digest.

        Returns every place that the old ones opened.
        """
        old = self._grants_of(table, person)
        places = {name: who for each in old.values() for name, who in each.places.items()}
        self._store.keep(_GRANT, new_digest, Grant(places := places | {table: person}))
        for name in old.keys() - {new_digest}:
            self._store.discard(_GRANT, name)
        return places

    def opens_place(self, key_digest: str, table: str, person: int) -> bool:
        return key_digest in self._grants_of(table, person)

    def revoke(self, table: str, person: int) -> None:
        """Take back a person's keys, which open the table's earlier games too."""
        for name in self._grants_of(table, person):
            self._store.discard(_GRANT, name)

    def pair(self, name: str) -> str:
        return self._issue(Grant(device=name, made=time.time()))

    def devices(self) -> list[Device]:
        grants = self._store.all_kept(_GRANT, Grant).items()
        paired = [Device(name, each.device, each.made) for name, each in grants if each.device]
        return sorted(paired, key=lambda device: device.paired)

    def unpair(self, device: str) -> None:
        self._store.discard(_GRANT, device)

    def carry_over(self, table: str, successor: str) -> None:
        """Let everyone's keys follow them to the next game."""
        grants = self._store.all_kept(_GRANT, Grant).items()
        seated = {name: grant for name, grant in grants if table in grant.places}
        for grant in seated.values():
            grant.places[successor] = grant.places[table]
        self._store.keep_all(_GRANT, seated)

    def forget_table(self, table: str) -> None:
        """Take a deleted game off every key."""
        for name, grant in self._store.all_kept(_GRANT, Grant).items():
            if grant.places.pop(table, None) is not None:
                if grant.places:
                    self._store.keep(_GRANT, name, grant)
                else:
                    self._store.discard(_GRANT, name)

    def _grants_of(self, table: str, person: int) -> dict[str, Grant]:
        grants = self._store.all_kept(_GRANT, Grant).items()
        return {name: grant for name, grant in grants if grant.places.get(table) == person}

    def _issue(self, grant: Grant, key: str = "") -> str:
        key = key or new_key()
        self._store.keep(_GRANT, digest(key), grant)
        return key
