"""The flags that choose a deck, which most of the `deck` commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from shamble.cli.data import data_folder, store_in
from shamble.cli.deck_file import FileChoices, file_choices, read_collection
from shamble.cli.flags import Data, Rule, RulesFile, Seed, sides_of, with_flags_of, with_house_rules
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.names import look_up
from shamble.core.options import amend
from shamble.core.referee import seed_or_fresh
from shamble.encounters.collection import Collection, starter_set
from shamble.encounters.deck import Deck, seeded
from shamble.encounters.rules import Rules, Setting

if TYPE_CHECKING:
    from shamble.table.deck_store import DeckStore

_USUAL = Setting()


class ChosenDeck(NamedTuple):
    deck: Deck
    collection: Collection
    rules: Rules
    seed: int
    file: Path | None
    data: Path

    @property
    def source(self) -> str:
        return str(self.file or ("your collection" if self.collection else "the starter set"))


@with_flags_of(file_choices)
def _chosen_deck(
    choices: FileChoices,
    context: typer.Context,
    day: Annotated[int, typer.Option(help="Days since the outbreak.")] = _USUAL.day,
    area: Annotated[str, typer.Option(help="rural, suburban or urban.")] = _USUAL.area,
    time: Annotated[str, typer.Option(help="day, evening or night.")] = _USUAL.time,
    collection: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="By default the stored one, or else the starter set."),
    ] = None,
    tilt: Annotated[
        list[str] | None,
        typer.Option(metavar="TAG=TIMES", help="Multiply a tag's weight. Repeatable."),
    ] = None,
    seed: Seed = None,
    rule: Rule = None,
    rules_file: RulesFile = None,
    data: Data = None,
) -> ChosenDeck:
    rules = deck_rules(rules_file, rule)
    tilts = dict(sides_of(each, "--tilt", "3") for each in tilt or ())
    setting = conform({"day": day, "area": area, "time": time, "tilt": tilts}, Setting)
    if choices != FileChoices() and not collection:
        raise InputError("Those flags say how to read a file, so name one with --collection.")
    folder, seed = data_folder(context, data), seed_or_fresh(seed)
    entries = read_collection(collection, choices) if collection else _stored(folder)
    for tag in tilts:
        _check_tag(tag, entries or starter_set())
    return ChosenDeck(
        seeded(entries, setting, rules, seed), entries, rules, seed, collection, folder
    )


with_deck_flags = with_flags_of(_chosen_deck)


def deck_rules(file: Path | None, settings: list[str] | None) -> Rules:
    return with_house_rules(Rules(), amend, "deck", file, settings)


def _check_tag(tag: str, entries: Collection) -> None:
    if not (tags := sorted({each for entry in entries for each in entry.tags})):
        raise InputError("no card in the collection has a tag", ("tilt",))
    look_up(tag, tags, "tag", ("tilt",))


def _stored(folder: Path) -> Collection:
    if not folder.exists():
        return ()
    with deck_store_in(folder) as deck_store:
        return deck_store.collection().entries


@contextmanager
def deck_store_in(folder: Path) -> Iterator["DeckStore"]:
    # Other commands needn't wait for the store to be imported.
    from shamble.table.deck_store import DeckStore

    with store_in(folder) as store:
        yield DeckStore(store)
