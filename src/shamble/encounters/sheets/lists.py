"""Plain lists, such as "14 zombies" and "SWAT team x4", a line each."""

import re
from collections.abc import Iterable

from shamble.core.conform import one_line
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_ENTRY
from shamble.core.names import plain, shown
from shamble.encounters.sheets import kinds
from shamble.encounters.sheets.cells import entry_from, refuse, within_limit
from shamble.encounters.sheets.headings import claim_of
from shamble.encounters.sheets.reading import Reading, SheetRow

# A comment, a heading, a rule, or the line that a program signs its export with.
ASIDE = re.compile(
    r"(?i)#+ |//|.*:$|[-=_*]{3,}$|(exported|generated|printed|last updated|source)\b.*[:\d]"
)

_HEADING = re.compile(r"(?i)(my )?(painted )?((card )?name|figures?|mini(ature)?s?|collection)")
_COUNT = r"(?P<count>-?\d+(?:[.,]\d+)?)"
_BULLET = re.compile(r"^(?:[-*+\u2013\u2022\u25e6\xb7] |\u2022|\d+[.)] )(?:\[[ x]\] )?")
# A full stop that ends a sentence, and not "Jr." or "S.W.A.T."
_FULL_STOP = re.compile(r"(?:(?<=[\d)\]])|(?<=\w{4}))\.$")
_REMARK = re.compile(r" [(\[][^()\[\]]*[)\]]$")
# As in "about 20 zombies" and "20+ zombies".
_ROUGHLY = re.compile(r"(?i)^(?:about |around |approx\.? |~ ?)(?=\d)|(?<=\d)\+(?= |$)")
# As in "2 x 10 zombies", but not "2 x 28 mm zombies".
_BOXES = re.compile(r"(?i)(\d{1,4}) ?[x\xd7] ?(\d{1,4}) (?!mm\b)(.*[^\W\d].*)")
# As in "Zombies (x10, unpainted)".
_COUNT_IN_REMARK = re.compile(r"(?i) \([x\xd7](\d+)[,;] ")
_FORMS = (
    re.compile(rf"{_COUNT}(?:x(?=[A-Z][a-z])|(?=(?i:zombies|civilians)))(?P<name>.+)"),
    re.compile(rf"(?i)(?P<name>.+?)(?: -|[,:])? {_COUNT} ?(?:pcs|pieces|models|figures)"),
    re.compile(
        rf"(?i){_COUNT}(?: ?[x\xd7*] | ?\xd7| ?[,;:|] ?| - | (?!mm\b))(?P<name>.*[^\W\d].*)"
    ),
    re.compile(rf"(?i)[x\xd7]{_COUNT} (?P<name>.+)"),
    re.compile(rf"(?i)(?P<name>.+?) ?[(\[][x\xd7]? ?{_COUNT} ?[x\xd7]?[)\]]"),
    re.compile(rf"(?i)(?P<name>.+?)(?:,? [x*] ?| ?\xd7 ?| ?[,;:=|] ?| [-\u2013\u2014] ){_COUNT}"),
    re.compile(rf"(?i)(?P<name>.+?) {_COUNT}[x\xd7]"),
    re.compile(rf"(?i)(?P<name>zombie|civilian|(?:.+ )?(?:zombies|civilians)) {_COUNT}"),
)


def read(rows: Iterable[SheetRow], reading: Reading) -> None:
    faults, section = [], ""
    for number, cells in within_limit(row for row in rows if "".join(row.cells).strip(" \t,;")):
        parts = (part for cell in cells for part in cell.split("\t"))
        line = "|".join(filter(None, map(one_line, parts)))
        try:
            if len(line) > LONGEST_ENTRY:
                raise InputError(f"is over {LONGEST_ENTRY:,} characters long")
            is_heading = not reading.entries and _is_heading(line)
            if is_heading or ASIDE.match(line) or re.fullmatch(r"(?i)total\W*\d+", line):
                fate = "read as a heading" if line.endswith(":") else "skipped"
                reading.notes.append(f"Line {number} was {fate}: {shown(line)}.")
                section = line
                continue
            for item in _items(_FULL_STOP.sub("", _BULLET.sub("", line).rstrip(" ,;"))):
                name, count = _counted(item)
                kind, doubt = kinds.guess(name, section=section)
                reading.add(entry_from({"name": name, "count": count}, {}, kind), doubt)
                if not count and (kind != "figures" or re.search(r"\b\d+\b", name)):
                    reading.notes.append(
                        f"Line {number}: {shown(name)} was read as one figure's name. "
                        "For a count, end the line with an x and the number."
                    )
        except InputError as error:
            faults.append(f"line {number}: {error}")
    refuse(faults)


def has_count(item: str) -> bool:
    return len(item) <= LONGEST_ENTRY and bool(_matches(item))


def _matches(item: str) -> list[re.Match[str]]:
    forms = _FORMS if re.search(r"\d", item) else ()
    return [match for form in forms if (match := form.fullmatch(item))]


def _is_heading(line: str) -> bool:
    is_name = (claim := claim_of(line)) is not None and claim.field == "name" and line.isalpha()
    return is_name or bool(_HEADING.fullmatch(line))


def _items(line: str) -> list[str]:
    """A line's one item; or several, if it is a run such as "14 zombies, 5 civilians"."""
    pieces = re.split(r",? (?:and|&|\+) (?=\d)|[,;] ", line)
    if len(pieces) > 1 and sum(map(has_count, pieces)) > 1:
        return pieces
    cells = [cell.strip() for cell in re.split(r"[,;|]", line)]
    if len(cells) > 2 and ("|" in line or any(map(str.isdigit, cells[:-1]))):
        raise InputError("has several columns, so the first row must name them: Name, Count, ...")
    return [line]


def _counted(item: str) -> tuple[str, str]:
    if boxes := _BOXES.fullmatch(item):
        return boxes[3], str(int(boxes[1]) * int(boxes[2]))
    item = _COUNT_IN_REMARK.sub(r" x\1 (", item)
    found = _matches(_ROUGHLY.sub("", item))
    # The count comes before the remark in "SWAT team x4 (painted)".
    if not found and (remark := _REMARK.search(item)) and has_count(item[: remark.start()]):
        name, count = _counted(item[: remark.start()])
        return name + remark[0], count
    if len(counts := list(dict.fromkeys(match["count"] for match in found))) > 1:
        raise InputError(f"the count of {shown(item)} could be {' or '.join(counts)}")
    name, count = (found[0]["name"], found[0]["count"]) if found else (item, "")
    if not re.search(r"[^\W\d]", plain(name)):
        raise InputError(f"{shown(item)} has no name")
    return re.sub(r'^"([^"]*)"$', r"\1", name), count
