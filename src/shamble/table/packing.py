"""How a record is stored: as JSON, compressed with zlib, whose checksum shows any damage."""

import zlib
from typing import TypeVar

import msgspec

from shamble.table.folder import StoreError

T = TypeVar("T")


def pack(record: object) -> bytes:
    return deflated(msgspec.json.encode(record))


def deflated(text: bytes) -> bytes:
    return zlib.compress(text, level=1)


def inflated(packed: bytes, called: str = "This saved game") -> bytes:
    try:
        return zlib.decompress(packed)
    except (zlib.error, TypeError) as error:
        raise StoreError(f"{called} is damaged: {error}") from error


def is_whole(packed: bytes) -> bool:
    try:
        zlib.decompress(packed)
    except (zlib.error, TypeError):
        return False
    return True


def unpack(packed: bytes, kind: type[T], called: str = "This saved game") -> T:
    try:
        return msgspec.json.decode(inflated(packed, called), type=kind)
    except msgspec.DecodeError as error:
        raise StoreError(f"{called} is damaged: {error}") from error
