"""Errors that pass between the server and an annex."""

import traceback

from shamble.core.errors import IllegalMoveError, InputError
from shamble.table.store import StoreError


class LostError(StoreError):
    def __str__(self) -> str:
        return "Part of Shamble stopped. No game is lost, so try again."


def portable(error: Exception) -> Exception:
    """A refusal as it is. Any other error might not pickle, and travels as its traceback."""
    if isinstance(error, IllegalMoveError | InputError | StoreError):
        return error
    return RuntimeError("".join(traceback.format_exception(error)))
