"""Choosing fonts for the text that typst would otherwise print wrongly, and in silence.

typst takes the first font that has any part of a character. A woman zombie, which is the emoji of
a zombie joined to a female sign, comes out as the sign alone, and Hindi may be set in a font that
has its letters but can't join them. So HarfBuzz tries such text in each installed font first.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import uharfbuzz as hb
from msgspec import Struct

from shamble.cards.pieces import WORDS, Piece

if TYPE_CHECKING:
    from typst import FontInfo

_PREFERRED = ("Noto Sans {}", "Segoe UI", "Nirmala UI", "Leelawadee UI", "Geeza Pro", "DejaVu Sans")
# typst carries this one within itself, so there is no file to try.
_BUILT_IN = {"Arabic": "DejaVu Sans Mono"}
_REGULAR, _BOLD = 400, 700
# A sequence that a font draws as two emoji side by side is wider than this many of one.
_WIDEST_EMOJI = 1.5


class FontChoice(Struct, frozen=True):
    family: str | None = None
    """With no family, the text is printed as boxes."""
    has_bold: bool = False


class FontPlan(Struct):
    """What `fonts.typ` is to set in which font."""

    scripts: dict[str, FontChoice] = {}
    """The font for each script, keyed by a pattern that matches the script's words."""
    signs: dict[str, FontChoice] = {}
    """Emoji, and other characters that are made of several."""
    unprintable: set[str] = set()
    """The words and signs that no font can print."""
    others: set[str] = set()
    """The characters beyond ASCII that are left to typst."""


class _Face:
    def __init__(self, info: "FontInfo") -> None:
        self._face = hb.Face(hb.Blob.from_file_path(info.path), info.index)
        self._font = hb.Font(self._face)

    @cached_property
    def is_coloured(self) -> bool:
        return not {"CBDT", "COLR", "SVG ", "sbix"}.isdisjoint(self._face.table_tags)

    def has(self, text: str) -> bool:
        return all(self._font.get_nominal_glyph(ord(each)) for each in text)

    def joins(self, word: str) -> bool:
        """Whether it has rules for the word's script. Apple's fonts keep theirs in `morx`."""
        scripts = map(hb.ot_tag_to_script, self._face.get_table_script_tags("GSUB"))
        has_rules = _buffer(word).script in scripts or "morx" in self._face.table_tags
        return has_rules and not self._face.has_math_data

    def draws(self, piece: Piece) -> bool:
        """Whether it has the whole of a sign, and makes one picture of an emoji sequence."""
        if not self.has(piece.visible):
            return False
        sign = piece.text
        if not piece.is_emoji or len(sign.replace("\ufe0f", "")) == 1:
            return True
        (glyphs, width), (first, first_width) = self._shaped(sign), self._shaped(sign[0])
        is_keycap = sign.endswith("\u20e3")
        return glyphs != first and (is_keycap or width < _WIDEST_EMOJI * first_width)

    def _shaped(self, text: str) -> tuple[list[int], int]:
        buffer = _buffer(text)
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(self._font, buffer)
        width = sum(each.x_advance for each in buffer.glyph_positions)
        return [each.codepoint for each in buffer.glyph_infos], width


class _Family:
    """The two upright faces of a family that typst would pick for the templates."""

    def __init__(self, name: str, faces: Sequence["FontInfo"]) -> None:
        def nearest(weight: int) -> _Face:
            def distance(face: "FontInfo") -> tuple[bool, float, int]:
                return face.style != "normal", abs(face.stretch - 1), abs(face.weight - weight)

            return _Face(min(faces, key=distance))

        self.name, self.regular, self.bold = name, nearest(_REGULAR), nearest(_BOLD)


def plan(pieces: Iterable[Piece], installed: Iterable["FontInfo"]) -> FontPlan:
    made, words, signs = FontPlan(), defaultdict(list), []
    for piece in pieces:
        if piece.script:
            words[piece.script].append(piece)
        elif piece.is_emoji or (len(piece.text) > 1 and not piece.is_built_in):
            signs.append(piece)
        else:
            made.others.update(piece.text)
    families = _families(installed) if words or signs else []
    for script, used in words.items():
        made.scripts[WORDS[script]], lacking = _for_script(script, used, families)
        made.unprintable.update(word.text for word in lacking)
    families.sort(key=lambda family: (not family.regular.is_coloured, _rank(family.name, "")))
    # The longest come first, since the template takes the first that matches.
    for sign in sorted(signs, key=lambda sign: len(sign.text), reverse=True):
        family = next((each for each in families if each.regular.draws(sign)), None)
        made.signs[sign.text] = (
            FontChoice(family.name, family.bold.draws(sign)) if family else FontChoice()
        )
        if not family:
            made.unprintable.add(sign.text)
    return made


def _for_script(
    script: str, words: list[Piece], families: list[_Family]
) -> tuple[FontChoice, list[Piece]]:
    """The font that has the most of these words, and those that it lacks."""
    first, spellings = words[0].text, [word.visible for word in words]
    letters = set("".join(spellings))
    able = [each for each in families if each.regular.joins(first)]
    able.sort(key=lambda family: _rank(family.name, script))
    best = max(able, key=lambda family: sum(map(family.regular.has, letters)), default=None)
    if not (best and any(map(best.regular.has, spellings))):
        return FontChoice(built_in := _BUILT_IN.get(script), True), [] if built_in else words
    has_bold = best.bold.joins(first) and all(map(best.bold.has, spellings))
    lacking = [word for word in words if not best.regular.has(word.visible)]
    return FontChoice(best.name, has_bold), lacking


def _rank(family: str, script: str) -> tuple[int, bool, bool, str]:
    preferred = [each.format(script).strip() for each in _PREFERRED]
    place = preferred.index(family) if family in preferred else len(preferred)
    return place, script not in family, "Sans" not in family, family


def _families(installed: Iterable["FontInfo"]) -> list[_Family]:
    faces = defaultdict(list)
    for face in installed:
        # Apple's LastResort has a placeholder for every character there is.
        if face.path and "LastResort" not in face.family.replace(" ", ""):
            faces[face.family].append(face)
    families = []
    for name, members in faces.items():
        try:
            families.append(_Family(name, members))
        except hb.HarfBuzzError:
            # The font has been uninstalled since typst listed it.
            continue
    return families


def _buffer(text: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    return buffer
