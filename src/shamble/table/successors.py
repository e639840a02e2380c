"""Which game a table's people have gone on to. They are all at one game at a time."""

from contextlib import suppress

from shamble.core.errors import IllegalMoveError
from shamble.table.database import VersionedRecord
from shamble.table.messages import TableMoved
from shamble.table.store import MissingGameError, Store

_KIND = "successor"


class _Successor(VersionedRecord):
    table: str


def successor_of(store: Store, table_id: str) -> TableMoved | None:
    """None if the people are still at this game."""
    successor = store.kept(_KIND, table_id, _Successor)
    if successor and successor.table != table_id:
        with suppress(MissingGameError):
            return TableMoved(successor.table, store.name(successor.table))
    return None


def refuse_if_left(store: Store, table_id: str) -> None:
    """A game that its people have left can only be looked at, so that they never split up."""
    if moved := successor_of(store, table_id):
        raise IllegalMoveError(f"The table has gone on to {moved.name}.")


def current_game(store: Store, table_id: str) -> str:
    moved = successor_of(store, table_id)
    return moved.table if moved else table_id


def move(store: Store, current: str, target: str) -> set[str]:
    """Point every game that these people have played at the target, and give all those games."""
    kept = store.all_kept(_KIND, _Successor).items()
    games = {current, target, *(name for name, each in kept if each.table == current)}
    store.keep_all(_KIND, dict.fromkeys(games, _Successor(target)))
    return games


def forget(store: Store, table_id: str) -> None:
    for name, each in store.all_kept(_KIND, _Successor).items():
        if table_id in (name, each.table):
            store.discard(_KIND, name)
