"""Whether there is a fight, and who goes first in it."""

from collections import Counter
from collections.abc import Iterable

from shamble.games.czft.dice import D100, dice
from shamble.games.czft.events import Ordered
from shamble.games.czft.state import DEX, Figure
from shamble.games.czft.world import World
from shamble.kit import Referee


def in_combat(world: World) -> bool:
    """It goes only by what the party knows, so a hidden foe neither starts nor prolongs a fight."""
    rules, state = world.rules, world.state
    if not world.may_roam() or any(each.alert and world.seen(each) for each in world.foes()):
        return True
    return any(state.round - round <= rules.lull for round in state.sighted.values())


def note_sightings(world: World) -> None:
    """An alert foe who slips out of sight keeps the fight going for a while."""
    if world.has_fog:
        alert = (each for each in world.foes() if each.alert and world.seen(each))
        world.state.sighted |= {each.id: world.state.round for each in alert}


def roll_initiative(world: World, figures: Iterable[Figure], referee: Referee) -> None:
    """They become the agenda. Ties go to the higher DEX, and then to a die."""
    die = dice(world.rules.initiative)
    ranks: dict[int, tuple[int, ...]] = {}
    for figure in figures:
        figure.initiative = die.roll(referee, "initiative", figure.id) + figure.scores[DEX]
        ranks[figure.id] = figure.initiative, figure.scores[DEX]
    if len(set(ranks.values())) < len(ranks):
        shared = Counter(ranks.values())
        for number, rank in ranks.items():
            if shared[rank] > 1:
                ranks[number] += (referee.roll(D100, "tie", number),)
    world.state.agenda = sorted(ranks, key=ranks.__getitem__, reverse=True)
    referee.tell(Ordered())
