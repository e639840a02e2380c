"""Characters who are kept between games."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from shamble.core.errors import InputError
from shamble.core.ruleset import Character
from shamble.table.ledger import Ledger
from shamble.table.steps import master_of
from shamble.table.store import Store

_KIND = "character"
_VERSION = 1


class _Kept(Struct):
    game: str
    character: Character
    version: int = _VERSION


class Veteran(Struct):
    """A kept character as it is listed, without the record that may hold its secrets."""

    id: str
    game: str
    name: str
    summary: str


def veterans(store: Store) -> list[Veteran]:
    listed = [_listed(*each) for each in store.all_kept(_KIND, _Kept).items()]
    return sorted(listed, key=lambda each: (each.game, each.name.casefold()))


def survivors(ledger: Ledger) -> dict[int, Character]:
    """By figure."""
    return dict(master_of(ledger.ruleset).keep(ledger.world))


def keep(ledger: Ledger, figures: Collection[int] | None) -> list[Veteran]:
    """Keeping a figure again from the same game replaces what was kept of it."""
    living = survivors(ledger)
    if figures is not None and not living.keys() >= set(figures):
        raise InputError("Only the party's survivors can be kept.")
    kept = {
        f"{ledger.id}-{figure}": _Kept(ledger.ruleset.info.id, character)
        for figure, character in living.items()
        if figures is None or figure in figures
    }
    for name, record in kept.items():
        ledger.store.keep(_KIND, name, record)
    return [_listed(*each) for each in kept.items()]


def retire(store: Store, veteran: str) -> None:
    store.discard(_KIND, veteran)


def muster(store: Store, game: str, party: Sequence[str]) -> list[Character]:
    characters = []
    for veteran in party:
        if not (kept := store.kept(_KIND, veteran, _Kept)):
            raise InputError("One of those characters is no longer in the roster.")
        if kept.version > _VERSION:
            raise InputError(f"{kept.character.name} was kept by a newer Shamble.")
        if kept.game != game:
            raise InputError(f"{kept.character.name} is from {kept.game}, not {game}.")
        characters.append(kept.character)
    return characters


def _listed(name: str, kept: _Kept) -> Veteran:
    return Veteran(name, kept.game, kept.character.name, kept.character.summary)
