"""How a game makes its figures, and what follows when one leaves play."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from shamble.core.referee import Referee
from shamble.encounters.arms import Armoury, Kit, Stats
from shamble.engine.events import Appeared
from shamble.engine.others import Person
from shamble.engine.state import F, P
from shamble.engine.world import World

W = TypeVar("W", bound=World[Any, Any])


class Cast(ABC, Generic[W, F, P]):
    """A scenario, a wave, a card and the GM all bring figures in through it, to free places."""

    replaces_at_once: ClassVar[bool] = False
    """Whether the game calls `replace` as one of the party dies. If not, the round's end does."""

    def __init__(self, world: W) -> None:
        self.world = world

    @abstractmethod
    def add_foes(
        self, kind: str, places: Iterable[P], referee: Referee, still: bool = False
    ) -> list[F]:
        """One on each place, before the next is read. A `still` foe has noticed nobody yet."""

    @abstractmethod
    def add_player(self, seat: int, place: P, referee: Referee) -> F: ...

    @abstractmethod
    def add_successor(self, fallen: F, referee: Referee) -> bool:
        """Fill the seat of one of the party who has died, and tell of it, if there is room."""

    def add_person(self, person: Person, place: P, referee: Referee) -> F:
        """Only a game with contacts or other people needs this."""
        raise NotImplementedError

    def arrive(self, figure: F, marker: P | None, referee: Referee) -> None:
        """A figure has just been added at a contact's marker or, with none, in a wave."""
        referee.tell(Appeared(figure))

    def replace(self, fallen: F, referee: Referee, free: bool = False) -> bool:
        """Spend one of the party's replacements, and say whether it could be done."""
        state = self.world.state
        free = free or state.open_ended
        if not ((free or state.replacements) and self.add_successor(fallen, referee)):
            return False
        state.replacements -= not free
        return True

    def fall(self, figure: F, killer: F, referee: Referee) -> None:
        """A death in a fight."""
        self.world.depart(figure, "killed")

    def kill(self, figure: F, referee: Referee) -> None:
        """A death by the GM's ruling. A player gets a new figure at once, and at no cost."""
        self.world.depart(figure, "killed")
        if figure.side == "party":
            self.replace(figure, referee, free=True)

    def dismiss(self, figure: F) -> None:
        """Take a figure off the map, as if it had walked away."""
        self.world.depart(figure, "dismissed")

    def armoury(self) -> Armoury:
        """The weapons that a card's people may be given."""
        return {name: weapon.icon for name, weapon in self.world.rules.weapons.items()}

    def stats(self) -> Stats:
        """What else a card can say of them."""
        return Stats()

    def train(self, figure: F, kit: Kit) -> None:
        """Give someone who has just been added their card's `stats`."""
        raise NotImplementedError
