"""The encounter deck for a home printer, for a print shop, and for Tabletop Simulator."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from math import ceil
from typing import Annotated, Literal, TypeAlias
from unicodedata import normalize
from zipfile import ZipFile

import msgspec
from msgspec import Meta, Struct

from shamble.cards.faces import Face, FaceBuilder, Photos, Reference, reference
from shamble.cards.imposition import ACROSS, BLEED, DOWN, SIZES, PageLayout, Pair, Size
from shamble.cards.typeset import PAPERS, Document, Paper, Printout, typeset
from shamble.core.errors import InputError
from shamble.encounters.deck import Card
from shamble.encounters.rules import Rules
from shamble.pictures import can_decode, opaque_png

Offset = Annotated[float, Meta(ge=-10, le=10)]
Form: TypeAlias = Literal["sheets", "shop-pdf", "shop-pictures", "simulator"]

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
_PIXELS_A_MILLIMETRE = 10
_MILLIMETRES_AN_INCH = 25.4
_SHOP_PIXELS_AN_INCH = 600
_LONGEST_FILE_NAME = 40


class PrintSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    paper: Paper = "a4"
    size: Size = "magic"
    backs: Literal["none", "long", "short"] = "none"
    """The edge that the printer turns the sheet over."""
    offset_x: Offset = 0.0
    """Millimetres to move the backs to the right, as their page is seen."""
    offset_y: Offset = 0.0
    """Millimetres to move the backs down."""
    bleed: Annotated[float, Meta(ge=0, le=10)] = 3.0
    """Millimetres of border beyond the cut, for a print shop."""
    low_ink: bool = False
    reference: bool = True
    """Add a card with the table of modifiers."""


class _Page(Struct):
    corners: list[Pair]
    faces: Sequence[Face | Reference] | None
    """None for a page of backs."""


def deck_pdf(
    cards: Sequence[Card], rules: Rules, settings: PrintSettings, photos: Photos
) -> Printout:
    """Any cards, nine to a page. With backs, each page of them follows its fronts."""
    builder = FaceBuilder(cards, photos, settings.low_ink)
    faces = _faces(builder, cards, rules, settings)
    layout = PageLayout(PAPERS[settings.paper], SIZES[settings.size])
    pages = []
    for first in range(0, len(faces), ACROSS * DOWN):
        fronts = faces[first : first + ACROSS * DOWN]
        pages.append(_Page(layout.fronts(len(fronts)), fronts))
        if settings.backs != "none":
            offset = (settings.offset_x, settings.offset_y)
            pages.append(_Page(layout.backs(len(fronts), settings.backs, offset), None))
    data = {
        "paper": layout.paper,
        "card": layout.card,
        "bleed": BLEED,
        "marks": layout.cut_marks(),
        "pages": pages,
        "low_ink": settings.low_ink,
        "turn_backs": settings.backs == "short",
    }
    with typeset("deck", data, builder.files) as document:
        return Printout(document.pdf(), _warnings(builder, document, faces))


def shop_pdf(
    cards: Sequence[Card], rules: Rules, settings: PrintSettings, photos: Photos
) -> Printout:
    """A page for each card, with bleed. The back follows each if `backs` are on, or else all."""
    builder = FaceBuilder(cards, photos, settings.low_ink)
    faces = _faces(builder, cards, rules, settings)
    paired = [side for face in faces for side in (face, None)]
    sides = [*faces, None] if settings.backs == "none" else paired
    data = _singles(sides, settings, settings.bleed, as_pictures=False)
    with typeset("singles", data, builder.files) as document:
        return Printout(document.pdf(), _warnings(builder, document, faces))


def shop_zip(
    cards: Sequence[Card], rules: Rules, settings: PrintSettings, photos: Photos
) -> Printout:
    """A zip of a picture for each card, copies included, and one of the back, all with bleed."""
    builder = FaceBuilder(cards, photos, settings.low_ink)
    faces = _faces(builder, cards, rules, settings)
    distinct = {msgspec.json.encode(face): face for face in faces}
    data = _singles([*distinct.values(), None], settings, settings.bleed, as_pictures=True)
    with typeset("singles", data, builder.files) as document:
        # Shops refuse a picture with transparency, and take its size from its stated resolution.
        drawn = document.pngs(_SHOP_PIXELS_AN_INCH)
        *fronts, back = (opaque_png(each, _SHOP_PIXELS_AN_INCH) for each in drawn)
        warnings = _warnings(builder, document, faces)
    pictures, zipped = dict(zip(distinct, fronts, strict=True)), BytesIO()
    with ZipFile(zipped, "w") as archive:
        archive.writestr("back.png", back)
        for number, face in enumerate(faces, 1):
            words = re.findall(r"[a-z\d]+", _unaccented(face.name)[:_LONGEST_FILE_NAME].lower())
            name = "-".join((f"{number:03}", *words))
            archive.writestr(f"fronts/{name}.png", pictures[msgspec.json.encode(face)])
    return Printout(zipped.getvalue(), warnings)


def tabletop_zip(
    cards: Sequence[Card], rules: Rules, settings: PrintSettings, photos: Photos
) -> Printout:
    """A zip of the sheets of faces, each named for the numbers to import it with, and the back.

    The reference card is a picture of its own, so that it isn't shuffled in.
    """
    if not can_decode():
        raise InputError("Sheets for Tabletop Simulator need the installed Shamble.")
    builder = FaceBuilder(cards, photos, settings.low_ink)
    faces = _faces(builder, cards, rules, settings)
    data = _singles([*faces, None], settings, bleed=0, as_pictures=True)
    with typeset("singles", data, builder.files) as document:
        *fronts, back = document.pngs(_PIXELS_A_MILLIMETRE * _MILLIMETRES_AN_INCH)
        warnings = _warnings(builder, document, faces)
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        archive.writestr("back.png", back)
        if settings.reference:
            archive.writestr("reference.png", fronts.pop())
        most = _MOST_COLUMNS * _MOST_ROWS - 1
        for number, first in enumerate(range(0, len(fronts), most), 1):
            name, sheet = _sheet(fronts[first : first + most], back)
            archive.writestr(f"faces-{number}-{name}.jpg", sheet)
    return Printout(zipped.getvalue(), warnings)


MAKERS: dict[Form, Callable[[Sequence[Card], Rules, PrintSettings, Photos], Printout]] = {
    "sheets": deck_pdf,
    "shop-pdf": shop_pdf,
    "shop-pictures": shop_zip,
    "simulator": tabletop_zip,
}


def new_cards(cards: Iterable[Card], printed: Iterable[Card]) -> list[Card]:
    """Those that `printed` lacks. A third copy of a card that was printed twice is new."""
    spare = Counter(map(_likeness, printed))
    new = []
    for card in cards:
        spare[_likeness(card)] -= 1
        if spare[_likeness(card)] < 0:
            new.append(card)
    return new


def _likeness(card: Card) -> bytes:
    """A key that is equal for cards that look the same in print."""
    entry = msgspec.structs.replace(card.entry, weight=1.0, id="")
    return msgspec.json.encode((entry, card.sides, card.number), order="sorted")


def _faces(
    builder: FaceBuilder, cards: Sequence[Card], rules: Rules, settings: PrintSettings
) -> list[Face | Reference]:
    if not cards and not settings.reference:
        raise InputError("There are no cards to print.")
    return [*map(builder.face, cards), *([reference(rules)] if settings.reference else [])]


def _singles(
    sides: Sequence[Face | Reference | None],
    settings: PrintSettings,
    bleed: float,
    as_pictures: bool,
) -> dict[str, object]:
    """The data for a page to each side. None stands for the back."""
    layout = {"card": SIZES[settings.size], "bleed": bleed, "pictures": as_pictures}
    return {"sides": sides, "low_ink": settings.low_ink, **layout}


def _unaccented(name: str) -> str:
    return normalize("NFKD", name).encode("ascii", errors="ignore").decode()


def _warnings(builder: FaceBuilder, document: Document, faces: list[Face | Reference]) -> list[str]:
    return [
        *builder.warnings,
        *(f"{name}: its text is too long, and is cut short." for name in document.overflowing()),
        *document.font_warnings((face.name, face) for face in faces),
    ]


def _sheet(fronts: list[bytes], back: bytes) -> tuple[str, bytes]:
    """Cards edge to edge. The last slot is what Tabletop Simulator shows for a hidden card."""
    from PIL import Image

    slots = len(fronts) + 1
    # A square sheet gives each card the most pixels. The importer needs at least two cards each
    # way.
    columns = min(_MOST_COLUMNS, ceil((slots * _MOST_COLUMNS / _MOST_ROWS) ** 0.5))
    rows = max(2, ceil(slots / columns))
    width, height = Image.open(BytesIO(back)).size
    scale = min(1, _MOST_PIXELS / (columns * width), _MOST_PIXELS / (rows * height))
    width, height = int(width * scale), int(height * scale)
    sheet, written = Image.new("RGB", (columns * width, rows * height)), BytesIO()
    for slot, card in [*enumerate(fronts), (columns * rows - 1, back)]:
        image = Image.open(BytesIO(card)).convert("RGB").resize((width, height))
        sheet.paste(image, (slot % columns * width, slot // columns * height))
    sheet.save(written, "JPEG", quality=92, subsampling=0)
    return f"width-{columns}-height-{rows}-number-{len(fronts)}", written.getvalue()
