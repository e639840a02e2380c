"""The journal's notes and photos, and its two files. The files tell only what everyone knows."""

import asyncio
import re

from litestar import Response, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody, RawBody
from msgspec import Struct
from msgspec.structs import replace

from shamble.cards.journal import journal_html, journal_pdf
from shamble.cards.typeset import Paper
from shamble.core.conform import one_line
from shamble.core.errors import ConflictError, InputError
from shamble.core.limits import JOURNAL_PIXELS, LARGEST_PHOTO
from shamble.pictures import Pictures, tidied
from shamble.table.campaign_store import Note, Photo, SavedCampaign
from shamble.table.store import Store
from shamble.web.asking import Asking
from shamble.web.campaigns.changes import Changes
from shamble.web.campaigns.reading import opened
from shamble.web.printouts import pdf_response
from shamble.web.services import attachment


class Writing(Struct, forbid_unknown_fields=True):
    note: Note
    was: Note = Note()
    """The note that it was written over."""


@post("/photos", sync_to_thread=True, request_max_body_size=LARGEST_PHOTO)
def add_journal_photo(
    pictures: NamedDependency[Pictures], body: RawBody, name: FromQuery[str] = "The photo"
) -> Photo:
    return Photo(pictures.add(tidied(body, JOURNAL_PIXELS, name)))


@put("/{campaign_id:str}/notes/{entry:int}", status_code=204)
async def write_note(
    pictures: NamedDependency[Pictures],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
    entry: FromPath[int],
    data: JSONBody[Writing],
) -> None:
    note = _tidy(data.note)

    def change(saved: SavedCampaign) -> SavedCampaign:
        if not 0 <= entry < len(saved.campaign.journal):
            raise InputError("The journal has no such entry.")
        if (old := saved.notes.get(entry, Note())) not in (data.was, note):
            raise ConflictError("This note has been changed on another screen.")
        if (
            {each.name for each in note.photos}
            - {each.name for each in old.photos}
            - pictures.names()
        ):
            raise InputError("One of those photos is no longer here. Add it again.")
        others = {number: each for number, each in saved.notes.items() if number != entry}
        return replace(saved, notes=others if note == Note() else others | {entry: note})

    await changes.make(campaign_id, None, change)


@get("/{campaign_id:str}/journal.html")
async def journal_page(
    request: Asking,
    store: NamedDependency[Store],
    pictures: NamedDependency[Pictures],
    campaign_id: FromPath[str],
) -> Response[bytes]:
    saved = await asyncio.to_thread(opened, store, campaign_id, request.user)
    html = await asyncio.to_thread(journal_html, saved, pictures)
    return attachment(html.encode(), f"{saved.name}.html", "text/html")


@get("/{campaign_id:str}/journal.pdf")
async def journal_book(
    request: Asking,
    store: NamedDependency[Store],
    pictures: NamedDependency[Pictures],
    campaign_id: FromPath[str],
    paper: FromQuery[Paper] = "a4",
) -> Response[bytes]:
    saved = await asyncio.to_thread(opened, store, campaign_id, request.user)
    return pdf_response(await asyncio.to_thread(journal_pdf, saved, pictures, paper), saved.name)


def _tidy(note: Note) -> Note:
    """Each line of the text is a paragraph."""
    text = "\n".join(map(one_line, note.text.splitlines()))
    photos = {each.name: Photo(each.name, one_line(each.caption)) for each in note.photos}
    return Note(re.sub(r"\n{3,}", "\n\n", text).strip(), tuple(photos.values()))


ROUTES = [add_journal_photo, write_note, journal_page, journal_book]
