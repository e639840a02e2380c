"""Finding a table's headings, and what each of its columns means."""

import re
from collections import Counter
from itertools import islice

from shamble.core.conform import one_line
from shamble.core.errors import InputError
from shamble.core.names import counted, listed, look_up, shown
from shamble.encounters.sheets import lists
from shamble.encounters.sheets.cells import says
from shamble.encounters.sheets.headings import (
    LAST_COUNT,
    claim_of,
    fields_named,
    is_reserved,
    likeness,
    may_be_count,
)
from shamble.encounters.sheets.reading import Column, Headings, Meaning, ReadingChoices, SheetRow

# Several columns can have one of these meanings, as "Weapon 1" and "Weapon 2" do.
JOINED: frozenset[Meaning] = frozenset({"weapons", "skills", "tags", "notes", "stat", "skip"})

_NUMBER = re.compile(r"\s*\d+([.,]\d+)?\s*")
_EXAMPLES, _LONGEST_EXAMPLE = 3, 30
_HEADINGS_SHOWN = 12
_ROWS_SAMPLED = 500


def headings_of(head: list[SheetRow], is_prose: bool) -> Headings:
    """Finds the headings among the first rows.

    `is_prose` means the separator may be punctuation.
    """
    if likeness(head):
        return max(head, key=fields_named).number
    wide = [row for row in head if _width(row) > 1]
    if not wide or 2 * len(wide) < len(head) or any(map(lists.has_count, wide[0].cells)):
        return "list"
    first = wide[0]
    below = [row for row in head if row.number > first.number]
    if _has_number(first):
        return "none" if _width(first) > 2 and not is_prose else "list"
    is_even = not is_prose and all(len(row.cells) == len(first.cells) for row in below)
    return first.number if below and (is_even or any(map(_has_number, below))) else "list"


def columns_of(headings: list[str], body: list[SheetRow], choices: ReadingChoices) -> list[Column]:
    """The owner's choices come first, and the headings decide the rest."""
    named = [heading or f"Column {place + 1}" for place, heading in enumerate(headings)]
    chosen = {_place(column, named): meaning for column, meaning in choices.columns}
    found = {n: claim for n, each in enumerate(headings) if (claim := claim_of(each))}
    # Under "Miniatures" beside "Qty", numbers are names from a maker's catalogue.
    fields = Counter([*(claim.field for claim in found.values()), *chosen.values()])
    if fields["name"] > 1 or not fields["count"]:
        counts = (n for n in found if may_be_count(headings[n]) and holds_numbers(n, body))
        found |= dict.fromkeys(counts, LAST_COUNT)
    claims = {
        place: claim
        for place, claim in found.items()
        if place not in chosen and (claim.field in JOINED or claim.field not in chosen.values())
    }
    meanings: dict[int, Meaning] = {n: "skip" for n, each in enumerate(headings) if each == "#"}
    for place, claim in claims.items():
        if claim.rank == min(each.rank for each in claims.values() if each.field == claim.field):
            twins = (other for other, each in claims.items() if other < place and each == claim)
            is_copy = any(_first_difference(other, place, body) is None for other in twins)
            meanings[place] = "skip" if is_copy else claim.field
    meanings |= chosen
    return [
        Column(heading, meanings.get(place, "stat"), _examples(place, body))
        for place, heading in enumerate(named)
    ]


def check(columns: list[Column], body: list[SheetRow]) -> None:
    """Refuses a table with no column of names, or with two columns where it can use one."""
    if not (places := places_of(columns)).get("name"):
        filled = [shown(each.heading) for each in columns if each.examples]
        if more := filled[_HEADINGS_SHOWN:]:
            filled = [*filled[:_HEADINGS_SHOWN], f"{len(more)} more"]
        found = f" The columns are {listed(filled)}." if filled else ""
        raise InputError(f"no column is headed Name.{found} Say which holds the names.")
    for meaning, (first, *others) in places.items():
        if others and meaning not in JOINED:
            rivals = listed(shown(columns[place].heading) for place in (first, *others))
            row = _first_difference(first, others[0], body)
            differ = f", and they differ in row {row}" if row else ""
            raise InputError(f"{rivals} could each be the {meaning}{differ}. Say which is.")


def places_of(columns: list[Column]) -> dict[Meaning, list[int]]:
    places: dict[Meaning, list[int]] = {}
    for place, column in enumerate(columns):
        places.setdefault(column.meaning, []).append(place)
    return places


def stat_headings(columns: list[Column]) -> dict[int, str]:
    """A stat whose heading is taken gains its column's number, so that none is overwritten."""
    seen: Counter[str] = Counter()
    headings = {}
    for place in places_of(columns).get("stat", ()):
        heading = columns[place].heading
        is_taken = seen[heading] or is_reserved(heading)
        headings[place] = f"{heading} {place + 1}" if is_taken else heading
        seen[heading] += 1
    return headings


def holds_numbers(place: int, body: list[SheetRow]) -> bool:
    """Whether most of a column's first cells do. A stray word is then blamed on its own row."""
    cells = [cell for row in body[:_ROWS_SAMPLED] if says(cell := _cell(row, place))]
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) > len(cells)


def _place(column: int | str, headings: list[str]) -> int:
    if isinstance(column, str) and (column in headings or not re.fullmatch(r"\d{1,9}", column)):
        return headings.index(look_up(column, headings, "column"))
    if not 1 <= int(column) <= len(headings):
        raise InputError(f"has {counted(len(headings), 'column')}, so none is number {column}")
    return int(column) - 1


def _examples(place: int, body: list[SheetRow]) -> list[str]:
    cells = filter(None, (_cell(row, place) for row in body))
    return [one_line(cell)[:_LONGEST_EXAMPLE] for cell in islice(cells, _EXAMPLES)]


def _first_difference(one: int, other: int, body: list[SheetRow]) -> int | None:
    return next((row.number for row in body if _cell(row, one) != _cell(row, other)), None)


def _cell(row: SheetRow, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def _width(row: SheetRow) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _has_number(row: SheetRow) -> bool:
    return any(map(_NUMBER.fullmatch, row.cells))
