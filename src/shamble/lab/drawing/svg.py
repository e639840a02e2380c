"""Writing SVG, and the measures that every panel shares."""

from html import escape
from textwrap import wrap
from typing import NewType

from shamble.core.conform import one_line

Panel = NewType("Panel", str)
"""The elements of one chart or map, which fill `WIDTH` by `HEIGHT`."""

WIDTH, HEIGHT, PADDING = 600, 400, 12
LINE = 17
LETTER = 7.2
"""About a letter's width. The font is the reader's, so text can't be measured."""
INK = "#26221c"

_TITLE_LETTERS = 58


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 2)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>"


def text(words: str, x: float, y: float, anchor: str = "start", **attributes: str | float) -> str:
    return tag("text", escape(one_line(words)), x=x, y=y, text_anchor=anchor, **attributes)


def line(x1: float, y1: float, x2: float, y2: float, colour: str, **attributes: str | float) -> str:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, **attributes)


def titled(title: str) -> tuple[str, float]:
    """A panel's title, and how far down the panel it reaches."""
    lines = wrap(title, _TITLE_LETTERS, max_lines=3, placeholder="…")
    written = (text(each, PADDING, 4 + 20 * number) for number, each in enumerate(lines, 1))
    return tag("g", *written, font_size=16, font_weight="bold"), PADDING + 20 * len(lines)
