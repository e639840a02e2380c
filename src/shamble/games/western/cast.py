"""Making survivors and zombies, and burying them."""

from collections.abc import Container, Iterable

from shamble.core.referee import Referee
from shamble.engine.cast import Cast
from shamble.engine.others import Person, name_for
from shamble.engine.state import Exit
from shamble.games.western.events import Joined
from shamble.games.western.rules import DYNAMITE, Rules, data
from shamble.games.western.scenario import Character, arms_of
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World


def stranger(names_used: Container[str], referee: Referee) -> Character:
    """Somebody new, with a loaded pistol."""
    folk = data("folk")
    names = [name for name in folk["names"] if name not in names_used] or folk["names"]
    name, background = (
        words[referee.roll(len(words), "name", 0) - 1] for words in (names, folk["backgrounds"])
    )
    return Character(name=name, background=background)


def outfit(figure: Figure, character: Character, rules: Rules) -> Figure:
    guns = [name for name in character.weapons if name != DYNAMITE][: rules.guns_carried]
    figure.name, figure.background = character.name, character.background
    figure.guns = [Carried(name, rules.weapons[name].holds) for name in guns]
    figure.dynamite = character.weapons.count(DYNAMITE)
    return figure


def enlist(world: World, seat: int, cell: int, character: Character, referee: Referee) -> Figure:
    figure = outfit(world.add(cell, "party", seat), character, world.rules)
    if not figure.name:
        used = {each.name for each in world.state.everyone() if each.side == "party"}
        listed = (each.name for each in world.scenario.party)
        somebody = stranger(used.union(listed, world.scenario.taken_names), referee)
        figure.name, figure.background = somebody.name, figure.background or somebody.background
    return figure


def take_away(world: World, figure: Figure, exit: Exit) -> None:
    """Take any figure off the board. Weapons stay where they fell, if the party saw where."""
    seen = figure.living and world.seen(figure)
    world.depart(figure, exit)
    if not seen:
        return
    for gun in figure.guns:
        world.drop(Carried(gun.name, gun.loaded), figure.cell)
    for _ in range(figure.dynamite):
        world.drop(Carried(DYNAMITE), figure.cell)


def bury(world: World, figure: Figure, referee: Referee, free_replacement: bool = False) -> None:
    world.state.seen_to_fall += not figure.living and world.seen(figure)
    take_away(world, figure, "killed")
    if figure.side == "party":
        world.cast.replace(figure, referee, free_replacement)


class WesternCast(Cast[World, Figure, int]):
    replaces_at_once = True

    def add_foes(
        self, kind: str, places: Iterable[int], referee: Referee, still: bool = False
    ) -> list[Figure]:
        return [self.world.raise_zombie(cell, kind, still) for cell in places]

    def add_player(self, seat: int, place: int, referee: Referee) -> Figure:
        return enlist(self.world, seat, place, Character(), referee)

    def add_successor(self, fallen: Figure, referee: Referee) -> bool:
        """They turn up beside the others, and act from the next round."""
        world = self.world
        around = world.board.outward(*(each.cell for each in world.party() or [fallen]))
        cell = next((cell for cell in around if cell not in world.at), fallen.cell)
        referee.tell(Joined(self.add_player(fallen.seat or 0, cell, referee)))
        return True

    def add_person(self, person: Person, place: int, referee: Referee) -> Figure:
        world = self.world
        # Numbering a name after someone hidden would give them away.
        name = name_for(person, (each.name for each in world.living if world.seen(each)))
        character = Character(name=name, weapons=arms_of(person, world.rules, ()))
        figure = outfit(world.add(place, person.side), character, world.rules)
        figure.photo, figure.still = person.photo, person.side == "hostile"
        return figure

    def fall(self, figure: Figure, killer: Figure, referee: Referee) -> None:
        bury(self.world, figure, referee)

    def kill(self, figure: Figure, referee: Referee) -> None:
        bury(self.world, figure, referee, free_replacement=True)

    def dismiss(self, figure: Figure) -> None:
        take_away(self.world, figure, "dismissed")
