"""Making an entry of the words in a row."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any
from unicodedata import normalize

from msgspec import ValidationError, convert

from shamble.core.conform import conform, one_line
from shamble.core.errors import InputError
from shamble.core.limits import MOST_ENTRIES
from shamble.core.names import capital, plain, shown
from shamble.encounters.collection import Entry, Kind
from shamble.encounters.sheets.kinds import named_kind
from shamble.encounters.sheets.reading import SheetRow

HEADER_WITHIN = 30
# A spreadsheet takes a cell that starts so for a formula, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+\-@]")

_SIDES = {
    **dict.fromkeys(("friendly", "friend", "friends", "ally", "allies", "allied"), "friendly"),
    **dict.fromkeys(("hostile", "hostiles", "enemy", "enemies", "foe", "foes"), "hostile"),
    "neutral": None,
}
_NOTHING = {"", "\u2013", "\u2014", "n/a", "#n/a", "na", "none", "null", "nan"}
_FAULTS_SHOWN = 5


def within_limit(rows: Iterable[SheetRow]) -> list[SheetRow]:
    taken = list(islice(rows, MOST_ENTRIES + HEADER_WITHIN + 1))
    if len(taken) > MOST_ENTRIES + HEADER_WITHIN:
        raise InputError(f"has over {MOST_ENTRIES:,} rows, which is the limit")
    return taken


def refuse(faults: list[str]) -> None:
    if more := faults[_FAULTS_SHOWN:]:
        faults = [*faults[:_FAULTS_SHOWN], f"and {len(more):,} more"]
    if faults:
        raise InputError("\n".join(faults))


def cleaned(cell: str) -> str:
    """A cell without the marks that kept it from being a formula, or from being a number."""
    cell = cell.strip()
    if cell.startswith("=") and (quoted := re.fullmatch(r'="([^"]*)"', cell)):
        return quoted[1]
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def entry_from(cells: Mapping[str, str], stats: Mapping[str, str], kind: Kind) -> Entry:
    """`cells` are by the names of an entry's fields."""
    name = one_line(cells.get("name", ""))
    said = {field: text for field, text in cells.items() if says(text)}
    fields: dict[str, Any] = {"name": capital(name) if named_kind(name) else name, "kind": kind}
    fields["stats"] = {one_line(heading): text for heading, text in stats.items() if text.strip()}
    if count := one_line(cells.get("count", "")):
        fields["count"] = _number(re.sub(r"(?i)^[x\xd7] ?| ?[x\xd7]$", "", count), "count")
    if "rep" in said:
        fields["rep"] = _number(re.sub(r"(?i)^rep ?", "", said["rep"].strip()), "rep")
    if "weight" in said:
        fields["weight"] = _number(said["weight"], "weight")
    if "side" in said:
        fields["side"] = _SIDES.get(plain(said["side"]), said["side"])
    for field in said.keys() & {"weapons", "skills", "tags"}:
        items = re.findall(r"(?:\([^()]*\)|[^,;|\n])+", cells[field])
        fields[field] = list(filter(None, map(one_line, items)))
    for field in said.keys() & {"photo", "notes"}:
        fields[field] = one_line(said[field])
    try:
        return convert(fields, Entry, strict=False)
    except ValidationError:
        # Far slower, but it allows for other spellings and says what is wrong.
        entry: Entry = conform(fields, Entry)
        return entry


def says(cell: str) -> bool:
    """Whether a cell holds more than a dash, "n/a" or the like."""
    return cell.strip(" \t\n\xa0-").lower() not in _NOTHING


def _number(text: str, field: str) -> str:
    """A number with a decimal point and nothing else, from one written in any country's way."""
    if (text := normalize("NFKC", text).strip().lstrip("'")).isdigit():
        return text
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        thousands, decimal = re.sub(r"\D", "", text), float(text.replace(",", "."))
        problem = f"{shown(text)} could be {thousands} or {decimal:g}. Write one of those."
        raise InputError(problem, (field,))
    if grouped := re.fullmatch(r"([1-9]\d{0,2})([ ',.])(\d{3})(?:(?!\2)[.,](\d+))?", text):
        return f"{grouped[1]}{grouped[3]}.{grouped[4] or 0}"
    return text.replace(",", ".") if re.fullmatch(r"\d*,\d+", text) else text
