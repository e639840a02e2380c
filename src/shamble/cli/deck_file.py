"""Reading a collection's file, and the flags that say what its columns and rows are."""

import sys
from pathlib import Path
from typing import Annotated, NamedTuple, get_args

import typer
from msgspec.structs import replace

from shamble.cli.flags import sides_of
from shamble.core.errors import InputError
from shamble.core.names import look_up, plain, shown
from shamble.encounters import sheets
from shamble.encounters.collection import Collection, Kind
from shamble.encounters.sheets.kinds import named_kind
from shamble.encounters.sheets.reading import Headings, Meaning


class FileChoices(NamedTuple):
    sheet: sheets.ReadingChoices = sheets.ReadingChoices()
    kinds: tuple[tuple[str, Kind], ...] = ()
    """For rows, by their names."""


_GUESSED = FileChoices()


def file_choices(
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=MEANING",
            help=f"What a column of the file is: {', '.join(get_args(Meaning))}. Repeatable.",
        ),
    ] = None,
    kind: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=KIND", help="What a row is: zombies, civilians or figures. Repeatable."
        ),
    ] = None,
    headings: Annotated[
        str | None,
        typer.Option(metavar="ROW", help="The number of the row of headings; or none, or list."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of a workbook's sheets to read.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The file's, such as cp1252 or mac_roman.")
    ] = None,
) -> FileChoices:
    columns = tuple(map(_column, column or ()))
    choices = sheets.ReadingChoices(
        encoding, sheet, _headings(headings) if headings else None, columns
    )
    return FileChoices(choices, tuple(map(_kind, kind or ())))


def read_collection(file: Path, choices: FileChoices = _GUESSED) -> Collection:
    reading = sheets.preview(sheets.contents(file), str(file), choices.sheet)
    if reading.problem:
        advice = f"\n{_about_columns(reading)}" if reading.columns else ""
        raise InputError(reading.problem + advice, where=str(file))
    names = [entry.name for entry in reading.entries]
    kinds = {plain(look_up(name, names, "row", ("--kind",))): kind for name, kind in choices.kinds}
    notes = [
        *reading.notes,
        *(doubt for place, doubt in reading.doubts.items() if plain(names[place]) not in kinds),
    ]
    if len(notes) > len(reading.notes):
        notes.append("To say what a row is, add --kind NAME=zombies, civilians or figures.")
    if reading.encoding and not choices.sheet.encoding:
        notes.append("If the accents are wrong, add --encoding cp1252, mac_roman or another.")
    if len(reading.columns) > 1 and all(each.meaning != "count" for each in reading.columns):
        notes.append(_about_columns(reading))
    for note in notes:
        print(f"Note: {note}", file=sys.stderr)
    return tuple(
        replace(entry, kind=kinds.get(plain(entry.name), entry.kind)) for entry in reading.entries
    )


def _about_columns(reading: sheets.Reading) -> str:
    meanings = {each.meaning for each in reading.columns}
    lacking = next((each for each in ("name", "count") if each not in meanings), "stat")
    advice = f"To say what a column is, add --column HEADING={lacking} to a deck command."
    return f"{advice} For a plain list, add --headings list." if lacking == "name" else advice


def _column(flag: str) -> tuple[str, Meaning]:
    heading, meaning = sides_of(flag, "--column", "count")
    meanings: dict[str, Meaning] = {each: each for each in get_args(Meaning)}
    return heading, meanings[look_up(meaning, meanings, "meaning", ("--column",))]


def _kind(flag: str) -> tuple[str, Kind]:
    name, word = sides_of(flag, "--kind", "zombies")
    if not (kind := named_kind(word)):
        raise InputError(f"choose zombies, civilians or figures, not {shown(word)}", ("--kind",))
    return name, kind


def _headings(flag: str) -> Headings:
    if flag.isdecimal() and len(flag) < 10:
        return int(flag) or "none"
    if plain(flag) not in ("none", "list"):
        raise InputError(f"give a row's number, none or list, not {shown(flag)}", ("--headings",))
    return "none" if plain(flag) == "none" else "list"
