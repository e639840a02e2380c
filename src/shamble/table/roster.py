"""Characters who are kept between games."""

import time
from collections.abc import Collection, Sequence

from msgspec import Struct

from shamble.core.errors import InputError
from shamble.core.limits import MOST_PLAYERS
from shamble.core.ruleset import Character
from shamble.table.base import BaseTable
from shamble.table.store import Store

_KIND = "character"
_VERSION = 1


class _RosterRecord(Struct):
    game: str
    character: Character
    version: int = _VERSION
    kept_from: str = ""
    kept_at: float = 0


class RosterListing(Struct):
    """A kept character as it is listed, without the record that may hold its secrets."""

    id: str
    game: str
    name: str
    summary: str
    kept_from: str
    """The name of the game that they were kept from."""
    kept_at: float
    """This is 0, and `kept_from` empty, if neither was noted and that game has been deleted."""


def veterans(store: Store) -> list[RosterListing]:
    """Of those who share a name, the one who was kept last comes first."""
    games = {each.id: each for each in store.saved()}
    listed = []
    for name, kept in store.all_kept(_KIND, _RosterRecord).items():
        if not kept.kept_at and (game := games.get(name.rpartition("-")[0])):
            kept.kept_from, kept.kept_at = game.name, game.updated
        listed.append(_listed(name, kept))
    return sorted(listed, key=lambda each: (each.game, each.name.casefold(), -each.kept_at))


def survivors(table: BaseTable) -> dict[int, Character]:
    """The party's living characters, by figure."""
    return dict(table.ruleset.info.master.keep(table.world))


def keep(table: BaseTable, figures: Collection[int] | None) -> list[RosterListing]:
    """Keeping a figure again from the same game replaces what was kept of it."""
    living = survivors(table)
    if figures is not None and not living.keys() >= set(figures):
        raise InputError("Only the party's survivors can be kept.")
    game, title, now = table.ruleset.info.id, table.store.name(table.id), time.time()
    kept = {
        f"{table.id}-{figure}": _RosterRecord(game, character, kept_from=title, kept_at=now)
        for figure, character in living.items()
        if figures is None or figure in figures
    }
    for name, record in kept.items():
        table.store.keep(_KIND, name, record)
    return [_listed(*each) for each in kept.items()]


def retire(store: Store, veteran: str) -> None:
    store.discard(_KIND, veteran)


def characters_for(store: Store, game: str, party: Sequence[str]) -> list[Character]:
    if len(party) > MOST_PLAYERS:
        raise InputError(f"A party has room for {MOST_PLAYERS}, and that is {len(party)}.")
    characters = []
    for veteran in party:
        if not (kept := store.kept(_KIND, veteran, _RosterRecord)):
            raise InputError("One of those characters is no longer in the roster.")
        if kept.version > _VERSION:
            raise InputError(f"{kept.character.name} was kept by a newer Shamble.")
        if kept.game != game:
            raise InputError(f"{kept.character.name} is from {kept.game}, not {game}.")
        characters.append(kept.character)
    return characters


def _listed(name: str, kept: _RosterRecord) -> RosterListing:
    who = kept.character
    return RosterListing(name, kept.game, who.name, who.summary, kept.kept_from, kept.kept_at)
