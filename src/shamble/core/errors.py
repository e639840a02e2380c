"""The ways in which a person can be told no."""

from typing import TypeAlias

Keys: TypeAlias = tuple[str | int, ...]


class InputError(ValueError):
    """A mistake in a file, a flag or a form. `keys` lead to the value at fault."""

    def __init__(self, problem: str, keys: Keys = (), where: str = "") -> None:
        path = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in keys)
        # A file's name may hold bytes that aren't text.
        where = where.encode(errors="replace").decode()
        super().__init__(": ".join(filter(None, (where, path.removeprefix("."), problem))))
        self.problem = problem
        self.keys = keys
        self.where = where


class ConflictError(InputError):
    """A change was made from an old copy of something, and would overwrite newer work."""


class IllegalMoveError(Exception):
    """A move that the game won't take, with the reason. Nothing has changed."""
