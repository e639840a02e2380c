"""Searching, working a door, and doing nothing."""

from msgspec.structs import replace

from shamble.games.skirmish import mission
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_acting, bar_to_moving, can_decide, finish
from shamble.games.skirmish.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Referee
from shamble.kit.engine import Did, objections


def search(world: World, soldier: Figure, action: Action) -> Plan:
    site, bar = mission.site_at(world, soldier.at), bar_to_moving(world, soldier)
    if site is None or soldier.side != "party":
        raise IllegalMoveError(f"{soldier.name} isn't in a place that is left to search.")

    def resolve(referee: Referee) -> None:
        world.state.moving = True
        mission.search(world, soldier, site, referee, action.modifier)
        world.note("search", soldier)
        finish(world, soldier, referee)

    reasons = objections((bar, bar), (soldier.busy, "A search takes a whole turn."))
    return Plan(resolve, reasons, waivable=True)


def door(world: World, soldier: Figure, action: Action) -> Plan:
    """Open or shut a door, as the first part of a move."""
    swing, bar = world.doors.swing(soldier, action), bar_to_moving(world, soldier)

    def resolve(referee: Referee) -> None:
        swing.resolve(referee)
        soldier.busy = world.state.moving = True

    again = f"{soldier.name} has already worked a door this round."
    reasons = objections((bar, bar), (soldier.busy, again)) + swing.objections
    return Plan(resolve, reasons, waivable=swing.waivable)


def as_action(world: World, soldier: Figure, plan: Plan) -> Plan:
    """It takes the whole turn or, in a melee, the soldier's blow."""

    def resolve(referee: Referee) -> None:
        soldier.spent = True
        finish(world, soldier, referee)
        plan.resolve(referee)

    bar = bar_to_acting(world, soldier) or ("That takes a whole turn." if soldier.busy else "")
    if world.state.phase is Phase.MELEE:
        bar = ""
    return replace(plan, resolve=resolve, objections=objections((bar, bar)) + plan.objections)


def wait(world: World, soldier: Figure, action: Action) -> Plan:
    def resolve(referee: Referee) -> None:
        if not (soldier.shots or soldier.moved or world.state.phase is Phase.FIRE):
            referee.tell(Did(soldier, "{who} waits."))
        finish(world, soldier, referee)

    fighting = world.state.phase is Phase.MELEE and can_decide(world, soldier)
    return Plan(resolve, objections((fighting, f"{soldier.name} has to fight.")), waivable=True)
