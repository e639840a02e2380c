"""Text files, in whatever encoding and with whatever separator they were saved."""

import codecs
import csv
import re
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice
from unicodedata import normalize

from shamble.core.errors import InputError
from shamble.encounters.sheets.cells import HEADER_WITHIN, Row, within_limit

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel writes for "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe.
_WESTERN = ("cp1252", "mac_roman", "cp850")
_ELSEWHERE = ["cp1251", "cp1253", "cp932", "cp949", "gb18030", "big5"]
_LIKELY = re.compile(
    r"[ß-ïñ-öø-üœ\xa0\xd7\u2013\u2014\u2019\u201d°£€]|(?<![a-z])[À-ÖØ-Ü\u2018\u201c]"
)


def decoded(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    notes = []
    try:
        text = data.decode(_unicode_form(data))
    except UnicodeDecodeError:
        encoding = _guess(data)
        text = data.removeprefix(codecs.BOM_UTF8).decode(encoding, errors="replace")
        notes.append(f"The file isn't UTF-8, and was read as {encoding}. Check any accents.")
    # Text that was copied from a terminal may bring its colours.
    text = re.sub(r"\x1b\[[\d;]*m", "", text.rstrip("\0\x1a"))
    if re.search(r"[\x00-\x08]", text) or re.match(
        r"\s*(%PDF|\{\\rtf|<[?!a-z]|[\[{]\s*[{\"])", text
    ):
        raise InputError("isn't a list, or a CSV, TSV, xlsx or ods file: it has other data in it")
    text = re.sub(r"\r+\n|[\r\x85\u2028]", "\n", re.sub("[\ufeff\u200b]", "", text))
    return normalize("NFC", re.sub(r"(?m)^```\w* *$", "", text)), notes


def _unicode_form(data: bytes) -> str:
    if marked := next((form for mark, form in _MARKS.items() if data.startswith(mark)), None):
        return marked
    if data[1::2].count(0) > len(data) / 4:
        return "utf-16-le"
    return "utf-16-be" if data[::2].count(0) > len(data) / 4 else "utf-8"


def _guess(data: bytes) -> str:
    sample = data[:200_000]
    # Detectors go wrong on a few accents among plain letters, so they get only other scripts.
    if re.search(rb"[\x80-\xff]{4}", sample):
        from charset_normalizer import from_bytes

        if best := from_bytes(sample, cp_isolation=_ELSEWHERE).best():
            return best.encoding
    return max(_WESTERN, key=lambda each: len(_LIKELY.findall(sample.decode(each, "replace"))))


def delimited(text: str, likeness: Callable[[list[Row]], int]) -> list[Row]:
    """The rows, by the separator that makes them most like a table; or none, if none does."""
    separators = ",;\t|"
    if declared := re.match(r'\s*"?sep=(.)"?[,;\t]*$', text.partition("\n")[0], re.IGNORECASE):
        separators, text = declared[1] + separators, text[declared.end() :]
    head = text[:50_000]
    scores = {each: likeness(list(islice(_rows(head, each), HEADER_WITHIN))) for each in separators}
    best = max(scores, key=scores.__getitem__)
    return within_limit(_rows(text, best, strict=True)) if scores[best] else []


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[Row]:
    # Spaces between a closing quote and the separator are no mistake worth refusing.
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cell.strip() for cell in cells):
                yield Row(number, cells)
    except csv.Error:
        raise InputError(
            f'row {number + 1}: a cell opens with a quote (") and does not end with one'
        ) from None
