"""Turning Shamble's own SVG drawings into pixels."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from shamble.pictures.typefaces import typefaces

if TYPE_CHECKING:
    import typst

_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: int(sys.inputs.width) * 1pt)"""
_POINTS_AN_INCH = 72


def png_of(svg: str, width: int) -> bytes:
    """typst brings fonts of its own. Windows on ARM, which has no typst, has resvg instead."""
    if not find_spec("typst"):
        from resvg_py import svg_to_bytes

        return bytes(svg_to_bytes(svg_string=svg, width=width))
    import typst

    inputs = {"svg": svg, "width": str(width)}
    compiler = typst.Compiler(_PAGE, font_paths=installed_fonts(), sys_inputs=inputs)
    png = compiler.compile(format="png", ppi=_POINTS_AN_INCH)
    assert isinstance(png, bytes)
    return png


@cache
def installed_fonts() -> "typst.Fonts":
    import typst

    # Only the static site has this folder, since a browser lends typst no fonts.
    on_site = Path(typst.__file__).with_name("fonts")
    return typst.Fonts(font_paths=[on_site, *(path.parent for path in typefaces().values())])
