"""What an event is made of. Files depend on these keys, so add to them and change none."""

from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Meta, field

from shamble.board.layout import Area, Ground, LineKind, Name
from shamble.core.conform import PARAGRAPHS
from shamble.core.goals import Goal
from shamble.core.inventions.model import Conditions, Effects, Rule
from shamble.core.limits import LONGEST_NOTES, LONGEST_STORY, MOST_FOES, MOST_OTHERS, MOST_ROUNDS

Occasion: TypeAlias = Literal["start", "round", "enter", "use", "event", "gm"]
Notes: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NOTES), PARAGRAPHS]

T = TypeVar("T", covariant=True)
"""An entry of the game's `others`."""


class Circumstances(Conditions, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    area: Area | None = None
    thing: Name = ""
    """A thing's name, or a door's."""
    after: Name = ""
    """An event that must have fired."""
    delay: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    """The rounds since it did."""


class Consequences(
    Effects, Generic[T], frozen=True, kw_only=True, omit_defaults=True, cache_hash=True
):
    say: Annotated[str, Meta(max_length=LONGEST_STORY), PARAGRAPHS] = ""
    foes: Annotated[int, Meta(ge=0, le=MOST_FOES)] = 0
    """They scale as a wave does, unless they are `fixed`."""
    area: Area | None = None
    """Where the harm, the status, the ground and the foes go."""
    still: bool = False
    fixed: bool = False
    others: Annotated[tuple[T, ...], Meta(max_length=MOST_OTHERS)] = ()
    ground: Ground | None = None
    block: Area | None = None
    """A `barrier` is put along the middle of it, the long way."""
    barrier: LineKind = "rockfall"
    unblock: Area | None = None
    """The walls and the props in it are taken away."""
    open: Name = ""
    lock: Name = ""
    goal: Goal | None = None
    """Its `rounds` and its `deadline` count from the round in which the event fires."""

    @property
    def needs_an_area(self) -> bool:
        return bool(self.harm or self.status or self.ground or self.foes)

    @property
    def changes_the_map(self) -> bool:
        return bool(self.ground or self.block or self.unblock)


class SetPiece(Rule, Generic[T], frozen=True, kw_only=True, cache_hash=True):
    on: Occasion  # type: ignore[assignment]
    conditions: Circumstances = field(name="if", default=Circumstances())
    then: Consequences[T] = Consequences()
    notes: Notes = ""
    """For the GM alone."""


AnySetPiece: TypeAlias = SetPiece[Any]
