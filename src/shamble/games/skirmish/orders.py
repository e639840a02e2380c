"""Zombies and hostiles moved by hand. A zombie has two turns a round: its move, and its grab."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.board.tabletop.measures import BASE, inches, length_of
from shamble.board.tabletop.reach import ground_within
from shamble.board.tabletop.routes import shortest_way, way_among
from shamble.board.tabletop.sliding import climb_ahead, follow
from shamble.core.actions import Action, Candidate, FiguresSlot, Offer, PathSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.odds import percent
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.engine.verbs import modifier_of, number, objections
from shamble.games.skirmish import combat, horde
from shamble.games.skirmish.attacks import kill_chance
from shamble.games.skirmish.events import Gait
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, may_act
from shamble.games.skirmish.world import World


def foes_due(world: World) -> list[Figure]:
    state = world.state
    if may_act(world):
        return []
    zombies = [state.figures[each] for each in state.horde]
    if state.phase is Phase.GRAB:
        return [each for each in zombies if _in_reach(world, each)]
    if state.phase is not Phase.MOVE:
        return []
    people = [] if state.agenda else [state.figures[each] for each in state.others]
    return [*(each for each in people if each.side == "hostile"), *zombies]


def offers(world: World, foe: Figure) -> Iterator[Offer]:
    walk, attack = Action(foe.id, "walk"), Action(foe.id, "attack")
    if foe.side == "hostile":
        if not bar_to_moving(world, foe):
            ground = PathSlot(*ground_within(world.board, foe.at, *world.strides(foe)))
            yield Offer(walk, "Move", "move", slots=(ground,))
        shots = () if bar_to_firing(world, foe) else combat.targets(world, foe)
        if prey := [Candidate(each.id, percent(kill_chance(shot))) for each, shot in shots]:
            yield Offer(attack, "Fire", world.weapon(foe).icon, slots=(FiguresSlot(prey),))
    elif world.state.phase is Phase.GRAB:
        prey = [Candidate(each.id) for each in _in_reach(world, foe)]
        yield Offer(attack, "Grab", "claw", slots=(FiguresSlot(prey),))
    elif not world.touching(foe.at, world.living):
        pace = world.pace(foe)
        near, _ = ground_within(world.board, foe.at, pace, pace)
        yield Offer(walk, "Move", "move", inches(pace), (PathSlot(near, []),))
        for door in _shut_doors(world, foe):
            yield Offer(replace(attack, choice=str(door)), "Thump the door", "door")


def plan(world: World, foe: Figure, action: Action) -> Plan:
    """A zombie's attack may choose the number of a door, in place of a victim."""
    if foe.side == "hostile":
        return _as_a_soldier(world, foe, action)
    moving = world.state.phase is Phase.MOVE
    if action.verb == "walk":
        planned = _shuffle(world, foe, action)
        held = not moving or world.touching(foe.at, world.living)
        return replace(planned, objections=objections((held, "It is in a fight, and can't move.")))
    if action.choice:
        if (door := number(action, "door")) not in _shut_doors(world, foe):
            raise IllegalMoveError("It isn't at that door, or the door isn't shut.")
        reasons = objections((not moving, "A try at a door takes its move."))
        return Plan(partial(world.doors.batter, foe, door), reasons, waivable=True)
    prey = world.figures.get(action.figures[0]) if len(action.figures) == 1 else None
    if prey is None or prey.side == "zombie":
        raise IllegalMoveError("Pick one of the living.")
    reasons = objections(
        (moving, "Grabs come after everyone has moved."),
        (prey not in _in_reach(world, foe), f"It can't reach {prey.name}."),
    )
    grab = partial(combat.grab_at, world, foe, prey, ruling=modifier_of(action))
    return Plan(grab, reasons, waivable=True)


def _in_reach(world: World, zombie: Figure) -> list[Figure]:
    return [] if zombie.pushed else world.touching(zombie.at, world.living)


def _shut_doors(world: World, zombie: Figure) -> list[int]:
    return [door for door in world.board.doors_near(zombie.at, BASE) if world.shut >> door & 1]


def _shuffle(world: World, zombie: Figure, action: Action) -> Plan:
    """As far toward the last point of the path as one move goes."""
    table, start, pace = world.board, zombie.at, world.pace(zombie)
    if not action.path or action.path[-1] not in table.surface:
        raise IllegalMoveError("Pick a spot on the table.")
    aim, bases = table.centres.nearest(action.path[-1]), world.bases_near(zombie, pace + 3 * BASE)
    way = way_among(table, start, aim, bases, pace) or shortest_way(table, start, aim, pace)
    climb = climb_ahead(table, way, bases) if way else None
    gait: Gait = "climb" if climb else "move"
    way = (
        (start, climb[1]) if climb else follow(table, way or (start, aim), pace, bases, world.shut)
    )
    tape = inches(length_of(way))

    def resolve(referee: Referee) -> None:
        zombie.slowed = False
        horde.go(world, zombie, way, gait, referee)

    preview = Preview("Climb over" if climb else f"Move {tape}", path=way, tape=tape)
    return Plan(resolve, [], lambda: preview, waivable=True)


def _as_a_soldier(world: World, foe: Figure, action: Action) -> Plan:
    """One move or one shot. The turn goes on for as long as there is a shot to take."""
    verb = "move" if action.verb == "walk" else "fire"
    planned = world.game.plan_for(world, foe, replace(action, verb=verb))

    def resolve(referee: Referee) -> None:
        planned.resolve(referee)
        if bar_to_firing(world, foe) or not any(combat.targets(world, foe)):
            world.excuse(foe)
            world.npc(foe, referee).end_turn()

    def preview() -> Preview:
        shown = planned.preview() if planned.preview else Preview("Move")
        return replace(shown, instead=shown.instead and replace(shown.instead, verb=action.verb))

    return replace(planned, resolve=resolve, preview=preview, free=True)
