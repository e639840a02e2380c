"""The miniatures on someone's shelf."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from shamble.core.conform import conform
from shamble.core.documents import packaged
from shamble.core.limits import MOST_ENTRIES, MOST_FIGURES

Kind: TypeAlias = Literal["zombies", "civilians", "figures"]
Side: TypeAlias = Literal["friendly", "hostile"]
Weight: TypeAlias = Annotated[float, Meta(ge=0, le=1000)]
Words: TypeAlias = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=30)]


class Entry(Struct, frozen=True, omit_defaults=True):
    """So many zombies or civilians, or one figure card and the size of its group."""

    name: Annotated[str, Meta(min_length=1, max_length=200)]
    count: Annotated[int, Meta(ge=0, le=MOST_FIGURES)] = 1
    kind: Kind = "figures"
    rep: Annotated[int, Meta(ge=0, le=99)] | None = None
    weapons: Words = ()
    skills: Words = ()
    tags: Words = ()
    weight: Weight = 1.0
    side: Side | None = None
    # A name that `Pictures` knows, or a file beside the spreadsheet that the entry came from.
    photo: Annotated[str, Meta(max_length=500)] = ""
    notes: Annotated[str, Meta(max_length=2000)] = ""
    # The owner's other columns, by their headings.
    stats: dict[str, Annotated[str, Meta(max_length=2000)]] = {}


Collection: TypeAlias = Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)]


def owned(collection: Iterable[Entry], kind: Kind) -> int | None:
    """How many zombies or civilians there are, if the collection says."""
    counts = [entry.count for entry in collection if entry.kind == kind]
    return sum(counts) if counts else None


@cache
def starter_set() -> Collection:
    with packaged(files(__package__) / "starter.toml") as tables:
        entries: Collection = conform(tables["entries"], Collection)
    return entries
