"""What the encounter deck brings to Zombiepocalypse."""

from typing import get_args

from shamble.core.grid.witness import Appeared
from shamble.core.limits import MOST_OTHERS
from shamble.core.others import Person, name_for
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.encounters.arms import Armoury, Kit, Stats
from shamble.encounters.contacts import Contact
from shamble.encounters.grid_scene import GridScene
from shamble.games.z3e.characters import LOCKPICKING, MEDICINE, TO_HIT, score
from shamble.games.z3e.deaths import names_used
from shamble.games.z3e.rules import ATTRIBUTES, WeaponKind
from shamble.games.z3e.scenario import Character
from shamble.games.z3e.setup import enlist, recruit
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World

_USUAL_GUN, _SPARES = "pistol", 1
_PICKS = {TO_HIT, MEDICINE, LOCKPICKING, *get_args(WeaponKind)} - {"none"}
_HIGHEST_SCORE = 9


class Z3eScene(GridScene[World]):
    def __init__(self, world: World) -> None:
        super().__init__(world.scenario, world.state)
        self.world = world

    def armoury(self) -> Armoury:
        return {name: weapon.icon for name, weapon in self.world.rules.weapons.items()}

    def stats(self) -> Stats:
        return Stats(ATTRIBUTES, _PICKS)

    def train(self, number: int, kit: Kit) -> None:
        figure, rules = self.world.state.figures[number], self.world.rules
        figure.picks, figure.points = list(kit.extras), max(0, figure.points - len(kit.extras))
        for name, rating in kit.ratings.items():
            gain = min(rating, _HIGHEST_SCORE) - score(rules, figure, name)
            figure.rolled[name] = figure.rolled.get(name, 0) + gain

    def raise_zombie(self, contact: Contact, photo: str, referee: Referee) -> Figure | None:
        if (cell := self.free_cell(contact)) is None:
            return None
        band = Band(area=self.world.scenario.start, count=1)
        return _arrive(recruit(self.world, referee, band, cell), photo, referee)

    def admit(self, person: Person, contact: Contact, referee: Referee) -> Figure | None:
        world = self.world
        if (cell := self.free_cell(contact)) is None or len(world.living) >= MOST_OTHERS:
            return None
        character = Character(name=name_for(person, names_used(world)))
        if person.side != "bystander":
            weapons = person.weapons or (_USUAL_GUN,)
            character = Character(name=character.name, weapons=weapons, spares=_SPARES)
        return _arrive(enlist(world, person.side, cell, character, referee), person.photo, referee)


def _arrive(figure: Figure, photo: str, referee: Referee) -> Figure:
    figure.photo = photo
    referee.tell(Appeared(figure))
    return figure
