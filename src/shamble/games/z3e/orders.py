"""Foes moved by hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.grid.orders import walk_offer, walk_plan
from shamble.engine.verbs import modifier_of, objections
from shamble.games.z3e import horde, verbs
from shamble.games.z3e.movement import walk
from shamble.games.z3e.previews import attack_label, attack_preview, headline_odds
from shamble.games.z3e.state import Figure, Phase
from shamble.games.z3e.verbs import fight, moves
from shamble.games.z3e.world import ALLIES, World

READY = "ready"


def foes_turn(world: World) -> bool:
    state = world.state
    party = [state.figures[each] for each in state.agenda] if state.phase is Phase.PARTY else []
    return not any(map(verbs.able, party))


def foes_due(world: World) -> list[Figure]:
    if not foes_turn(world):
        return []
    return [
        each
        for each in world.figures.values()
        if each.side not in ALLIES["party"]
        and world.yet_to_act(each)
        and verbs.able(each)
        and not world.helpless(each)
    ]


def offers(world: World, foe: Figure) -> Iterator[Offer]:
    yield from walk_offer(world, foe, *world.speeds(foe))
    if foe.winded:
        yield Offer(Action(foe.id, "attack", READY), "Get ready", "ready")
        return
    weapon, zombie = world.in_hand(foe).name, foe.side == "zombie"
    prey = [
        Candidate(each.id, headline_odds(world, foe, weapon, each))
        for each in (world.neighbours(foe) if zombie else world.known_to(foe.side).values())
        if each.side != foe.side
        and not plan(world, foe, Action(foe.id, "attack", figures=(each.id,))).objections
    ]
    if prey:
        slot = FiguresSlot(prey, 1 if zombie else world.rules.weapons[weapon].attacks)
        yield Offer(Action(foe.id, "attack"), "Attack", "claw", slots=(slot,))
    for door in world.board.doors_at(foe.cell):
        if zombie and world.shut >> door & 1:
            yield Offer(Action(foe.id, "attack", str(door)), "Batter the door", "force")


def plan(world: World, foe: Figure, action: Action) -> Plan:
    """An attack may choose `READY`, or the number of a door, in place of a victim."""
    if action.verb == "walk":
        move, run = world.speeds(foe)

        def go(path: Sequence[int], referee: Referee) -> None:
            walk(world, foe, path, move, referee)

        return walk_plan(world, foe, action, move, run, go)
    if action.choice == READY:
        return moves.wait(world, foe, action)
    if foe.side != "zombie":
        return fight.attack(world, foe, action)
    if action.choice:
        door = world.doors.chosen(foe, action)
        reasons = objections((not world.shut >> door & 1, "The door is open."))
        return Plan(partial(world.doors.batter, foe, door), reasons)
    return _bite(world, foe, action)


def _bite(world: World, zombie: Figure, action: Action) -> Plan:
    prey = world.figures.get(action.figures[0]) if len(action.figures) == 1 else None
    if prey is None or prey.side == "zombie":
        raise IllegalMoveError("Choose one of the living.")
    modifier = modifier_of(action)
    reasons = objections(
        (zombie.winded, "It ran, and must get ready before attacking."),
        (not world.adjacent(zombie, prey), "It reaches only the next hex."),
    )
    declared = world, zombie, world.in_hand(zombie).name, [prey], modifier
    preview, label = partial(attack_preview, *declared), partial(attack_label, *declared)
    bite = partial(horde.bite, world, zombie, prey, modifier=modifier)
    return Plan(bite, reasons, preview, waivable=True, label=label)
