"""Whom a GM can bring into the game."""

from shamble.core.actions import Choice
from shamble.core.referee import Referee
from shamble.core.scenario import MOST_PLAYERS, Band
from shamble.games.z3e.rules import SURVIVOR, ZOMBIE
from shamble.games.z3e.scenario import Character
from shamble.games.z3e.setup import enlist, recruit
from shamble.games.z3e.state import Figure, Phase
from shamble.games.z3e.world import World

_BYSTANDER = Choice("bystander", "Bystander", "Follows whoever comes close")
_FRIEND = Choice("friend", "Friend", "Fights beside the party. Edit to give them a skill")
_PLAYER = Choice("player", "Player's character", "Takes the first empty seat")


def foes(world: World) -> list[Choice]:
    names = sorted(world.rules.kinds, key=lambda name: (name != ZOMBIE, name == SURVIVOR))
    return [Choice(n, "Hostile survivor" if n == SURVIVOR else n.capitalize()) for n in names]


def kinds(world: World) -> list[Choice]:
    allies = [_BYSTANDER, _FRIEND] + ([_PLAYER] if _empty_seats(world) else [])
    return foes(world) + [each for each in allies if each.value not in world.rules.kinds]


def add(world: World, kind: str, cell: int, referee: Referee) -> Figure:
    """A foe lies still until it sees or hears someone."""
    if kind in world.rules.kinds:
        return recruit(
            world, referee, Band(area=(0, 0, 1, 1), count=1, kind=kind, still=True), cell
        )
    if kind == _BYSTANDER.value:
        return enlist(world, "bystander", cell, Character(), referee)
    kit = world.scenario.party[0]
    armed = Character(weapons=kit.weapons, spares=kit.spares)
    if kind == _FRIEND.value:
        return enlist(world, "friend", cell, armed, referee)
    figure = enlist(world, "party", cell, armed, referee, _empty_seats(world)[0])
    if world.state.phase is Phase.PARTY:
        world.state.agenda.append(figure.id)
    return figure


def _empty_seats(world: World) -> list[int]:
    taken = {figure.seat for figure in world.party()}
    return [seat for seat in range(MOST_PLAYERS) if seat not in taken]
