"""Firing, one shot at a time, and striking in melee."""

from shamble.board.tabletop.measures import gap, inches
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.names import capital
from shamble.core.odds import percent
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.engine.others import ENEMIES
from shamble.engine.verbs import objections
from shamble.games.skirmish import combat
from shamble.games.skirmish.arrivals import listen
from shamble.games.skirmish.attacks import Attack, kill_chance, or_less
from shamble.games.skirmish.odds import working
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, finish
from shamble.games.skirmish.world import World


def target_of(world: World, action: Action) -> Figure:
    if len(action.figures) != 1:
        raise IllegalMoveError("Pick one zombie at a time.")
    if action.figures[0] == action.figure:
        raise IllegalMoveError("There is no such zombie.")
    return world.target(world.figures[action.figure], action.figures[0])


def fire(world: World, soldier: Figure, action: Action) -> Plan:
    zombie, bar = target_of(world, action), bar_to_firing(world, soldier)
    if not soldier.weapon:
        raise IllegalMoveError(bar)

    def resolve(referee: Referee) -> None:
        out_of_turn = soldier.seat is not None and soldier.id not in world.state.agenda
        combat.shoot(world, soldier, zombie, referee, action.modifier)
        if out_of_turn and not world.rules.noise_per_shot:
            listen(world, soldier, referee)

    def preview() -> Preview:
        attack = combat.aim(world, soldier, zombie, action.modifier)
        lines = [*_details(attack), f"Range {inches(gap(soldier.at, zombie.at))}"]
        return Preview(_headline(attack), lines)

    return Plan(
        resolve,
        objections(
            (zombie.side not in ENEMIES[soldier.side], f"{zombie.name} isn't an enemy."),
            (bar, bar),
            (not world.sees(soldier, zombie), f"{soldier.name} can't see that zombie."),
        ),
        preview,
        early=world.rules.fire_first,
        waivable=True,
        label=lambda: percent(kill_chance(combat.aim(world, soldier, zombie, action.modifier))),
    )


def strike(world: World, soldier: Figure, action: Action) -> Plan:
    zombie = target_of(world, action)
    attack = combat.swing(world, soldier, zombie, action.modifier)

    def resolve(referee: Referee) -> None:
        combat.strike(world, soldier, zombie, referee, action.modifier)
        finish(world, soldier, referee)

    def preview() -> Preview:
        push = f"Any hit pushes back every zombie that touches {soldier.name}"
        return Preview(_headline(attack), [*_details(attack), push])

    return Plan(
        resolve,
        objections(
            (zombie.side != "zombie", "Only zombies are fought hand to hand."),
            (world.state.phase is not Phase.MELEE, "Melee comes after everyone has moved."),
            (
                not world.touching(soldier.at, [zombie]),
                f"That zombie isn't touching {soldier.name}.",
            ),
        ),
        preview,
        waivable=True,
        label=lambda: percent(kill_chance(attack)),
    )


def _details(attack: Attack) -> list[str]:
    """The working, less the number to hit, which the headline gives."""
    return [*([capital(attack.sums)] if attack.sums else []), *working(attack)[1:]]


def _headline(attack: Attack) -> str:
    return f"{or_less(attack.need)} to hit. Kill {percent(kill_chance(attack))}"
