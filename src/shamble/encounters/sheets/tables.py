"""A table with headings: finding them, and reading the rows beneath."""

import re

from shamble.core.conform import one_line
from shamble.core.errors import InputError
from shamble.core.limits import MOST_COLUMNS
from shamble.core.names import listed, plain, shown
from shamble.encounters.collection import Entry
from shamble.encounters.sheets import lists
from shamble.encounters.sheets.cells import (
    HEADER_WITHIN,
    KINDS,
    Reading,
    Row,
    cleaned,
    entry_from,
    refuse,
)

# Each field's headings. Those after a bar count only if no column has one from before it.
_HEADINGS = {
    "name": "name, names | card name, figure name, miniature name, model name, unit name"
    " | figure, figures, miniature, miniatures, mini, minis | model, unit, card, item, title",
    "count": "count, qty, quantity, owned, qty owned, quantity owned, number owned, how many"
    " | amount, copies, number of figures, number of models",
    "kind": "kind | type, category",
    "rep": "rep, reputation",
    "weapons": "weapons, weapon",
    "skills": "skills, skill",
    "tags": "tags, tag",
    "weight": "weight",
    "side": "side",
    "photo": "photo | picture, image",
    "notes": "notes, note | comments, comment",
}
_FIELDS = {
    heading.strip().replace(" ", ""): (field, rank)
    for field, headings in _HEADINGS.items()
    for rank, equals in enumerate(headings.split("|"))
    for heading in equals.split(",")
}
_NAMED_KINDS = {"figure", "figures", "figure card", *KINDS}
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum)( (figures|miniatures|count))?:?")


def field_of(heading: str) -> tuple[str, int] | None:
    """The field that a heading stands for, and how far down the list of its headings it is."""
    return _FIELDS.get(re.sub(r"\([^()]*\)|\[[^\[\]]*\]|[\s.:*#]", "", plain(heading[:200])))


def likeness(rows: list[Row]) -> int:
    """How many fields the best row of headings names. It is 0 for a plain list."""
    return max(map(_fields_named, rows[:HEADER_WITHIN]), default=0)


def _fields_named(row: Row) -> int:
    fields = {found[0] for cell in row.cells[:MOST_COLUMNS] if (found := field_of(cleaned(cell)))}
    cells = [cell.strip() for cell in row.cells[:MOST_COLUMNS] if cell.strip()]
    if len(fields) > 1:
        return len(fields)
    # One such word may well be a figure's kind, or a heading within a list.
    if any(map(str.isdigit, cells)) or (len(cells) == 1 and plain(cells[0]) != "name"):
        return 0
    return len(fields & {"name", "count"})


def read(rows: list[Row]) -> Reading:
    header = max(rows[:HEADER_WITHIN], key=_fields_named)
    if len(header.cells) > MOST_COLUMNS:
        raise InputError(
            f"row {header.number}: has over {MOST_COLUMNS} columns, which is the limit"
        )
    headings = [one_line(cleaned(cell)) for cell in header.cells]
    body = [
        Row(row.number, list(map(cleaned, row.cells)))
        for row in rows
        if row.number > header.number and row.cells != header.cells
    ]
    columns = _columns(Row(header.number, headings), body)
    reading, faults = Reading([], []), []
    if "count" not in columns and len(headings) > 1:
        reading.notes.append("No column is headed Count, Qty, Quantity or Owned, so each has 1.")
    others = {
        place: heading or f"Column {place + 1}"
        for place, heading in enumerate(headings)
        if place not in columns.values() and heading != "#" and not _is_twin(heading, columns)
    }
    for number, cells in body:
        if any(cells[len(headings) :]):
            faults.append(
                f"row {number}: has more cells than there are headings. "
                "Put quotes round any cell with a comma or semicolon in it."
            )
            continue
        cells += [""] * (len(headings) - len(cells))
        known = {field: cells[place] for field, place in columns.items()}
        stats = {heading: cells[place] for place, heading in others.items()}
        if _is_aside(known, cells, is_last=number == body[-1].number, above=reading.entries):
            reading.notes.append(
                f"Row {number} was skipped: {shown(' '.join(filter(None, cells)))}."
            )
        elif any(known.values()) or any(stats.values()):
            try:
                reading.entries.append(_entry(known, stats, headings, columns))
            except InputError as error:
                faults.append(f"row {number}: {error}")
    refuse(faults)
    if "count" in columns and (blank := [n for n, cells in body if _lacks_count(cells, columns)]):
        rows_named = listed([*map(str, blank[:5]), *(["others"] if blank[5:] else [])])
        reading.notes.append(f"An empty count is taken as 1, in row {rows_named}.")
    return reading


def _columns(header: Row, body: list[Row]) -> dict[str, int]:
    """Each field's place. Two columns can stand for one field only if they agree."""
    claims: dict[str, list[tuple[int, int]]] = {}
    for place, heading in enumerate(header.cells):
        if found := field_of(heading):
            claims.setdefault(found[0], []).append((found[1], place))
    if "name" not in claims:
        raise InputError(f"row {header.number}: no column is headed Name, Figure or Miniature")
    for field, claimed in claims.items():
        places = [place for rank, place in claimed if rank == min(claimed)[0]]
        for number, cells in body if len(places) > 1 else ():
            if len({"".join(cells[place : place + 1]) for place in places}) > 1:
                rivals = listed(shown(header.cells[place]) for place in places)
                raise InputError(
                    f"row {header.number}: {rivals} could each be the {field}, "
                    f"and they differ in row {number}. Rename all but one."
                )
    return {field: min(claimed)[1] for field, claimed in claims.items()}


def _lacks_count(cells: list[str], columns: dict[str, int]) -> bool:
    name = cells[columns["name"]]
    return bool(name) and not cells[columns["count"]] and not lists.ASIDE.match(name)


def _is_twin(heading: str, columns: dict[str, int]) -> bool:
    return (found := field_of(heading)) is not None and found[1] == 0 and found[0] in columns


def _is_aside(known: dict[str, str], cells: list[str], is_last: bool, above: list[Entry]) -> bool:
    """Whether a row is a total, a comment or a rule, and no miniature."""
    filled = list(filter(None, cells))
    if not filled or (known["name"] and plain(known.get("kind", "")) in _NAMED_KINDS):
        return False
    if _TOTAL.fullmatch(plain(known["name"] or filled[0])):
        return True
    if all(re.fullmatch(r":?[-=]{3,}:?", cell) for cell in filled):
        return True
    if len(filled) > 1:
        return False
    if is_last and not known["name"] and known.get("count"):
        return filled[0] == str(sum(entry.count for entry in above))
    return bool(lists.ASIDE.match(filled[0]))


def _entry(
    known: dict[str, str], stats: dict[str, str], headings: list[str], columns: dict[str, int]
) -> Entry:
    if not known["name"]:
        raise InputError("has no name")
    kind = known["kind"] = known.get("kind", "").rstrip(".")
    if kind and plain(kind) not in _NAMED_KINDS:
        # A kind such as "police" makes a figure card, and is worth tilting by.
        tags = known.get("tags", "")
        if plain(kind) not in plain(tags):
            known["tags"] = f"{tags}, {kind}"
        if plain(headings[columns["kind"]]) != "kind":
            known["kind"] = ""
    return entry_from(known, stats)
