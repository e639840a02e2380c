"""Text files, with whatever line ends and separator they were saved."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from unicodedata import normalize

from shamble.core.documents import without_code_fences
from shamble.core.errors import InputError
from shamble.core.names import shown
from shamble.encounters.sheets.cells import HEADER_WITHIN
from shamble.encounters.sheets.headings import likeness
from shamble.encounters.sheets.reading import SheetRow

_HEAD_CHARACTERS = 50_000
_EXAMPLES = 3


def encoding_note(text: str, encoding: str) -> str:
    """A short file's encoding is easily mistaken, so this quotes words that would show it."""
    words = (word[0] for word in re.finditer(r"[^\s,;|]{1,40}", text) if not word[0].isascii())
    examples = ", ".join(map(shown, dict.fromkeys(islice(words, _EXAMPLES))))
    return f"The file isn't UTF-8, and was read as {encoding}. Check any accents: {examples}."


def tidied(text: str) -> str:
    """A file's text with plain line ends, and without what copying and saving have added."""
    # Text that was copied from a terminal may bring its colours.
    text = re.sub(r"\x1b\[[\d;]*m", "", text.rstrip("\0\x1a"))
    if re.search(r"[\x00-\x08]", text) or re.match(
        r"\s*(%PDF|\{\\rtf|<[?!a-z]|[\[{]\s*[{\"])", text
    ):
        raise InputError("isn't a list, or a CSV, TSV, xlsx or ods file: it has other data in it")
    text = re.sub(r"\r+\n|[\r\x85\u2028]", "\n", re.sub("[\ufeff\u200b]", "", text))
    return normalize("NFC", without_code_fences(text))


def separated(text: str) -> tuple[str, str]:
    """The text without Excel's "sep=" line, and the separator that makes it most like a table."""
    separators = ",;\t|"
    if declared := re.match(r'\s*"?sep=(.)"?[,;\t]*$', text.partition("\n")[0], re.IGNORECASE):
        separators, text = declared[1] + separators, text[declared.end() :]

    def merit(separator: str) -> tuple[int, int]:
        first = head(text, separator)
        return likeness(first), sum(len(row.cells) > 1 for row in first)

    return text, max(separators, key=merit)


def is_prose(text: str, separator: str) -> bool:
    """Whether a space always follows the separator, as it does in a sentence."""
    return separator in ",;" and not re.search(rf"{separator}\S", text[:_HEAD_CHARACTERS])


def head(text: str, separator: str) -> list[SheetRow]:
    return list(islice(rows(text[:_HEAD_CHARACTERS], separator), HEADER_WITHIN))


def rows(text: str, separator: str, strict: bool = False) -> Iterator[SheetRow]:
    # Spaces between a closing quote and the separator are no mistake worth refusing.
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cell.strip() for cell in cells):
                yield SheetRow(number, cells)
    except csv.Error:
        raise InputError(
            f'row {number + 1}: a cell opens with a quote (") and does not end with one'
        ) from None
