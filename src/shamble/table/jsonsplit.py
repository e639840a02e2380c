"""Reading a JSON document that is too large for memory, one inner value at a time."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from typing import TextIO

_CHUNK = 2**21
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


def split(
    file: TextIO, opened: Collection[str], check: Callable[[str], None]
) -> Iterator[tuple[str, str]]:
    """The path and the text of each value that lies directly in one of the `opened` containers.

    A path is the keys that lead to a value, such as `/game/header`, and the document's own is
    empty. The items of a list have its path and `/item`. `check` is shown the start of a long
    value before more is read, and raises if that is too much. Bad JSON raises `ValueError`.
    """
    reader = _Reader(file, check)
    yield from _values(reader, "", opened)
    if reader.peek():
        raise ValueError("There is text after the document.")


class _Reader:
    def __init__(self, file: TextIO, check: Callable[[str], None]) -> None:
        self._file, self._check = file, check
        self._text, self._at = "", 0

    def peek(self) -> str:
        """The next character that isn't white space, or nothing at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, expected: str) -> str:
        """Pass the next character, which must be one of these."""
        if not (found := self.peek()) or found not in expected:
            raise ValueError(f"Expected one of {expected}")
        self._at += 1
        return found

    def value(self) -> str:
        self.peek()
        # Reading ahead keeps a number whole, and spares most values a second try.
        if len(self._text) - self._at < _CHUNK:
            self._read_more()
        while True:
            try:
                start, end = self._at, _DECODER.raw_decode(self._text, self._at)[1]
            except json.JSONDecodeError:
                self._check(self._text[self._at :])
                if not self._read_more():
                    raise
            else:
                self._at = end
                return self._text[start:end]

    def _read_more(self) -> bool:
        if more := self._file.read(_CHUNK):
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)


def _values(reader: _Reader, path: str, opened: Collection[str]) -> Iterator[tuple[str, str]]:
    if path not in opened:
        yield path, reader.value()
        return
    closer = "}" if reader.take("{[") == "{" else "]"
    if reader.peek() == closer:
        reader.take(closer)
        return
    while True:
        key = "item"
        if closer == "}":
            key = json.loads(reader.value())
            reader.take(":")
        yield from _values(reader, f"{path}/{key}", opened)
        if reader.take(f",{closer}") == closer:
            return
