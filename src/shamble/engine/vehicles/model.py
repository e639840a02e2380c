"""A vehicle as a scenario places it, and as a game saves it."""

from typing import Annotated, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct

from shamble.board.layout import Name, Spot
from shamble.core.limits import MOST_VEHICLES
from shamble.core.names import capital

P = TypeVar("P")


class Parked(Struct, frozen=True, kw_only=True):
    """It can be driven by anyone who has its `skill`, once the party holds its `key`."""

    kind: Name = "car"
    at: Spot
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0
    name: Name = ""
    skill: Name = ""
    key: Name = ""
    dents: Annotated[int, Meta(ge=0, le=99)] = 0


Vehicles: TypeAlias = Annotated[tuple[Parked, ...], Meta(max_length=MOST_VEHICLES)]


class Vehicle(Struct, Generic[P], kw_only=True, omit_defaults=True, eq=False):
    id: int
    kind: str
    place: P
    angle: int = 0
    """Degrees clockwise from east."""
    name: str = ""
    skill: str = ""
    key: str = ""
    dents: int = 0
    wrecked: bool = False
    riders: list[int] = []
    """From the driver's seat backwards."""
    boarded_in: int = 0
    """The last round in which anyone got in."""
    driven_in: int = 0
    waited: int = 0
    """The rounds that the party has spent waiting for its driver, so that the bots can give up."""

    @property
    def title(self) -> str:
        """As it is called in the middle of a sentence."""
        return self.name or f"the {self.kind}"

    @property
    def subject(self) -> str:
        """The same at the start of one."""
        return capital(self.title)
