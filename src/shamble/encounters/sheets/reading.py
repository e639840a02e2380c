"""What is read from a collection's file, and what its owner can say about how to read it."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from shamble.encounters.collection import Entry

Meaning: TypeAlias = Literal[
    "name",
    "count",
    "kind",
    "rep",
    "weapons",
    "skills",
    "tags",
    "weight",
    "side",
    "photo",
    "notes",
    "stat",
    "skip",
]
Headings: TypeAlias = int | Literal["none", "list"]
"""The row that has a table's headings; or that the table has none; or that it is a plain list."""


class SheetRow(NamedTuple):
    number: int
    cells: list[str]


class ReadingChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """The owner's choices about how to read a file. A choice that is left out is guessed."""

    encoding: str | None = None
    sheet: str | None = None
    headings: Headings | None = None
    columns: tuple[tuple[int | str, Meaning], ...] = ()
    """Each column is given by its heading, or by its number from 1."""


class Column(Struct):
    heading: str
    meaning: Meaning
    examples: list[str]


class Reading(Struct):
    entries: list[Entry] = []
    notes: list[str] = []
    """What was skipped or guessed, for the owner to check."""
    doubts: dict[int, str] = {}
    """A sentence for each entry whose kind may be another, by its place."""
    problem: str = ""
    """Why there are no entries. Other choices may put it right."""
    encoding: str | None = None
    """The encoding of a text file that isn't Unicode."""
    sheets: list[str] = []
    sheet: str | None = None
    headings: Headings = "list"
    first_rows: list[SheetRow] = []
    """The rows that could hold the headings."""
    columns: list[Column] = []

    def add(self, entry: Entry, doubt: str) -> None:
        if doubt:
            self.doubts[len(self.entries)] = doubt
        self.entries.append(entry)
