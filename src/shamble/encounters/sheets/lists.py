"""Plain lists, such as "14 zombies" and "SWAT team x4", a line each."""

import re
from collections.abc import Iterable

from shamble.core.conform import one_line
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_ENTRY
from shamble.core.names import plain, shown
from shamble.encounters.sheets.cells import KINDS, Reading, Row, entry_from, refuse, within_limit

# A comment, a heading, a rule, or the line that a program signs its export with.
ASIDE = re.compile(
    r"(?i)#+ |//|.*:$|[-=_*]{3,}$|(exported|generated|printed|last updated|source)\b.*[:\d]"
)

_HEADING = re.compile(r"(?i)(my )?(painted )?((card )?name|figures?|mini(ature)?s?|collection)")
_COUNT = r"(?P<count>-?\d+(?:[.,]\d+)?)"
_BULLET = re.compile(r"^(?:[-*+\u2013\u2022\u25e6\xb7] |\u2022|\d+[.)] )(?:\[[ x]\] )?")
_LEADING = re.compile(rf"(?i){_COUNT}(?: ?[x\xd7*] | ?\xd7| ?[,;:|] ?| - | )(?P<name>.*[^\W\d].*)")
_FORMS = (
    _LEADING,
    re.compile(rf"(?i)[x\xd7]{_COUNT} (?P<name>.+)"),
    re.compile(rf"(?i)(?P<name>.+?) ?[(\[][x\xd7]? ?{_COUNT} ?[x\xd7]?[)\]]"),
    re.compile(rf"(?i)(?P<name>.+?)(?:,? [x*] ?| ?\xd7 ?| ?[,;:=|] ?| [-\u2013\u2014] ){_COUNT}"),
    re.compile(rf"(?i)(?P<name>.+?) {_COUNT}[x\xd7]"),
    re.compile(rf"(?i)(?P<name>{'|'.join(KINDS)}) {_COUNT}"),
)


def read(rows: Iterable[Row]) -> Reading:
    reading, faults = Reading([], []), []
    for number, cells in within_limit(row for row in rows if "".join(row.cells).strip(" \t,;")):
        parts = (part for cell in cells for part in cell.split("\t"))
        line = "|".join(filter(None, map(one_line, parts)))
        try:
            if len(line) > LONGEST_ENTRY:
                raise InputError(f"is over {LONGEST_ENTRY:,} characters long")
            is_heading = not reading.entries and _HEADING.fullmatch(line)
            if is_heading or ASIDE.match(line) or re.fullmatch(r"(?i)total\W*\d+", line):
                reading.notes.append(f"Line {number} was skipped: {shown(line)}.")
                continue
            for item in _items(_BULLET.sub("", line).rstrip(" ,;")):
                name, count = _counted(item)
                reading.entries.append(entry_from({"name": name, "count": count}, {}))
                if not count and re.search(r" \d+$", name):
                    reading.notes.append(
                        f"Line {number}: {shown(name)} was read as one figure's name. "
                        "For a count, put an x before the number."
                    )
        except InputError as error:
            faults.append(f"line {number}: {error}")
    refuse(faults)
    return reading


def _items(line: str) -> list[str]:
    """A line's one item; or several, if it is a run such as "14 zombies, 5 civilians"."""
    pieces = re.split(r"[,;] ", line)
    if sum(any(form.fullmatch(piece) for form in _FORMS) for piece in pieces) > 1:
        return pieces
    cells = [cell.strip() for cell in re.split(r"[,;|]", line)]
    if len(cells) > 2 and ("|" in line or any(map(str.isdigit, cells[:-1]))):
        raise InputError("has several columns, so the first row must name them: Name, Count, ...")
    return [line]


def _counted(item: str) -> tuple[str, str]:
    found = [match for form in _FORMS if (match := form.fullmatch(item))]
    if len(counts := list(dict.fromkeys(match["count"] for match in found))) > 1:
        raise InputError(f"the count of {shown(item)} could be {' or '.join(counts)}")
    name, count = (found[0]["name"], found[0]["count"]) if found else (item, "")
    if not re.search(r"[^\W\d]", plain(name)):
        raise InputError(f"{shown(item)} has no name")
    return re.sub(r'^"([^"]*)"$', r"\1", name), count
