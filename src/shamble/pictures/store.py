"""The folder of pictures. Each is named by its contents, so that nothing is overwritten."""

import re
from hashlib import blake2b
from pathlib import Path

from shamble.core import disk
from shamble.core.errors import InputError

_NAME = re.compile(r"[0-9a-f]{24}\.(jpg|png)")
# Searching for the dot and looking back is many times faster than searching for the digits.
_MENTION = re.compile(rb"\.(?<=([0-9a-f]{24})\.)(jpg|png)")


class Pictures:
    def __init__(self, data: Path) -> None:
        self._folder = data / "pictures"

    def add(self, picture: bytes) -> str:
        """Keep a picture that `tidied` made, and give its name."""
        name = name_of(picture)
        if (self._folder / name).is_file() and self.read(name) == picture:
            # Windows refuses to replace a file while it is being served.
            return name
        disk.make_folder(self._folder)
        with disk.replacing(self._folder / name) as file:
            file.write(picture)
        return name

    def has(self, name: str) -> bool:
        return bool(_NAME.fullmatch(name)) and (self._folder / name).is_file()

    def read(self, name: str) -> bytes:
        if not self.has(name):
            raise InputError(f"There is no picture called {name}.")
        return (self._folder / name).read_bytes()

    def names(self) -> set[str]:
        return {file.name for file in self._folder.glob("*") if _NAME.fullmatch(file.name)}

    def remove(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)


def names_in(text: bytes) -> list[str]:
    """Each mention of a picture in a record or a file, whatever its format."""
    return [b".".join(parts).decode() for parts in _MENTION.findall(text)]


def name_of(picture: bytes) -> str:
    suffix = "png" if picture.startswith(b"\x89PNG") else "jpg"
    return f"{blake2b(picture, digest_size=12).hexdigest()}.{suffix}"
