"""Writing and reading the record of a kept character."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

import msgspec
from msgspec import Raw, Struct

from shamble.core.errors import InputError
from shamble.core.ruleset import Character


class Record(Struct):
    version: int


class _Seated(Protocol):
    seat: int | None


R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=_Seated)


def kept(name: str, summary: str, record: Record) -> Character:
    return Character(name, summary, Raw(msgspec.json.encode(record)))


def read(character: Character, kind: type[R], version: int) -> R:
    try:
        if msgspec.json.decode(character.record, type=Record).version > version:
            raise InputError(f"{character.name} was kept by a newer Shamble")
        return msgspec.json.decode(character.record, type=kind)
    except msgspec.DecodeError as error:
        raise InputError(f"{character.name} isn't a character of this game") from error


def in_seat(party: Iterable[S], seat: int) -> S:
    if (figure := next((each for each in party if each.seat == seat), None)) is None:
        raise InputError(f"nobody is in seat {seat + 1}")
    return figure
