"""Making survivors, and burying them."""

from collections.abc import Container

from shamble.core.referee import Referee
from shamble.games.western.events import Joined
from shamble.games.western.rules import DYNAMITE, Rules, data
from shamble.games.western.scenario import Character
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
        used = {each.name for each in everyone(world)} | {c.name for c in world.scenario.party}
        somebody = stranger(used.union(world.scenario.taken_names), referee)
        figure.name, figure.background = somebody.name, figure.background or somebody.background
    return figure


def everyone(world: World) -> list[Figure]:
    """The party, past and present."""
    gone = *world.state.fallen, *world.state.dismissed
    return [*world.party(), *(figure for figure, _ in gone if figure.side == "party")]


def take_away(world: World, figure: Figure) -> None:
    """Take any figure off the board. Weapons stay where they fell, if the party saw where."""
    seen = figure.living and world.seen(figure)
    world.remove(figure)
    if not seen:
        return
    for gun in figure.guns:
        world.drop(Carried(gun.name, gun.loaded), figure.cell)
    for _ in range(figure.dynamite):
        world.drop(Carried(DYNAMITE), figure.cell)


def bury(world: World, figure: Figure, referee: Referee, free_replacement: bool = False) -> None:
    """A replacement, if one remains, turns up beside the others and acts from the next round."""
    state = world.state
    if figure.living and figure.seat is None:
        (state.lost if world.seen(figure) else state.lost_unseen).append((figure, state.round))
    take_away(world, figure)
    if figure.seat is None:
        return
    state.fallen.append((figure, state.round))
    free = free_replacement or state.open_ended
    if free or state.replacements:
        state.replacements -= not free
        around = world.board.outward(*(each.cell for each in world.party() or [figure]))
        cell = next((cell for cell in around if cell not in world.at), figure.cell)
        referee.tell(Joined(enlist(world, figure.seat, cell, Character(), referee)))
