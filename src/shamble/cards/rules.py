"""A game's house rules on one page. It is made from the options alone, so every game has one."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from shamble.cards.typeset import PAPERS, Paper, Printout, glyph_warnings, typeset
from shamble.core.conform import one_line
from shamble.core.names import capital
from shamble.core.options import Option, options_of
from shamble.core.ruleset import GameInfo

T = TypeVar("T")

# In a table wider than this, a column that few rows use becomes a remark on those rows.
_FEW_COLUMNS = 6
_FEW_ROWS = 1 / 5


class _Value(Struct):
    label: str
    text: str
    ruling: bool
    changed: bool
    was: str | None


class _Row(Struct):
    name: str
    new: bool
    cells: list[_Value]
    remarks: list[_Value]


class _Table(Struct):
    title: str
    headings: list[str]
    rows: list[_Row]
    usual: list[_Value]
    """What holds for every row, unless a remark says otherwise."""


def rules_pdf(info: GameInfo, rules: Struct, name: str = "", paper: Paper = "a4") -> Printout:
    """`name` is the table's or the set's. What differs from the game's defaults is marked."""
    usual = {each.key: each.default for each in options_of(info.rules())}

    def value(option: Option) -> _Value:
        changed = usual.get(option.key, option.default) != option.default
        was = _spoken(usual[option.key]) if changed else None
        return _Value(
            option.label, _spoken(option.default), option.source == "ruling", changed, was
        )

    options = options_of(rules)
    singles = _grouped((each for each in options if "." not in each.key), lambda each: each.group)
    tables = []
    for title, cells in _grouped((e for e in options if "." in e.key), lambda e: e.group).items():
        rows = [
            _Row(capital(row), members[0].key not in usual, list(map(value, members)), [])
            for row, members in _grouped(cells, lambda each: each.key.split(".")[1]).items()
        ]
        tables.append(_table(title, rows))
    data = {
        "paper": PAPERS[paper],
        "title": info.title,
        "credit": info.credit,
        "name": one_line(name),
        "groups": [(title, list(map(value, members))) for title, members in singles.items()],
        "tables": tables,
    }
    with typeset("rules", data, {}) as document:
        long = ["There are too many rules for one page."] if document.overflowing() else []
        named = [(one_line(name), name), *((r.name, r) for table in tables for r in table.rows)]
        return Printout(document.pdf(), [*long, *glyph_warnings(named)])


def _table(title: str, rows: list[_Row]) -> _Table:
    columns = list(zip(*(row.cells for row in rows), strict=True))
    kept, usual = [], []
    for column in columns:
        [(commonest, _)] = Counter(cell.text for cell in column).most_common(1)
        unusual = [cell.text != commonest or cell.changed for cell in column]
        if len(columns) <= _FEW_COLUMNS or sum(unusual) > _FEW_ROWS * len(rows) or len(rows) < 3:
            kept.append(column)
            continue
        usual.append(column[unusual.index(False)])
        for row, cell, remarked in zip(rows, column, unusual, strict=True):
            row.remarks += [cell] * remarked
    for number, row in enumerate(rows):
        row.cells = [column[number] for column in kept]
    return _Table(title, [column[0].label for column in kept], rows, usual)


def _spoken(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:g}".replace("-", "\N{MINUS SIGN}")
    return ", ".join(map(_spoken, value)) if isinstance(value, tuple) else str(value)


def _grouped(items: Iterable[T], name_of: Callable[[T], str]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = {}
    for item in items:
        groups.setdefault(name_of(item), []).append(item)
    return groups
