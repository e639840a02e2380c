"""What the encounter deck brings to the western."""

from shamble.core.grid.witness import Appeared
from shamble.core.others import Person
from shamble.core.referee import Referee
from shamble.encounters.arms import Armoury
from shamble.encounters.contacts import Contact
from shamble.encounters.grid_scene import GridScene
from shamble.games.western import others
from shamble.games.western.state import Figure
from shamble.games.western.world import World


class WesternScene(GridScene[World]):
    def __init__(self, world: World) -> None:
        super().__init__(world.scenario, world.state)
        self.world = world

    def armoury(self) -> Armoury:
        return {name: gun.icon for name, gun in self.world.rules.weapons.items()}

    def raise_zombie(self, contact: Contact, photo: str, referee: Referee) -> Figure | None:
        if (cell := self.free_cell(contact)) is None:
            return None
        zombie = self.world.raise_zombie(cell)
        zombie.photo = photo
        referee.tell(Appeared(zombie))
        return zombie

    def admit(self, person: Person, contact: Contact, referee: Referee) -> Figure | None:
        return others.admit(self.world, person, contact.at, referee)
