"""What the encounter deck brings to the skirmish."""

from shamble.board.layout import Spot
from shamble.board.tabletop.measures import INCH
from shamble.core.others import Person
from shamble.core.referee import Referee
from shamble.encounters.arms import Armoury
from shamble.encounters.contacts import Contact
from shamble.encounters.scene import Scene
from shamble.encounters.table_scene import drifted_on, lane, placed_on, way_aside
from shamble.games.skirmish import others
from shamble.games.skirmish.arrivals import crowd_at
from shamble.games.skirmish.events import Arrived, Moved
from shamble.games.skirmish.outcome import objectives
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import World


class SkirmishScene(Scene):
    def __init__(self, world: World) -> None:
        super().__init__(world.scenario, world.state)
        self.world = world

    def place(self, spot: Spot) -> Contact:
        return placed_on(self.world.board, spot)

    def in_sight(self, contact: Contact) -> bool:
        world = self.world
        return any(world.board.sees(each.at, contact.at, world.shut) for each in world.soldiers)

    def drifted(self, contact: Contact, distance: int) -> Contact:
        world = self.world
        noise = world.state.gunfire or contact.at
        return drifted_on(world.board, contact, noise, distance * INCH, world.shut)

    def armoury(self) -> Armoury:
        return {name: weapon.icon for name, weapon in self.world.rules.weapons.items()}

    def raise_zombie(self, contact: Contact, photo: str, referee: Referee) -> Figure | None:
        state = self.world.state
        if zombie := next(crowd_at(self.world, contact.at), None):
            zombie.photo = photo
            referee.tell(Arrived(zombie, contact.at))
            if state.phase is Phase.MOVE:
                state.horde.append(zombie.id)
                state.ranked = False
        return zombie

    def admit(self, person: Person, contact: Contact, referee: Referee) -> Figure | None:
        return others.admit(self.world, person, contact.at, referee)

    def make_way(self, referee: Referee) -> None:
        world = self.world
        followers = [each for each in world.others if each.following and not each.held]
        soldiers = world.soldiers if followers else []
        lanes = [lane(world.board, each.at, objectives(world, each)) for each in soldiers]
        for figure in followers:
            if way := way_aside(world.board, figure.at, lanes, world.bases(), world.shut):
                world.move(figure, way[-1])
                referee.tell(Moved(figure, way, "move"))
