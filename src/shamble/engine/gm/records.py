"""Writing and reading the record of a kept character."""

from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from shamble.core.errors import InputError
from shamble.core.ruleset import Character


class Record(Struct):
    version: int


R = TypeVar("R", bound=Record)


def kept(name: str, summary: str, record: Record) -> Character:
    return Character(name, summary, Raw(msgspec.json.encode(record)))


def read(character: Character, kind: type[R], version: int) -> R:
    try:
        if msgspec.json.decode(character.record, type=Record).version > version:
            raise InputError(f"{character.name} was kept by a newer Shamble")
        return msgspec.json.decode(character.record, type=kind)
    except msgspec.DecodeError as error:
        raise InputError(f"{character.name} isn't a character of this game") from error
