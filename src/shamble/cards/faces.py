"""What is on the face of each card, as the template takes it."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from typing import TypeAlias

from msgspec import Struct

from shamble.cards import scenes, silhouettes
from shamble.cards.scenes import Suit
from shamble.core.conform import one_line
from shamble.core.errors import InputError
from shamble.core.limits import MAP_PIXELS
from shamble.core.names import capital, counted
from shamble.encounters.deck import Card
from shamble.encounters.rules import TIMES, Rules, modifiers_for
from shamble.pictures import can_decode, name_of, png_of, size_of, tidied

Photos: TypeAlias = Callable[[str], bytes]
"""Reads an entry's photo, or raises `InputError` or `OSError`."""

# This gives a card's picture over 300 pixels to the inch.
_PHOTO_PIXELS = 720
_BLUR_PIXELS = 48
# The photo overlaps the frame, or the blur would fade out at the edges.
_BLUR = """<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48">
<filter id="blur" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
<feGaussianBlur stdDeviation="4"/></filter>
<image x="-8" y="-8" width="64" height="64" preserveAspectRatio="none" filter="url(#blur)"
 href="data:;base64,{}"/></svg>"""


class FacePicture(Struct, frozen=True):
    """Two layers, by their files' names. The front one is never cropped by much."""

    front: str
    behind: str
    photo_aspect: float | None = None


class Face(Struct, frozen=True, tag="card"):
    name: str
    label: str
    tags: str
    colours: tuple[str, ...]
    picture: FacePicture
    rep: int | None
    facts: list[tuple[str, str]]
    notes: str
    roll: str
    """The die, or the prerolled number. Empty on a figure card."""
    sides: int
    instruction: str


class Reference(Struct, frozen=True, tag="reference"):
    name: str
    times: list[str]
    areas: list[tuple[str, list[tuple[str, str]]]]
    """Each area's modifiers for zombies and for civilians, at each time."""


class FaceBuilder:
    """Makes faces, and gathers the files that they show and what went wrong with any."""

    def __init__(self, cards: Iterable[Card], photos: Photos, low_ink: bool) -> None:
        self.warnings: list[str] = []
        horde = scenes.foreground(silhouettes.horde(many=True), "civilians", low_ink)
        self.files = {"horde.svg": horde}
        self._low_ink = low_ink
        names = list({card.entry.photo for card in cards} - {""})
        # Threads help only with decoding, and the browser has neither.
        if can_decode():
            with ThreadPoolExecutor(4) as pool:
                prepared = list(pool.map(partial(self._prepare, photos, _PHOTO_PIXELS), names))
        else:
            prepared = [self._prepare(photos, MAP_PIXELS, name) for name in names]
        self._photos = dict(zip(names, prepared, strict=True))

    def face(self, card: Card) -> Face:
        entry = card.entry
        suit: Suit = (entry.side or "figures") if card.kind == "figures" else card.kind
        facts = [("Weapons", ", ".join(entry.weapons)), ("Skills", ", ".join(entry.skills))]
        facts += entry.stats.items()
        return Face(
            name=one_line(card.name),
            label=_label(card),
            tags=one_line(", ".join(entry.tags)),
            colours=scenes.COLOURS[suit][:3],
            picture=self._photo(card) or self._silhouette(card, suit),
            rep=entry.rep,
            facts=[(one_line(label), one_line(text)) for label, text in facts if text],
            notes=one_line(entry.notes),
            roll="" if card.kind == "figures" else card.dice or str(card.number),
            sides=card.sides,
            instruction=_instruction(card),
        )

    def _photo(self, card: Card) -> FacePicture | None:
        if not isinstance(photo := self._photos.get(card.entry.photo), str):
            return photo
        warning = f"{one_line(card.name)}: its photo is left out. {photo}"
        if warning not in self.warnings:
            self.warnings.append(warning)
        return None

    def _prepare(self, photos: Photos, longest_side: int, name: str) -> FacePicture | str:
        """Lays the photo over a blur of itself, or says why it can't be read."""
        try:
            photo = tidied(photos(name), longest_side, where=name)
        except InputError as error:
            return str(error)
        except OSError as error:
            return f"{name}: can't be read: {error.strerror}"
        blur = png_of(_BLUR.format(b64encode(photo).decode()), _BLUR_PIXELS)
        self.files |= {name_of(each): each for each in (photo, blur)}
        width, height = size_of(photo)
        return FacePicture(name_of(photo), name_of(blur), width / height)

    def _silhouette(self, card: Card, suit: Suit) -> FacePicture:
        entry = card.entry
        count, words = card.sides or card.number or entry.count, " ".join((entry.name, *entry.tags))
        figures = scenes.cast(suit, count, entry.weapons, words)
        drawing = scenes.foreground(figures, suit, self._low_ink)
        picture = FacePicture(f"{sha256(drawing).hexdigest()}.svg", f"{suit}.svg")
        self.files[picture.front] = drawing
        self.files[picture.behind] = scenes.skyline(suit)
        return picture


def reference(rules: Rules) -> Reference:
    def row(area: str) -> list[tuple[str, str]]:
        modifiers = (modifiers_for(area, time, rules) for time in TIMES)
        return [(f"Z{each.zombies:+}", f"C{each.civilians:+}") for each in modifiers]

    areas = [(capital(area), row(area)) for area in rules.areas]
    return Reference("Modifiers", [capital(time) for time in TIMES], areas)


def _label(card: Card) -> str:
    if card.kind != "figures":
        return "The dead" if card.kind == "zombies" else "Unarmed"
    figures = counted(card.entry.count, "figure")
    return f"{card.entry.side} \N{MIDDLE DOT} {figures}" if card.entry.side else figures


def _instruction(card: Card) -> str:
    if card.kind == "figures":
        return ""
    start = f"Roll {card.dice}" if card.dice else f"Take {card.number}"
    return f"{start} and add the {card.kind[0].upper()} modifier. Place that many {card.kind}."
