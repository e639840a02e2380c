"""The collection: adding to it, editing it, and taking it in and out as a spreadsheet."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, JSONBody, RawBody
from msgspec import DecodeError, Meta, Struct, json
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_PHOTO, LARGEST_SHEET, MOST_FIGURES, PHOTO_PIXELS
from shamble.encounters import sheets
from shamble.encounters.collection import Collection, Entry, anonymous, starter_set
from shamble.pictures import Pictures, tidied
from shamble.table.deck_store import CollectionRecord, DeckStore

Form: TypeAlias = Annotated[str, Meta(max_length=100)]
"""An id for one submission of a form. However often it is sent, it is applied only once."""


class CollectionView(Struct):
    revision: int
    entries: Collection
    can_undo: bool


class Edit(Struct, forbid_unknown_fields=True):
    """An edit from the form. With no `entry` it adds one, and with no `cells` it removes one."""

    entry: Entry | None = None
    """The entry as the form showed it, so that a change on another screen is noticed."""
    cells: dict[str, str] | None = None
    stats: dict[str, str] = {}
    form: Form = ""


class Recount(Struct, forbid_unknown_fields=True):
    id: str
    by: int


class Import(Struct, forbid_unknown_fields=True):
    revision: int
    entries: Collection
    how: Literal["add", "replace"]
    form: Form = ""


class CollectionUndo(Struct, forbid_unknown_fields=True):
    revision: int


@get("/collection", sync_to_thread=True)
def read_collection(deck_store: NamedDependency[DeckStore]) -> CollectionView:
    return _view(deck_store.collection())


@get("/starter")
async def starter() -> sheets.Reading:
    return sheets.Reading(list(starter_set()))


@post("/collection/edits", status_code=200, sync_to_thread=True)
def edit(deck_store: NamedDependency[DeckStore], data: JSONBody[Edit]) -> CollectionView:
    typed = () if data.cells is None else (sheets.typed(data.cells, data.stats),)
    if (seen := data.entry) is None:
        return _view(
            deck_store.change_collection(lambda record: (*record.entries, *typed), None, data.form)
        )

    def edited(entry: Entry) -> Collection:
        if entry != seen:
            raise InputError(f"{seen.name} has changed on another screen. Open it again.")
        return tuple(replace(each, id=entry.id) for each in typed)

    return _change_one(deck_store, seen.id, edited)


@post("/collection/counts", status_code=200, sync_to_thread=True)
def recount(deck_store: NamedDependency[DeckStore], data: JSONBody[Recount]) -> CollectionView:
    def recounted(entry: Entry) -> Collection:
        if entry.count + data.by > MOST_FIGURES:
            raise InputError(f"An entry holds at most {MOST_FIGURES:,} figures.")
        return (replace(entry, count=max(0, entry.count + data.by)),)

    return _change_one(deck_store, data.id, recounted)


@post(
    "/readings",
    status_code=200,
    sync_to_thread=True,
    request_max_body_size=2 * LARGEST_SHEET,
)
def preview(
    body: RawBody, name: FromQuery[str] = "", choices: FromQuery[str] = "{}"
) -> sheets.Reading:
    """The body is the file, so the `choices` come as JSON in the query."""
    try:
        chosen = json.decode(choices, type=sheets.ReadingChoices)
    except (DecodeError, RecursionError) as error:
        raise InputError(str(error), ("choices",)) from None
    return sheets.preview(body, name, chosen)


@post(
    "/collection/imports",
    status_code=200,
    sync_to_thread=True,
    request_max_body_size=4 * LARGEST_SHEET,
)
def import_entries(
    deck_store: NamedDependency[DeckStore], data: JSONBody[Import]
) -> CollectionView:
    def change(record: CollectionRecord) -> Collection:
        kept = record.entries if data.how == "add" else ()
        return (*kept, *map(anonymous, data.entries))

    return _view(deck_store.change_collection(change, data.revision, data.form))


@post("/collection/undo", status_code=200, sync_to_thread=True)
def undo(deck_store: NamedDependency[DeckStore], data: JSONBody[CollectionUndo]) -> CollectionView:
    return _view(deck_store.undo_collection_change(data.revision))


@get("/collection.csv", sync_to_thread=True)
def export(deck_store: NamedDependency[DeckStore]) -> Response[bytes]:
    return Response(
        sheets.exported(deck_store.collection().entries),
        media_type="text/csv",
        headers={"content-disposition": 'attachment; filename="collection.csv"'},
    )


@post("/photos", sync_to_thread=True, request_max_body_size=LARGEST_PHOTO)
def add_photo(
    pictures: NamedDependency[Pictures], body: RawBody, name: FromQuery[str] = "The photo"
) -> dict[str, str]:
    return {"photo": pictures.add(tidied(body, PHOTO_PIXELS, name))}


def _change_one(
    deck_store: DeckStore, id_: str, change: Callable[[Entry], Collection]
) -> CollectionView:
    """Finds the entry by its id, since another screen may have moved it."""

    def changed(record: CollectionRecord) -> Collection:
        for place, entry in enumerate(record.entries):
            if entry.id == id_:
                return (*record.entries[:place], *change(entry), *record.entries[place + 1 :])
        raise InputError("That figure has been removed on another screen.")

    return _view(deck_store.change_collection(changed, None))


def _view(record: CollectionRecord) -> CollectionView:
    return CollectionView(record.revision, record.entries, bool(record.changes))


ROUTES = [read_collection, starter, edit, recount, preview, import_entries, undo, export, add_photo]
