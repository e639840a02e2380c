"""Zombies and hostiles moved by hand: a move, and then an attack."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.engine.grid.orders import walk_offer, walk_plan
from shamble.engine.verbs import modifier_of, objections
from shamble.games.western import horde, moves, previews
from shamble.games.western.state import Figure
from shamble.games.western.world import World

LUNGE, RELOAD = "lunge", "reload"


def offers(world: World, foe: Figure) -> Iterator[Offer]:
    yield from walk_offer(world, foe, *_speeds(world, foe))
    yield from _attacks(world, foe)


def plan(world: World, foe: Figure, action: Action) -> Plan:
    """An attack may choose `LUNGE`, `RELOAD` or the number of a door."""
    if action.verb == "attack":
        return _attack(world, foe, action)

    def go(path: Sequence[int], referee: Referee) -> None:
        foe.still, foe.moved = False, True
        if foe.living:
            moves.walk(world, foe, path, referee)
        else:
            world.walk(foe, path, referee)
        if not any(_attacks(world, foe)):
            world.excuse(foe)

    return replace(walk_plan(world, foe, action, *_speeds(world, foe), go), free=True)


def _speeds(world: World, foe: Figure) -> tuple[int, int]:
    if foe.living:
        return world.speeds(foe)[0], world.allowance(foe)
    pace = 0 if foe.moved else world.pace(foe)
    return pace, pace


def _attacks(world: World, foe: Figure) -> Iterator[Offer]:
    def allowed(action: Action) -> bool:
        try:
            return not _attack(world, foe, action).objections
        except IllegalMoveError:
            return False

    manners = [("", "Claws and teeth", "claw"), (LUNGE, "Lunge", "claw")]
    for choice, label, icon in [("", "Shoot", "revolver")] if foe.living else manners:
        action = Action(foe.id, "attack", choice)
        prey = [
            Candidate(each.id)
            for each in (world.figures.values() if foe.living else world.living)
            if allowed(replace(action, figures=(each.id,)))
        ]
        if prey:
            yield Offer(action, label, icon, slots=(FiguresSlot(prey),))
    doors = [(str(door), "Batter the door", "door") for door in world.board.doors_at(foe.cell)]
    for choice, label, icon in [(RELOAD, "Reload", "reload")] if foe.living else doors:
        if allowed(action := Action(foe.id, "attack", choice)):
            yield Offer(action, label, icon)


def _attack(world: World, foe: Figure, action: Action) -> Plan:
    if foe.living:
        return _gunplay(world, foe, action)
    if action.choice not in ("", LUNGE):
        door = world.doors.chosen(foe, action)
        reasons = objections((not world.shut >> door & 1, "The door isn't shut."))
        return Plan(partial(world.doors.batter, foe, door), reasons)
    prey = world.figures.get(action.figures[0]) if len(action.figures) == 1 else None
    if prey is None or not prey.living:
        raise IllegalMoveError("Choose one of the living.")
    rules, modifier = world.rules, modifier_of(action)
    if action.choice == LUNGE:
        leap = horde.leap_at(world, foe, prey, {foe.cell: ()})
        resolve = partial(horde.lunge, world, foe, prey, leap or (), modifier=modifier)
        reasons, dice = objections((leap is None, "It can't lunge that far.")), rules.lunge_dice
    else:
        resolve = partial(horde.claw, world, foe, prey, modifier=modifier)
        too_far = not horde.can_claw(world, foe.cell, prey)
        reasons, dice = objections((too_far, "Its claws don't reach.")), rules.claw_dice
    title = f"{world.attack_dice(foe, dice + modifier)}d6 at {prey.name}"
    return Plan(resolve, reasons, lambda: Preview(title), waivable=True)


def _gunplay(world: World, foe: Figure, action: Action) -> Plan:
    """A hostile loads or fires as many bullets as the action says, or else as the gun suggests."""
    if not foe.guns:
        raise IllegalMoveError(f"{foe.name} has no gun.")
    gun = foe.guns[0]
    if action.choice == RELOAD:
        verb, usual = RELOAD, previews.bullets_to_load(world, world.gun(gun).holds - gun.loaded)
    else:
        verb, usual = "shoot", previews.bullets_to_fire(world, foe, gun)
    return world.game.plan_for(
        world, foe, replace(action, verb=verb, number=action.number or usual)
    )
