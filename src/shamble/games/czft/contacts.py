"""What the encounter deck brings to Combat Zone Fire Team."""

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.layout import Spot
from shamble.core.others import Person
from shamble.core.referee import Referee
from shamble.encounters.arms import Armoury, Kit, Stats
from shamble.encounters.contacts import Contact
from shamble.encounters.scene import Scene
from shamble.encounters.table_scene import drifted_on, lane, placed_on, way_aside
from shamble.games.czft.arrivals import admit, recruit, room_for
from shamble.games.czft.events import Arrived, Moved
from shamble.games.czft.outcome import objective
from shamble.games.czft.refitting import equip, refit
from shamble.games.czft.setting import cast, on_offer, skills_of
from shamble.games.czft.state import ATTRIBUTES, HIGHEST_SCORE, Figure
from shamble.games.czft.terrain import points
from shamble.games.czft.world import World

_SCORES = tuple(name.lower() for name in ATTRIBUTES)


class CzftScene(Scene):
    """Whoever is drawn first acts in the next round, once they have rolled for initiative."""

    def __init__(self, world: World) -> None:
        super().__init__(world.scenario, world.state)
        self.world = world

    def place(self, spot: Spot) -> Contact:
        return placed_on(self.world.board, spot)

    def in_sight(self, contact: Contact) -> bool:
        return any(self.world.sees(each.at, contact.at) for each in self.world.party)

    def drifted(self, contact: Contact, distance: int) -> Contact:
        world = self.world
        noise = world.state.gunfire or contact.at
        return drifted_on(world.board, contact, noise, points(distance), world.shut)

    def armoury(self) -> Armoury:
        rules = self.world.rules
        weapons = ((name, rules.weapons[name]) for name in on_offer(rules, rules.weapons))
        return {name: each.icon for name, each in weapons if "fitted" not in each.traits}

    def stats(self) -> Stats:
        rules = self.world.rules
        return Stats({*_SCORES, *skills_of(rules)}, {*rules.armour, *rules.gear})

    def train(self, number: int, kit: Kit) -> None:
        world, figure = self.world, self.world.state.figures[number]
        rolled = zip(_SCORES, figure.profile.attributes, strict=True)
        scores = tuple(min(max(1, kit.ratings.get(n, own)), HIGHEST_SCORE) for n, own in rolled)
        skills = figure.profile.skills | {n: v for n, v in kit.ratings.items() if n not in _SCORES}
        refit(world, figure, replace(figure.profile, attributes=scores, skills=skills))
        for name in kit.extras:
            equip(world, figure, "armour" if name in world.rules.armour else "gear", name)

    def raise_zombie(self, contact: Contact, photo: str, referee: Referee) -> Figure | None:
        if (at := self._room(contact)) is None:
            return None
        zombie = recruit(self.world, cast(self.world.rules, "zombie"), at, referee)
        zombie.photo = photo
        referee.tell(Arrived(zombie))
        return zombie

    def admit(self, person: Person, contact: Contact, referee: Referee) -> Figure | None:
        if (at := self._room(contact)) is None:
            return None
        referee.tell(Arrived(figure := admit(self.world, person, at, referee)))
        return figure

    def make_way(self, referee: Referee) -> None:
        world = self.world
        followers = [each for each in world.sides["bystander"] if each.following]
        followers += world.sides["friend"]
        goals = ((each.at, objective(world, each)) for each in world.party if followers)
        lanes = [lane(world.board, at, [goal]) for at, goal in goals if goal]
        for figure in (each for each in followers if each.held_by is None):
            bases = [each.at for each in world.state.figures.values()]
            if way := way_aside(world.board, figure.at, lanes, bases, world.shut):
                figure.at = way[-1]
                figure.gait = "crawled" if figure.stance == "prone" else "walked"
                referee.tell(Moved(figure, way))

    def _room(self, contact: Contact) -> Point | None:
        return next(room_for(self.world, iter(()), contact.at), None)
