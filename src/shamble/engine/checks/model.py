"""Things on the map that the party can use, as a scenario describes them."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from shamble.board.layout import Level, Name, Spot
from shamble.core.limits import MOST_LISTED
from shamble.core.scenario import Prose
from shamble.engine.others import Names

NO_CHECK = "none"
"""The `check` of a lock that only its key, a set piece or the GM can open."""


class Thing(Struct, frozen=True, kw_only=True):
    """It is used once. Its `key` or its `check` will do for that, and with neither anyone can."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    at: Spot
    check: Name = ""
    """An attribute or a skill."""
    level: Level = "normal"
    key: Name = ""
    """A plot item that spares the check."""
    needs: Name = ""
    """A plot item without which it can't be tried at all."""
    loot: Names = ()
    """Gear for whoever uses it."""
    items: Names = ()
    """Plot items for the party."""
    text: Prose = ""
    """What the party is told once it has been used."""

    @property
    def contents(self) -> tuple[str, ...]:
        return self.items + self.loot


Things: TypeAlias = Annotated[tuple[Thing, ...], Meta(max_length=MOST_LISTED)]
