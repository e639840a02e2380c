"""Looking after people between games: their injuries, their infections and their ammunition."""

from typing import ClassVar, Generic, Literal, TypeAlias

from shamble.core.referee import Referee
from shamble.engine.cast import W
from shamble.engine.state import F

Tally: TypeAlias = Literal["wounds", "bites", "reloads"]


class Care(Generic[W, F]):
    """What a campaign asks of a game. The defaults suit one in which any wound is fatal."""

    tallies: ClassVar[tuple[Tally, ...]] = ()
    """What a player must count in a game with real miniatures, besides the dead."""
    ammunition: ClassVar[str] = ""
    """The word for what `restock` gives, if it gives anything."""

    def __init__(self, world: W) -> None:
        self.world = world

    # Injuries

    def injuries(self, figure: F) -> int:
        return 0

    def wound(self, figure: F, referee: Referee) -> None:
        """Give it one injury, which never kills."""

    def can_heal(self, figure: F) -> bool:
        """Whether days of rest could do it any good."""
        return self.injuries(figure) > 0

    def mend(self, figure: F) -> None:
        """Time alone heals one of its injuries, if the game's rules let it."""

    def treat(self, referee: Referee) -> None:
        """Give the party a day of whatever treatment the game's rules allow."""

    # Infection

    def bite(self, figure: F, referee: Referee) -> None:
        """Give it one injury from a foe's teeth."""
        self.wound(figure, referee)

    def is_bitten(self, figure: F) -> bool:
        """Whether, for all that the party knows, it may be infected."""
        return False

    def pass_day(self, referee: Referee) -> None:
        """Whoever dies in this has died of an infection, and has risen."""

    # Ammunition

    def reloads(self, figure: F) -> int | None:
        """How many it has to spare. None if it has no weapon that can run out."""
        return None

    def spend(self, figure: F, reloads: int) -> None:
        """Take away so many, as far as it has them."""

    def restock(self, figure: F) -> None:
        """Give it its share of a find of ammunition."""

    def load(self, figure: F) -> None:
        """Load its weapons from what it carries."""
