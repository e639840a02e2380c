"""Character sheets, from what a game shows of a figure, so every game has them."""

from collections.abc import Sequence

from shamble.cards import silhouettes
from shamble.cards.typeset import PAPERS, Paper, Printout, typeset
from shamble.core.errors import InputError
from shamble.core.ruleset import GameInfo
from shamble.core.views import Sheet

_INK = "#14121a"


def character_pdf(info: GameInfo, sheets: Sequence[Sheet], paper: Paper = "a4") -> Printout:
    """A page for each, with boxes to tick as ammunition and life run out, and room for notes."""
    if not sheets:
        raise InputError("There are no characters to print.")
    portraits = {f"{number}.svg": portrait(sheet) for number, sheet in enumerate(sheets)}
    data = {"paper": PAPERS[paper], "title": info.title, "credit": info.credit, "sheets": sheets}
    with typeset("character", data, portraits) as document:
        cut = [f"{name}: its name is cut short." for name in document.overflowing()]
        missing = document.font_warnings(
            [(info.title, (info.title, info.credit)), *((sheet.name, sheet) for sheet in sheets)]
        )
        return Printout(document.pdf(), [*cut, *missing])


def portrait(sheet: Sheet) -> bytes:
    # A sheet doesn't say which of its facts is the weapon, but its summary often names one.
    texts = (sheet.summary, *(text for _, text in sheet.facts))
    weapons = [text for text in texts if silhouettes.is_weapon(text)]
    return silhouettes.group(
        silhouettes.armed(1, weapons, f"{sheet.name} {sheet.note}"), _INK, _INK
    )
