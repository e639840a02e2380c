"""Splitting text into the words and characters that each need a single font.

Python's own patterns know no scripts, emoji or joined characters, so typst is asked.
"""

import re
from importlib.resources import files

import msgspec
import typst
from msgspec import Struct

# These scripts join, stack or reorder their letters by rules that the font must supply.
_SHAPED = (
    *("Adlam", "Arabic", "Mongolian", "Nko", "Syriac", "Thaana", "Tibetan"),
    *("Bengali", "Devanagari", "Gujarati", "Gurmukhi", "Oriya"),
    *("Kannada", "Malayalam", "Sinhala", "Tamil", "Telugu"),
    *("Balinese", "Javanese", "Khmer", "Lao", "Myanmar", "Thai"),
)
# Marks, joiners and Arabic's stretching stroke belong to the word that they are in.
_WITHIN = r"\p{M}\u200c\u200d\u0640"
WORDS = {script: rf"\p{{{script}}}[\p{{{script}}}{_WITHIN}]*" for script in _SHAPED}
"""For each script that needs shaping, typst's pattern for a word."""

# The character before a run may be the letter under an accent, or the digit on a keycap.
_RUN = re.compile(r"[ -~]?[^\0-\x7f]+")


class Piece(Struct, frozen=True):
    """A word in a script that needs shaping, or else what is seen as one character."""

    text: str
    visible: str
    """The text without its joiners and selectors, which a font needn't have."""
    script: str | None
    is_emoji: bool
    is_built_in: bool
    """It starts with a letter of a script that typst's own fonts have."""


class Pieces:
    """The pieces of a text that go beyond ASCII."""

    def __init__(self, text: str) -> None:
        runs = list(dict.fromkeys(_RUN.findall(text)))
        self._of_run = dict(zip(runs, _split(runs), strict=True)) if runs else {}
        self.all = self.within(text)

    def within(self, lines: str) -> list[Piece]:
        """Those in some of the text's lines, in order, once each."""
        found = (piece for run in _RUN.findall(lines) for piece in self._of_run.get(run, ()))
        return list(dict.fromkeys(found))


def _split(runs: list[str]) -> list[list[Piece]]:
    compiler = typst.Compiler(
        (files(__package__) / "templates" / "pieces.typ").read_bytes(),
        font_paths=typst.Fonts(include_system_fonts=False, include_embedded_fonts=False),
        sys_inputs={"data": msgspec.json.encode({"runs": runs, "scripts": WORDS}).decode()},
    )
    answer = compiler.query("<pieces>", "value", one=True)
    return msgspec.json.decode(answer, type=list[list[Piece]])
