"""The collection: adding to it, editing it, and taking it in and out as a spreadsheet."""

from typing import Literal

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, JSONBody, RawBody
from msgspec import Struct

from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_PHOTO, LARGEST_SHEET, PHOTO_PIXELS
from shamble.encounters import sheets
from shamble.encounters.collection import Collection, starter_set
from shamble.pictures import Pictures, tidied
from shamble.table.cabinet import Cabinet, Shelf


class ShelfView(Struct):
    revision: int
    entries: Collection
    can_undo: bool


class Edit(Struct, forbid_unknown_fields=True):
    """Typed into the form. With no `place` it is a new entry, and with no `cells` a removal."""

    revision: int
    place: int | None = None
    cells: dict[str, str] | None = None
    stats: dict[str, str] = {}


class Import(Struct, forbid_unknown_fields=True):
    revision: int
    entries: Collection
    how: Literal["add", "replace"]


class Revision(Struct, forbid_unknown_fields=True):
    revision: int


@get("/collection", sync_to_thread=True)
def look(cabinet: NamedDependency[Cabinet]) -> ShelfView:
    return _view(cabinet.shelf())


@get("/starter")
async def starter() -> sheets.Reading:
    return sheets.Reading(list(starter_set()), [])


@post("/collection/edits", status_code=200, sync_to_thread=True)
def edit(cabinet: NamedDependency[Cabinet], data: JSONBody[Edit]) -> ShelfView:
    new = () if data.cells is None else (sheets.typed(data.cells, data.stats),)

    def change(shelf: Shelf) -> Collection:
        if data.place is None:
            return (*shelf.entries, *new)
        if data.place not in range(len(shelf.entries)):
            raise InputError("There is no such entry.")
        return (*shelf.entries[: data.place], *new, *shelf.entries[data.place + 1 :])

    return _view(cabinet.restock(change, None if data.place is None else data.revision))


@post(
    "/readings",
    status_code=200,
    sync_to_thread=True,
    request_max_body_size=2 * LARGEST_SHEET,
)
def preview(body: RawBody, name: FromQuery[str] = "") -> sheets.Reading:
    return sheets.read(body, name)


@post(
    "/collection/imports",
    status_code=200,
    sync_to_thread=True,
    request_max_body_size=4 * LARGEST_SHEET,
)
def take_in(cabinet: NamedDependency[Cabinet], data: JSONBody[Import]) -> ShelfView:
    def change(shelf: Shelf) -> Collection:
        return (*shelf.entries, *data.entries) if data.how == "add" else data.entries

    return _view(cabinet.restock(change, data.revision))


@post("/collection/undo", status_code=200, sync_to_thread=True)
def undo(cabinet: NamedDependency[Cabinet], data: JSONBody[Revision]) -> ShelfView:
    return _view(cabinet.restock(lambda shelf: shelf.before or (), data.revision))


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


def _view(shelf: Shelf) -> ShelfView:
    return ShelfView(shelf.revision, shelf.entries, shelf.before is not None)


ROUTES = [look, starter, edit, preview, take_in, undo, export, add_photo]
