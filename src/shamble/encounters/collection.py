"""The miniatures on someone's shelf."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, json
from msgspec.structs import replace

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
    # Set once the entry is stored, and the same however it is then edited or moved.
    id: Annotated[str, Meta(max_length=300)] = ""


COLUMNS = tuple(field for field in Entry.__struct_fields__ if field != "id")
"""The fields that an owner fills in."""

Collection: TypeAlias = Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)]


def owned(collection: Iterable[Entry], kind: Kind) -> int | None:
    """How many zombies or civilians there are, if the collection says."""
    counts = [entry.count for entry in collection if entry.kind == kind]
    return sum(counts) if counts else None


def identified(collection: Collection, earlier: Collection = ()) -> Collection:
    """Gives an id to each entry that has none: that of an `earlier` one of its name, if it is free.

    A new id is what a deck calls the group of an entry with none, so the same cards are picked.
    """
    taken = {entry.id for entry in collection}
    if "" not in taken:
        return collection
    vacant: defaultdict[str, deque[str]] = defaultdict(deque)
    for entry in earlier:
        if entry.id not in taken:
            vacant[entry.name].append(entry.id)
    renamed = _renamed(collection, [entry for entry in earlier if entry.id not in taken])
    taken.update(entry.id for entry in earlier)
    namesakes: Counter[str] = Counter()

    def unused(entry: Entry) -> str:
        if vacant[entry.name]:
            return vacant[entry.name].popleft()
        if entry.name in renamed:
            return renamed.pop(entry.name)
        name = entry.name if entry.kind == "figures" else f"{entry.kind}/{entry.name}"
        while (fresh := f"{name}/{namesakes[name]}") in taken:
            namesakes[name] += 1
        taken.add(fresh)
        return fresh

    return tuple(entry if entry.id else replace(entry, id=unused(entry)) for entry in collection)


def _renamed(collection: Collection, earlier: list[Entry]) -> dict[str, str]:
    """By its new name, the id of each entry that has gone and come back with only that changed."""
    names, old_names = {each.name for each in collection}, {each.name for each in earlier}
    gone: defaultdict[bytes, deque[str]] = defaultdict(deque)
    for entry in earlier:
        # An entry that is only a name has nothing else to be known by.
        if entry.name not in names and anonymous(entry) != Entry(entry.name):
            gone[_all_but_name(entry)].append(entry.id)
    new = (each for each in collection if not each.id and each.name not in old_names)
    return {each.name: ids.popleft() for each in new if (ids := gone[_all_but_name(each)])}


def _all_but_name(entry: Entry) -> bytes:
    return json.encode(replace(entry, name="", id=""), order="sorted")


def anonymous(entry: Entry) -> Entry:
    """A copy for use elsewhere, which isn't the stored entry."""
    return replace(entry, id="")


@cache
def starter_set() -> Collection:
    with packaged(files(__package__) / "starter.toml") as tables:
        entries: Collection = conform(tables["entries"], Collection)
    return entries
