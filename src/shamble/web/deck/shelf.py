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
from shamble.table.cabinet import Cabinet, Shelf

Form: TypeAlias = Annotated[str, Meta(max_length=100)]
"""A page's name for one filling-in of a form. However often that is sent, it is taken once."""


class ShelfView(Struct):
    revision: int
    entries: Collection
    can_undo: bool


class Edit(Struct, forbid_unknown_fields=True):
    """Typed into the form. With no `entry` it is a new one, and with no `cells` a removal."""

    entry: Entry | None = None
    """As the form showed it."""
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


class Revision(Struct, forbid_unknown_fields=True):
    revision: int


@get("/collection", sync_to_thread=True)
def look(cabinet: NamedDependency[Cabinet]) -> ShelfView:
    return _view(cabinet.shelf())


@get("/starter")
async def starter() -> sheets.Reading:
    return sheets.Reading(list(starter_set()))


@post("/collection/edits", status_code=200, sync_to_thread=True)
def edit(cabinet: NamedDependency[Cabinet], data: JSONBody[Edit]) -> ShelfView:
    typed = () if data.cells is None else (sheets.typed(data.cells, data.stats),)
    if (seen := data.entry) is None:
        return _view(cabinet.restock(lambda shelf: (*shelf.entries, *typed), None, data.form))

    def edited(entry: Entry) -> Collection:
        if entry != seen:
            raise InputError(f"{seen.name} has changed on another screen. Open it again.")
        return tuple(replace(each, id=entry.id) for each in typed)

    return _change_one(cabinet, seen.id, edited)


@post("/collection/counts", status_code=200, sync_to_thread=True)
def recount(cabinet: NamedDependency[Cabinet], data: JSONBody[Recount]) -> ShelfView:
    def recounted(entry: Entry) -> Collection:
        if entry.count + data.by > MOST_FIGURES:
            raise InputError(f"An entry holds at most {MOST_FIGURES:,} figures.")
        return (replace(entry, count=max(0, entry.count + data.by)),)

    return _change_one(cabinet, data.id, recounted)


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
        chosen = json.decode(choices, type=sheets.Choices)
    except (DecodeError, RecursionError) as error:
        raise InputError(str(error), ("choices",)) from None
    return sheets.preview(body, name, chosen)


@post(
    "/collection/imports",
    status_code=200,
    sync_to_thread=True,
    request_max_body_size=4 * LARGEST_SHEET,
)
def take_in(cabinet: NamedDependency[Cabinet], data: JSONBody[Import]) -> ShelfView:
    def change(shelf: Shelf) -> Collection:
        kept = shelf.entries if data.how == "add" else ()
        return (*kept, *map(anonymous, data.entries))

    return _view(cabinet.restock(change, data.revision, data.form))


@post("/collection/undo", status_code=200, sync_to_thread=True)
def undo(cabinet: NamedDependency[Cabinet], data: JSONBody[Revision]) -> ShelfView:
    return _view(cabinet.undo_restock(data.revision))


@get("/collection.csv", sync_to_thread=True)
def export(cabinet: NamedDependency[Cabinet]) -> Response[bytes]:
    return Response(
        sheets.exported(cabinet.shelf().entries),
        media_type="text/csv",
        headers={"content-disposition": 'attachment; filename="collection.csv"'},
    )


@post("/photos", sync_to_thread=True, request_max_body_size=LARGEST_PHOTO)
def add_photo(
    pictures: NamedDependency[Pictures], body: RawBody, name: FromQuery[str] = "The photo"
) -> dict[str, str]:
    return {"photo": pictures.add(tidied(body, PHOTO_PIXELS, name))}


def _change_one(cabinet: Cabinet, id_: str, change: Callable[[Entry], Collection]) -> ShelfView:
    """Finds the entry by its id, since another screen may have moved it."""

    def changed(shelf: Shelf) -> Collection:
        for place, entry in enumerate(shelf.entries):
            if entry.id == id_:
                return (*shelf.entries[:place], *change(entry), *shelf.entries[place + 1 :])
        raise InputError("That figure has been removed on another screen.")

    return _view(cabinet.restock(changed, None))


def _view(shelf: Shelf) -> ShelfView:
    return ShelfView(shelf.revision, shelf.entries, bool(shelf.changes))


ROUTES = [look, starter, edit, recount, preview, take_in, undo, export, add_photo]
