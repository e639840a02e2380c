"""Running typst. A template is given its data as JSON, so users' text is never markup.

typst sees only a temporary folder of our own files, and no template imports a package.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal, TypeAlias

import msgspec
from msgspec import Struct

from shamble.core.disk import write_whole
from shamble.core.errors import InputError
from shamble.core.names import listed
from shamble.pictures import installed_fonts

if TYPE_CHECKING:
    import typst

    from shamble.cards.fonts import FontPlan
    from shamble.cards.pieces import Pieces

Paper: TypeAlias = Literal["a4", "letter"]

PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""

_TEMPLATES = files(__package__) / "templates"
_NAMED = 3
_NO_FONT = (
    "no font in the browser can print {}, so boxes are printed instead. The installed Shamble can "
    "use your computer's fonts."
    if sys.platform == "emscripten"
    else "no font on this computer can print {}, so boxes are printed instead. Install one that "
    "can, such as a Noto font."
)


class Printout(Struct, frozen=True):
    content: bytes
    warnings: list[str]
    """What didn't print as it should have, in sentences that name the card or the sheet."""

    def save(self, file: Path) -> None:
        write_whole(file, self.content)


class Document:
    def __init__(self, compiler: "typst.Compiler", pieces: "Pieces", plan: "FontPlan") -> None:
        self._compiler = compiler
        self._pieces = pieces
        self._plan = plan

    def pdf(self) -> bytes:
        content = self._compiler.compile(pdf_tags=False)
        assert isinstance(content, bytes)
        return content

    def pngs(self, per_inch: float) -> list[bytes]:
        pages = self._compiler.compile(format="png", ppi=per_inch)
        assert pages is not None
        return [pages] if isinstance(pages, bytes) else pages

    def overflowing(self) -> list[str]:
        """The names of whatever the template couldn't fit, even at its smallest type."""
        names = msgspec.json.decode(self._compiler.query("<overflow>", "value"), type=list[str])
        return list(dict.fromkeys(names))

    def font_warnings(self, named: Iterable[tuple[str, object]]) -> list[str]:
        """A warning for each of these parts of the data that has text which no font can print."""
        lacking, missing = self._plan.unprintable, _missing(self._plan.others)
        if not (lacking or missing):
            return []
        warnings = []
        for name, data in named:
            texts = [piece.text for piece in self._pieces.within(_text_of(data))]
            if faults := [each for each in texts if each in lacking or missing.intersection(each)]:
                what = listed([*faults[:_NAMED], *(["more"] if faults[_NAMED:] else [])])
                warnings.append(f"{name}: {_NO_FONT.format(what)}")
        return list(dict.fromkeys(warnings))


def require_typst() -> None:
    """Refuses to print without the libraries, which are left out where they have no wheel."""
    if lacking := [name for name in ("typst", "uharfbuzz") if not find_spec(name)]:
        raise InputError(
            f"Printing needs the Python library {lacking[0]}, which isn't installed. It isn't made "
            "for Windows on ARM: to print there, install Shamble with the x64 build of Python."
        )


@contextmanager
def typeset(template: str, data: object, pictures: Mapping[str, bytes]) -> Iterator[Document]:
    require_typst()
    from shamble.cards import fonts
    from shamble.cards.pieces import Pieces

    pieces = Pieces(_text_of(data))
    plan = fonts.plan(pieces.all, installed_fonts().fonts())
    main = f'#import "fonts.typ": with-fonts\n#show: with-fonts\n#include "{template}.typ"'
    with _compiler(main, data, {"fonts.json": msgspec.json.encode(plan), **pictures}) as compiler:
        yield Document(compiler, pieces, plan)


def _text_of(data: object) -> str:
    """Every string in the data, a line each."""

    def strings(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list | tuple):
            for each in value.values() if isinstance(value, dict) else value:
                yield from strings(each)

    return "\n".join(dict.fromkeys(strings(msgspec.to_builtins(data))))


def _missing(characters: Iterable[str]) -> set[str]:
    """The characters that are in none of the machine's fonts, and none of typst's own."""
    import typst

    if not (tried := [each for each in characters if not each.isascii()]):
        return set()
    # Only PDF/A reports a missing glyph. It gives the line, so each character has one to itself.
    lines = "".join(f'#"\\u{{{ord(each):x}}}"\n' for each in tried)
    try:
        with _compiler(lines, None, {}) as compiler:
            compiler.compile(pdf_standards=["a-2b"], pdf_tags=False)
    except typst.TypstError as error:
        faults = re.findall(r"could not be displayed.*\n.*:(\d+):\d+", error.diagnostic)
        return {tried[int(line) - 1] for line in faults}
    return set()


@contextmanager
def _compiler(main: str, data: object, others: Mapping[str, bytes]) -> Iterator["typst.Compiler"]:
    import typst

    project = {file.name: file.read_bytes() for file in _TEMPLATES.iterdir()}
    project |= {"main.typ": main.encode(), "data.json": msgspec.json.encode(data), **others}
    with TemporaryDirectory(prefix="shamble-", ignore_cleanup_errors=True) as folder:
        for name, content in project.items():
            Path(folder, name).write_bytes(content)
        yield typst.Compiler(Path(folder, "main.typ"), Path(folder), font_paths=installed_fonts())
