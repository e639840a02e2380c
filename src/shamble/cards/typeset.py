"""Running typst. A template is given its data as JSON, so users' text is never markup.

typst sees only a temporary folder of our own files, and no template imports a package.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal, TypeAlias

import msgspec
from msgspec import Struct

from shamble.core.errors import InputError

if TYPE_CHECKING:
    import typst

Paper: TypeAlias = Literal["a4", "letter"]

PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""

_TEMPLATES = files(__package__) / "templates"


class Printout(Struct, frozen=True):
    content: bytes
    warnings: list[str]
    """What didn't print as it should have, in sentences that name the card or the sheet."""

    def save(self, file: Path) -> None:
        try:
            file.write_bytes(self.content)
        except OSError as error:
            raise InputError(f"can't be written: {error.strerror}", where=str(file)) from None


class Document:
    def __init__(self, compiler: "typst.Compiler") -> None:
        self._compiler = compiler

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


@contextmanager
def typeset(template: str, data: object, pictures: Mapping[str, bytes]) -> Iterator[Document]:
    with _compiler(f'#include "{template}.typ"', data, pictures) as compiler:
        yield Document(compiler)


def glyph_warnings(named: Iterable[tuple[str, object]]) -> list[str]:
    """A warning for each of these that has characters which no font on this machine can show."""
    import typst

    texts = [(name, msgspec.json.encode(data).decode()) for name, data in named]
    if not (doubtful := [(name, text) for name, text in texts if not text.isascii()]):
        return []
    # Only PDF/A reports a missing glyph. It gives the line, so each text has one to itself.
    lines = "".join(f'#json("data.json").at({number})\n' for number in range(len(doubtful)))
    try:
        with _compiler(lines, [text for _, text in doubtful], {}) as compiler:
            compiler.compile(pdf_standards=["a-2b"], pdf_tags=False)
    except typst.TypstError as error:
        faults = re.findall(r"could not be displayed.*\n.*:(\d+):\d+", error.diagnostic)
        return [
            f"{name}: no font on this computer has all its characters, so some won't print."
            for name in dict.fromkeys(doubtful[int(line) - 1][0] for line in faults)
        ]
    return []


@contextmanager
def _compiler(main: str, data: object, pictures: Mapping[str, bytes]) -> Iterator["typst.Compiler"]:
    import typst

    project = {file.name: file.read_bytes() for file in _TEMPLATES.iterdir()}
    project |= {"main.typ": main.encode(), "data.json": msgspec.json.encode(data), **pictures}
    with TemporaryDirectory(prefix="shamble-", ignore_cleanup_errors=True) as folder:
        for name, content in project.items():
            Path(folder, name).write_bytes(content)
        yield typst.Compiler(Path(folder, "main.typ"), Path(folder), font_paths=_fonts())


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts()
