"""A game's house rules on one page. It is made from the options alone, so every game has one."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from shamble.cards.typeset import PAPERS, Paper, Printout, typeset
from shamble.core.conform import one_line
from shamble.core.names import capital
from shamble.core.options import Option, in_theme, options_of
from shamble.core.ruleset import GameInfo

T = TypeVar("T")

# In a table wider than this, a column that few rows use becomes a remark on those rows.
_FEW_COLUMNS = 6
_FEW_ROWS = 1 / 4
_HEADING_LINES = 3
# A heading's type, beside that of the rows.
_HEADING_SCALE = 0.9


class _Value(Struct):
    label: str
    text: str
    ruling: bool
    was: str | None
    """The game's default, if it has been changed."""


class _Row(Struct):
    name: str
    new: bool
    cells: list[_Value]
    remarks: list[_Value]


class _Column(Struct):
    heading: str
    ruling: bool
    least: float
    """The width, in characters, that breaks no word."""
    most: float
    """The width that wraps no row."""


class _Table(Struct):
    title: str
    columns: list[_Column]
    """The rows' names, their cells, and then any remarks."""
    rows: list[_Row]
    usual: list[_Value]
    """What holds for every row, unless a remark says otherwise."""


def rules_pdf(info: GameInfo, rules: Struct, name: str = "", paper: Paper = "a4") -> Printout:
    """`name` is the table's or the set's. What differs from the game's defaults is marked."""
    usual = {each.key: each.default for each in options_of(info.rules())}

    def value(option: Option) -> _Value:
        was = usual.get(option.key, option.default)
        shown = None if was == option.default else _spoken(was) or "none"
        return _Value(option.label, _spoken(option.default), option.source == "ruling", shown)

    options = _printed(in_theme(options_of(rules)), usual, info.off_sheet)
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
        named = [
            (one_line(name), one_line(name)),
            (info.title, (info.title, info.credit, data["groups"])),
            *((table.title, (table.title, table.columns, table.usual)) for table in tables),
            *((row.name, row) for table in tables for row in table.rows),
        ]
        return Printout(document.pdf(), [*long, *document.font_warnings(named)])


def _printed(options: list[Option], usual: Mapping[str, object], off: Set[str]) -> list[Option]:
    """A row that is off the sheet comes back whole if any of it has been changed."""

    def entry(option: Option) -> str:
        return option.key.rpartition(".")[0] or option.key

    changed = {entry(each) for each in options if usual.get(each.key) != each.default}
    return [
        each
        for each in options
        if entry(each) in changed or off.isdisjoint({entry(each), each.key.partition(".")[0]})
    ]


def _table(title: str, rows: list[_Row]) -> _Table:
    fields = list(zip(*(row.cells for row in rows), strict=True))
    kept, usual = [], []
    for cells in fields:
        [(commonest, _)] = Counter(cell.text for cell in cells).most_common(1)
        unusual = [cell.text != commonest or cell.was is not None for cell in cells]
        if len(fields) <= _FEW_COLUMNS or sum(unusual) > _FEW_ROWS * len(rows) or len(rows) < 3:
            kept.append(cells)
            continue
        plain = [cell for cell, remarked in zip(cells, unusual, strict=True) if not remarked]
        usual.append(replace(plain[0], ruling=all(cell.ruling for cell in plain)))
        for row, cell, remarked in zip(rows, cells, unusual, strict=True):
            row.remarks += [cell] * remarked
    for number, row in enumerate(rows):
        row.cells = [cells[number] for cells in kept]
    columns = [_column("", [f"{row.name} {'(new)' * row.new}" for row in rows])]
    for cells in kept:
        texts = [f"{cell.text} (was {cell.was})" if cell.was else cell.text for cell in cells]
        columns.append(_column(cells[0].label, texts, all(cell.ruling for cell in cells)))
    remarks = ["; ".join(f"{each.label}: {each.text}" for each in row.remarks) for row in rows]
    columns += [_column("", remarks)] * any(remarks)
    return _Table(title, columns, rows, usual)


def _column(heading: str, texts: Sequence[str], ruling: bool = False) -> _Column:
    def longest_word(text: str) -> int:
        return max(map(len, text.split()), default=1)

    headed = _HEADING_SCALE * max(longest_word(heading), len(heading) / _HEADING_LINES)
    least = max(headed, *map(longest_word, texts))
    return _Column(heading, ruling, least, max(least, *map(len, texts)))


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
