"""Dying, rising, and being replaced."""

from itertools import islice

from shamble.core.endings import left_in
from shamble.core.grid.witness import Appeared
from shamble.core.referee import Referee
from shamble.games.z3e.characters import attribute_check, create, fresh_name
from shamble.games.z3e.events import Did, Joined, Turned
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.rules import SURVIVOR, ZOMBIE
from shamble.games.z3e.scenario import Character
from shamble.games.z3e.state import Cache, Departed, Figure, Gear
from shamble.games.z3e.world import ALLIES, World

# How many hexes round the party are searched for a safe one before any free one will do.
_NEARBY = 60


def die(world: World, figure: Figure, fate: str, referee: Referee, rises: bool = False) -> None:
    depart(world, figure)
    if figure.side == "zombie":
        return
    if figure.side != "hostile":
        world.state.departed.append(Departed(figure, f"{fate} in round {world.state.round}"))
    if rises:
        zombie = world.add("zombie", ZOMBIE, figure.cell)
        zombie.name = f"What was {figure.name}"
        referee.tell(Appeared(zombie))
    if world.rules.sanity:
        _shake_witnesses(world, figure, referee)
    if not (figure.side == "party" and _replace(world, figure, referee)):
        drop_gear(world, figure)


def dismiss(world: World, figure: Figure) -> None:
    """Take a figure off the map alive."""
    if figure.side in ALLIES["party"]:
        world.state.departed.append(Departed(figure, left_in(world.state.round), alive=True))
    depart(world, figure)
    drop_gear(world, figure)


def depart(world: World, figure: Figure) -> None:
    """Take a figure out of play, and note whether the party can account for it."""
    if figure.side != "party" and (figure.following or world.seen(figure)):
        if figure.role is not None:
            world.state.roles_ended.append(figure.role)
        elif figure.side not in ALLIES["party"]:
            world.state.seen_to_fall += 1
    world.remove(figure)


def turn(world: World, figure: Figure, referee: Referee) -> None:
    """An infection runs its course."""
    figure.dies_at = None
    referee.tell(Turned(figure))
    die(world, figure, "Died of a bite, and rose,", referee, rises=True)


def drop_gear(world: World, figure: Figure) -> None:
    gear, state = figure.gear, world.state
    if gear.weapons or gear.spares or gear.items:
        # A count of the caches would tell of those dropped out of sight.
        number, name = len(world.scenario.stashes) + figure.id, f"{figure.name}'s gear"
        state.caches.append(Cache(number, figure.cell, name, gear, known=world.seen(figure)))
        figure.gear = Gear()


def names_used(world: World) -> set[str]:
    """Those that the party knows of, as a newcomer's name mustn't hint at a hidden stranger's."""
    fallen = [each.figure for each in world.state.departed if each.figure.side == "party"]
    known = {figure.name for figure in (*filter(world.seen, world.living), *fallen)}
    listed = {each.name for each in (*world.scenario.party, *world.scenario.others)}
    return known.union(listed, world.scenario.taken_names)


def _shake_witnesses(world: World, fallen: Figure, referee: Referee) -> None:
    for witness in world.living:
        if fallen.side in ALLIES[witness.side] and world.sees(witness, fallen):
            nerve = attribute_check(world.rules, witness, "wis")
            if not roll_open(world.watching(witness, referee), nerve, witness):
                if witness.down != "injured":
                    witness.down = "shaken"
                referee.tell(Did(witness, "lose nerve"))


def _replace(world: World, fallen: Figure, referee: Referee) -> bool:
    state = world.state
    if not (state.replacements or state.open_ended) or (cell := _entrance(world, fallen)) is None:
        return False
    state.replacements -= not state.open_ended
    character = Character(name=fresh_name(names_used(world), referee))
    newcomer = world.add("party", SURVIVOR, cell, fallen.seat)
    create(newcomer, character, world.rules, referee)
    newcomer.asking = fallen.asking
    newcomer.gear, fallen.gear = fallen.gear, Gear()
    newcomer.last_picks = fallen.picks
    referee.tell(Joined(newcomer, fallen))
    return True


def _entrance(world: World, fallen: Figure) -> int | None:
    """A free hex by the nearest comrade, or by the fallen, with no foe next to it if possible."""
    board = world.board
    steps = board.field(fallen.cell)
    comrade = min(world.party(), key=lambda each: steps[each.cell], default=fallen)
    free = list(islice((c for c in board.outward(comrade.cell) if c not in world.at), _NEARBY))
    view = board.view(comrade.cell, world.shut)
    sight = view | world.sight("party")

    def danger(cell: int) -> tuple[bool, bool]:
        beside = (world.at[c] for c in board.links[cell] if c in world.at and sight >> c & 1)
        return not view >> cell & 1, any(each.side not in ALLIES["party"] for each in beside)

    return min(free, key=danger, default=None)
