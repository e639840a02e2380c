"""A game's rulebook under a set of house rules, as a PDF."""

from itertools import groupby

from msgspec import Struct

from shamble.cards.rulebook import rulebook
from shamble.cards.typeset import PAPERS, Paper, Printout, typeset
from shamble.core.conform import one_line
from shamble.core.ruleset import GameInfo


def rules_pdf(info: GameInfo, rules: Struct, name: str = "", paper: Paper = "a4") -> Printout:
    """`name` is the table's or the set's, and becomes the book's title."""
    blocks, title = rulebook(info, rules), one_line(name) or info.title
    data = {
        "paper": PAPERS[paper],
        "title": title,
        "game": info.title,
        "credit": info.credit,
        "changed": any(each.changed for block in blocks for cell in block.cells for each in cell),
        "length": sum(len(str(block)) for block in blocks),
        # The items of a list go together, and so do the rows of a table.
        "passages": [list(run) for _, run in groupby(blocks, lambda block: block.style)],
    }
    with typeset("rules", data, {}) as document:
        named = [(each.name.rstrip(".:") or title, str(each)) for each in blocks]
        warnings = document.font_warnings([(title, f"{title} {info.title} {info.credit}"), *named])
        return Printout(document.pdf(), warnings)
