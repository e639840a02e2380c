"""The words of a game's rulebook, from its template and a set of house rules.

docs/developers/printouts.md describes the template. Every value that it prints is escaped, so that
a user's text is never read as a heading, a cell or emphasis.
"""

import re
from collections.abc import Iterable
from functools import cache
from html import unescape
from importlib.resources import files
from itertools import groupby
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from shamble.core.errors import InputError
from shamble.core.inventions.house import FoeRow, HouseRules, WeaponRow
from shamble.core.inventions.sentences import sentence
from shamble.core.names import capital, listed, plural
from shamble.core.options import Option, in_theme, options_of, value_at
from shamble.core.ruleset import GameInfo
from shamble.engine.vehicles.kinds import VehicleKind, kinds_under

if TYPE_CHECKING:
    from jinja2 import Template

Style: TypeAlias = Literal["heading", "paragraph", "item", "step", "example", "row"]

_TEMPLATES = files(__package__) / "templates"
_STYLES: dict[str, Style] = {"#": "heading", "-": "item", "+": "step", ">": "example", "|": "row"}


class Sentence(Struct):
    runs: list[str]
    """Plain and bold by turns, starting with plain."""
    changed: bool = False

    def __str__(self) -> str:
        return "".join(self.runs)


class Block(Struct):
    style: Style
    cells: list[list[Sentence]]
    """Only a row has more than one. A table's first row has the columns' headings."""

    @property
    def name(self) -> str:
        """A row's first cell, or the bold words that anything else starts with."""
        first = self.cells[0]
        if self.style == "row":
            return " ".join(map(str, first))
        runs = first[0].runs if first else []
        return runs[1] if len(runs) > 1 and not runs[0] else ""

    def __str__(self) -> str:
        return " | ".join(" ".join(map(str, cell)) for cell in self.cells)


_Places: TypeAlias = dict[tuple[str, str, int | None], list[Sentence]]
"""A book's sentences by chapter, block's name and column. A heading is in no column."""


def rulebook(info: GameInfo, rules: Struct) -> list[Block]:
    """Each sentence that the book of the game's usual rules lacks is marked as changed."""
    blocks, usual_rules = unmarked_blocks(info, rules), info.rules()
    # A theme that comes with the game is no change to it.
    if (theme := getattr(rules, "theme", None)) in getattr(usual_rules, "themes", ()):
        usual_rules = replace(usual_rules, theme=theme)
    _mark_changes(_places(blocks), _places(unmarked_blocks(info, usual_rules)))
    return blocks


def _mark_changes(book: _Places, usual: _Places) -> None:
    for (chapter, name, column), sentences in book.items():
        # A new chapter has only its heading marked, which leaves it easier to read.
        if column is not None and chapter and (chapter, "", None) not in usual:
            continue
        before = set(map(str, usual.get((chapter, name, column), ())))
        for each in sentences:
            each.changed = str(each) not in before
        # A block that has only lost a sentence has nothing to mark but its name.
        if name and before > set(map(str, sentences)):
            book[chapter, name, 0][0].changed = True


def _places(blocks: list[Block]) -> _Places:
    places: _Places = {}
    chapter = ""
    for block in blocks:
        if block.style == "heading":
            chapter = str(block)
            places.setdefault((chapter, "", None), []).extend(block.cells[0])
            continue
        for column, cell in enumerate(block.cells):
            places.setdefault((chapter, block.name, column), []).extend(cell)
    return places


def unmarked_blocks(info: GameInfo, rules: Struct) -> list[Block]:
    lines = re.split(r"\n(?=\S)", _render(info, rules))
    return [_block(" ".join(line.split())) for line in lines if line.strip()]


def _block(line: str) -> Block:
    mark, _, rest = line.partition(" ")
    style = _STYLES.get(mark, "paragraph")
    cells = [line] if style == "paragraph" else rest.split("|") if style == "row" else [rest]
    return Block(style, [_sentences(cell.strip()) for cell in cells])


def _sentences(text: str) -> list[Sentence]:
    parts = re.split(r"(?:(?<=[.!?])|(?<=[.!?]\*)) ", text) if text else []
    return [Sentence([unescape(run) for run in part.split("*")]) for part in parts]


def _render(info: GameInfo, rules: Struct) -> str:
    from jinja2 import TemplateError

    own = info.rulebook
    file = own if own and own.is_file() else _TEMPLATES / "any-game.jinja"
    usual = _foes(info.rules())
    new_foes = [name for name in _foes(rules) if name not in usual]
    try:
        template = _template(file.read_text("utf-8"))
        return template.render(game=info, rules=rules, house=rules, new_foes=new_foes)
    except TemplateError as error:
        line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
        raise InputError(f"The rulebook of {info.title} has a fault{line}: {error}") from error


def _foes(rules: Struct) -> list[str]:
    return list(rules.foe_rows()) if isinstance(rules, HouseRules) else []


@cache
def _template(source: str) -> "Template":
    from jinja2 import Environment, FunctionLoader, StrictUndefined

    environment = Environment(
        loader=FunctionLoader(lambda name: (_TEMPLATES / name).read_text("utf-8")),
        autoescape=True,
        finalize=_escaped,
        undefined=StrictUndefined,
        line_statement_prefix="%",
    )
    environment.filters |= {
        "capital": capital,
        "listed": lambda words: listed(list(map(_spoken, words)) or ["none"]),
        "of": _counted,
        "signed": lambda number: Markup(f"*{'+' * (number > 0)}{_spoken(number)}*"),
        "spoken": _spoken,
    }
    environment.globals |= {
        "option_groups": _option_groups,
        "sentence": sentence,
        "traits": _traits,
        "vehicles": kinds_under,
    }
    return environment.from_string(source)


def _escaped(value: object) -> Markup:
    """A number is printed in bold."""
    if isinstance(value, Markup):
        return value
    if isinstance(value, int | float):
        return Markup(f"*{_spoken(value)}*")
    words = re.sub(r"\s+", " ", str(value))
    return Markup(re.sub(r"[&#+>|*.!?-]", lambda sign: f"&#{ord(sign[0])};", words))


def _counted(count: float, one: str, many: str = "") -> Markup:
    return _escaped(count) + " " + _escaped(one if count == 1 else many or plural(one))


def _spoken(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:g}".replace("-", "\N{MINUS SIGN}")
    if isinstance(value, tuple):
        return ", ".join(map(_spoken, value)) or "none"
    return str(value or "none")


def _traits(row: Struct | None, but: Iterable[str] = ()) -> dict[str, Any]:
    """Those that any weapon or foe can have, where set, less those that its game deals with."""
    if not isinstance(row, WeaponRow | FoeRow):
        return {}
    plain = WeaponRow() if isinstance(row, WeaponRow) else FoeRow()
    keys = set(plain.__struct_fields__) - row.enforces - {"rulings", *but}
    return {key: getattr(row, key) for key in keys if getattr(row, key) != getattr(plain, key)}


def _option_groups(rules: Struct) -> list[tuple[str, list[tuple[str, Any, list[Option]]]]]:
    """Each group's title, and each of its rows as a name, the row itself and its own options.

    Options that are in no table come first, as one row with no name in each group. Vehicles have a
    chapter of their own.
    """
    groups: dict[str, list[tuple[str, Any, list[Option]]]] = {}
    # A look only picks the picture on a screen.
    options = [each for each in in_theme(options_of(rules)) if not each.key.endswith(".look")]
    options.sort(key=lambda each: "." in each.key)
    for (title, key), members in groupby(options, lambda o: (o.group, o.key.rpartition(".")[0])):
        table, _, name = key.partition(".")
        row = value_at(rules, table)[name] if key else None
        if isinstance(row, VehicleKind):
            continue
        own = [each for each in members if not _is_trait(row, each.key.rpartition(".")[2])]
        if own or _traits(row):
            groups.setdefault(title, []).append((name, row, own))
    return list(groups.items())


def _is_trait(row: object, key: str) -> bool:
    return any(
        isinstance(row, base) and key in base.__struct_fields__ and key not in row.enforces
        for base in (WeaponRow, FoeRow)
    )
