"""Reading the rows of a table."""

import re
from collections.abc import Mapping

from shamble.core.conform import one_line
from shamble.core.errors import InputError
from shamble.core.limits import MOST_COLUMNS
from shamble.core.names import listed, plain, shown
from shamble.encounters.collection import Entry
from shamble.encounters.sheets import columns, kinds, lists
from shamble.encounters.sheets.cells import cleaned, entry_from, refuse, says
from shamble.encounters.sheets.reading import Reading, ReadingChoices, SheetRow

_TOTAL = re.compile(
    r"(grand |sub ?)?(totals?|sum|summe|gesamt|totale|totaal|razem|итого|всего)"
    r"( (figures|miniatures|models|count))?:?"
)
_NAMED = 5


def read(rows: list[SheetRow], choices: ReadingChoices, reading: Reading) -> None:
    """Fills in the reading's columns first, so that they can be shown if its rows are refused."""
    headings, body = _split(rows, reading.headings if isinstance(reading.headings, int) else None)
    reading.columns = columns.columns_of(headings, body, choices)
    columns.check(reading.columns, body)
    places = columns.places_of(reading.columns)
    stat_headings = columns.stat_headings(reading.columns)
    fields = {field: each for field, each in places.items() if field not in ("stat", "skip")}
    faults, uncounted = [], []
    for number, cells in body:
        if any(cells[len(headings) :]):
            faults.append(
                f"row {number}: has more cells than there are headings. "
                "Put quotes round any cell with a comma or semicolon in it."
            )
            continue
        cells += [""] * (len(headings) - len(cells))
        known: dict[str, str] = {
            field: cells[each[0]] if len(each) == 1 else _joined(cells, each)
            for field, each in fields.items()
        }
        stats = {heading: cells[place] for place, heading in stat_headings.items()}
        if _is_aside(known, cells, is_last=number == body[-1].number, above=reading.entries):
            skipped = shown(" ".join(filter(None, cells)))
            reading.notes.append(f"Row {number} was skipped: {skipped}.")
        elif any(known.values()) or any(stats.values()):
            try:
                reading.add(*_entry(known, stats))
            except InputError as error:
                faults.append(f"row {number}: {error}")
            if known.get("count") == "":
                uncounted.append(str(number))
    refuse(faults)
    if uncounted:
        reading.notes.append(f"An empty count is taken as 1, in row {_first_few(uncounted)}.")
    if "count" not in places and len(headings) > 1:
        likely = [shown(stat_headings[n]) for n in stat_headings if columns.holds_numbers(n, body)]
        hint = f" There are numbers under {_first_few(likely)}." if likely else ""
        reading.notes.insert(0, f"No column is headed Count or Qty, so each row counts as 1.{hint}")


def _split(rows: list[SheetRow], header_number: int | None) -> tuple[list[str], list[SheetRow]]:
    """The headings, which are empty if the table has none, and the rows beneath them."""
    if header_number is None:
        header = SheetRow(0, [""] * max((len(row.cells) for row in rows), default=0))
    elif found := [row for row in rows if row.number == header_number]:
        [header] = found
    else:
        raise InputError(f"row {header_number} is empty, so it can't hold the headings")
    if len(header.cells) > MOST_COLUMNS:
        raise InputError(f"has over {MOST_COLUMNS} columns, which is the limit")
    body = [
        SheetRow(row.number, list(map(cleaned, row.cells)))
        for row in rows
        if row.number > header.number and row.cells != header.cells
    ]
    return [one_line(cleaned(cell)) for cell in header.cells], body


def _joined(cells: list[str], places: list[int]) -> str:
    return ", ".join(cells[place] for place in places if says(cells[place]))


def _first_few(items: list[str]) -> str:
    return listed([*items[:_NAMED], *(["others"] if items[_NAMED:] else [])])


def _is_aside(known: dict[str, str], cells: list[str], is_last: bool, above: list[Entry]) -> bool:
    """Whether a row is a total, a comment or a rule, and no miniature."""
    filled = list(filter(None, cells))
    if not filled or (known["name"] and kinds.named_kind(known.get("kind", ""))):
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


def _entry(known: dict[str, str], stats: Mapping[str, str]) -> tuple[Entry, str]:
    if not known["name"]:
        raise InputError("has no name")
    type_, tags = known.get("kind", "").rstrip("."), known.get("tags", "")
    kind, doubt = kinds.guess(one_line(known["name"]), type_)
    # A type such as "police" is worth tilting by.
    if says(type_) and not kinds.named_kind(type_) and plain(type_) not in plain(tags):
        known["tags"] = f"{tags}, {type_}"
    return entry_from(known, stats, kind), doubt
