"""What a field of a sheet says of itself: how the GM edits it, and whether a character keeps it.

    injuries: Annotated[int, Editable("Injuries", most=99), KEPT] = 0

`gm/forms.py` makes the Edit form from these, and `gm/veterans.py` the roster's record.
"""

from enum import Enum
from functools import cache
from typing import Annotated, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from shamble.engine.others import Side

LIVING: tuple[Side, ...] = ("party", "friend", "bystander", "hostile")
DEAD: tuple[Side, ...] = ("zombie",)


class Editable(Struct, frozen=True):
    """For a switch, a whole number, text, or a dict of numbers whose keys are their labels.

    A field may have several, for different sides.
    """

    label: str = ""
    least: int = 0
    most: int | str | None = None
    """A number, or the name of the house rule that gives it."""
    choices: str = ""
    """A table of the house rules, such as "weapons". An empty value can't be edited."""
    sides: tuple[Side, ...] = (*LIVING, *DEAD)
    only_with: str = ""
    """A house rule that must be on."""
    secret: bool = False
    """The party is told nothing of a change to it."""
    private: bool = False
    """It is secret unless the figure is one of the party or a friend."""
    news: tuple[str, str] | None = None
    """For a switch whose label would read badly in the log: what is said as it goes off, and on."""


class Lasting(Enum):
    KEPT = "kept"
    CARRIED = "carried"


KEPT = Lasting.KEPT
"""A character keeps it from game to game. On the state, it is stored beside each sheet, for a
sheet that can't be read without it."""
CARRIED = Lasting.CARRIED
"""It lasts into the next scenario of the same story, but the roster doesn't store it."""


@cache
def annotations_of(struct: type[Struct]) -> list[tuple[FieldInfo, object]]:
    """Each annotation with its field, in the order of the fields."""
    annotated = (each for each in fields(struct) if get_origin(each.type) is Annotated)
    return [(each, note) for each in annotated for note in get_args(each.type)[1:]]
