"""Whom a GM can bring into the game."""

from shamble.core.actions import Choice
from shamble.core.gm import stock
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.games.z3e.rules import SURVIVOR, ZOMBIE
from shamble.games.z3e.scenario import Character
from shamble.games.z3e.setup import enlist, recruit
from shamble.games.z3e.state import Figure, Phase
from shamble.games.z3e.world import World


def foes(world: World) -> list[Choice]:
    names = sorted(world.rules.kinds, key=lambda name: (name != ZOMBIE, name == SURVIVOR))
    return [Choice(n, "Hostile survivor" if n == SURVIVOR else n.capitalize()) for n in names]


def kinds(world: World) -> list[Choice]:
    """A hostile is one of the game's own kinds."""
    people = stock.cast((), (each.seat for each in world.party()))
    return foes(world) + [
        each for each in people if each.value not in (*world.rules.kinds, "hostile")
    ]


def add(world: World, kind: str, cell: int, referee: Referee) -> Figure:
    """A foe lies still until it sees or hears someone."""
    if kind in world.rules.kinds:
        return recruit(
            world, referee, Band(area=(0, 0, 1, 1), count=1, kind=kind, still=True), cell
        )
    if kind == "bystander":
        return enlist(world, "bystander", cell, Character(), referee)
    kit = world.scenario.party[0]
    armed = Character(weapons=kit.weapons, spares=kit.spares)
    if kind == "friend":
        return enlist(world, "friend", cell, armed, referee)
    seat = stock.empty_seat(each.seat for each in world.party())
    figure = enlist(world, "party", cell, armed, referee, seat)
    if world.state.phase is Phase.PARTY:
        world.state.agenda.append(figure.id)
    return figure
