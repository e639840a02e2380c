"""A campaign's journal, as one page that needs no other file, and as a PDF.

Both are meant to be published, so they are made from the public view.
"""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from mimetypes import guess_type

from msgspec import Struct
from msgspec.structs import replace

from shamble import campaigns
from shamble.campaigns import CampaignView, Entry, Grave, Member
from shamble.cards import scenes
from shamble.cards.character import portrait
from shamble.cards.region import region_svg
from shamble.cards.typeset import PAPERS, Paper, Printout, typeset
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.names import counted
from shamble.pictures import Pictures, is_picture
from shamble.table.campaign_store import Note, Photo, SavedCampaign

_GRAVE = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
<path d="M0 0h40v40H0z" fill="#d9d2c1"/>
<path d="M0 40v-6q6-3 12-3V17a8 8 0 0 1 16 0v14q6 0 12 3v6z" fill="#4b4640"/>
<path d="M20 15v12m-4-8h8" stroke="#d9d2c1" stroke-width="2"/>
</svg>"""


class _Passage(Struct):
    entry: Entry
    note: list[str]
    """Its paragraphs."""
    photos: list[Photo]


class _Likeness(Struct):
    name: str
    picture: str
    lines: list[str]


class _Journal(Struct):
    """Pictures are named here, and their contents are apart."""

    name: str
    game: str
    credit: str
    verdict: str
    tallies: list[tuple[str, str]]
    passages: list[_Passage]
    living: list[_Likeness]
    dead: list[_Likeness]


def journal_html(saved: SavedCampaign, pictures: Pictures) -> str:
    # Only this page needs Jinja, so start-up doesn't wait for it.
    from jinja2 import StrictUndefined, Template

    journal, art = _compose(saved, pictures)

    def embedded(name: str) -> str:
        return f"data:{guess_type(name)[0]};base64,{b64encode(art[name]).decode()}"

    source = (files(__package__) / "templates" / "journal.html").read_text("utf-8")
    template: Template = Template(
        source, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return template.render(journal=journal, embedded=embedded)


def journal_pdf(saved: SavedCampaign, pictures: Pictures, paper: Paper = "a4") -> Printout:
    journal, art = _compose(saved, pictures)
    with typeset("journal", {"paper": PAPERS[paper], "journal": journal}, art) as document:
        return Printout(document.pdf(), document.font_warnings([(journal.name, journal)]))


def _compose(saved: SavedCampaign, pictures: Pictures) -> tuple[_Journal, dict[str, bytes]]:
    view, info = campaigns.view(saved.campaign), catalogue.game(saved.game).info
    street = scenes.street(horde=info.words.undead)
    art = {"region.svg": region_svg(view), "street.svg": street, "grave.svg": _GRAVE}

    def found(name: str) -> str:
        """The name, or nothing if that picture is missing or spoilt."""
        with suppress(InputError):
            if is_picture(content := pictures.read(name)):
                art[name] = content
        return name if name in art else ""

    def passage(entry: Entry, note: Note) -> _Passage:
        photos = [each for each in note.photos if found(each.name)]
        return _Passage(entry, list(filter(None, note.text.splitlines())), photos)

    def living(member: Member) -> _Likeness:
        if not (picture := found(member.counter.photo)):
            art[picture := f"{member.id}.svg"] = _in_a_square(portrait(member.sheet))
        lines = [member.sheet.summary, _record(member)]
        return _Likeness(member.counter.name, picture, lines)

    def dead(grave: Grave) -> _Likeness:
        day = f"day\N{NO-BREAK SPACE}{grave.day}"
        lines = [f"{grave.fate}. {grave.place}, {day}.", _record(grave)]
        return _Likeness(grave.name, found(grave.counter.photo) or "grave.svg", lines)

    journal = _Journal(
        name=saved.name,
        game=info.title,
        credit=info.credit,
        verdict=view.over.reason if view.over else f"Day {view.day}, and still on the road.",
        tallies=_tallies(view),
        passages=[passage(*each) for each in _run_together(view.journal, saved.notes)],
        living=list(map(living, view.party)),
        dead=list(map(dead, view.dead)),
    )
    return journal, art


def _run_together(entries: list[Entry], notes: dict[int, Note]) -> Iterator[tuple[Entry, Note]]:
    """The days before an outing open its passage, unless they have a note of their own."""
    lead: tuple[str, ...] = ()
    for number, entry in enumerate(entries):
        lines = (*lead, *entry.lines, *(each.text for each in entry.secrets))
        if entry.kind == "days" and number not in notes and number + 1 < len(entries):
            lead = lines
        else:
            lead = ()
            yield replace(entry, lines=lines, secrets=()), notes.get(number, Note())


def _in_a_square(figure: bytes) -> bytes:
    """A silhouette's head and shoulders, as on a character's sheet."""
    return b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 38 38">
<path d="M0 0h38v38H0z" fill="#ffe2a8"/><svg x="-28" y="-2" width="84" height="53.4">%b</svg>
</svg>""" % (figure,)


def _record(person: Member | Grave) -> str:
    since = "the start" if person.since == 1 else f"day {person.since}"
    return f"From {since}, with {counted(person.kills, 'kill') if person.kills else 'no kills'}."


def _tallies(view: CampaignView) -> list[tuple[str, str]]:
    people: list[Member | Grave] = [*view.party, *view.dead]
    counts = {
        "Days": view.day,
        "Outings": sum(bool(each.result) for each in view.journal if each.kind != "end"),
        "Kills": sum(each.kills for each in people),
        "Alive": len(view.party),
        "Dead": len(view.dead),
    }
    return [(label, f"{count:,}") for label, count in counts.items()]
