"""Refusing a change to a game under way. A player may have made it, so no secret is named."""

from collections.abc import Iterator
from contextlib import contextmanager

from shamble.core.errors import InputError, Keys

_SECRET_PARTS = ("events", "others", "things", "vehicles")


def discreet_refusal(keys: Keys) -> str:
    """Other words for a refusal of these keys. Empty if its own can tell no secret."""
    if keys and keys[0] in _SECRET_PARTS:
        return "The scenario needs something that this change takes away or cuts off."
    return "The party can't come by that key." if keys[-1:] == ("key",) else ""


@contextmanager
def discreetly() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if refusal := discreet_refusal(error.keys):
            raise InputError(refusal) from None
        raise
