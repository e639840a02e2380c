"""What goes with a move: going, climbing, a change of stance or facing, and working a door."""

from typing import get_args

from msgspec.structs import replace

from shamble.games.czft import movement, previews
from shamble.games.czft.characters import lame
from shamble.games.czft.state import Figure, Stance
from shamble.games.czft.verbs import journeys
from shamble.games.czft.verbs.common import busy_firing, spot_of
from shamble.games.czft.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Preview, Referee
from shamble.kit.engine import Did, objections, refused
from shamble.kit.reading import MOST_STOPS, shown
from shamble.kit.tabletop import Way, heading, length_of

STANCES: tuple[Stance, ...] = get_args(Stance)
_TAKING_IT = {
    "standing": "{who} stands up.",
    "crouched": "{who} crouches.",
    "prone": "{who} drops prone.",
}
_STANCE_CALLED: dict[str, Stance] = {each: each for each in STANCES}


def bars_to_moving(world: World, figure: Figure) -> list[str]:
    if figure.held_by is not None:
        return [f"{figure.name} is held, and can't move."]
    if figure.statuses and not movement.furthest(world, figure):
        return [world.book.bar_to_moving(figure)]
    if world.state.now.moved and world.is_up(figure):
        return [f"{figure.name} has already moved."]
    return busy_firing(world, figure)


def move(world: World, figure: Figure, action: Action) -> Plan:
    if not 0 < len(action.path) <= MOST_STOPS:
        raise IllegalMoveError(f"A move has 1 to {MOST_STOPS} stops.")
    bars = bars_to_moving(world, figure)
    if world.roaming():
        return journeys.set_out(world, figure, action, bars)
    way, problem = movement.route(world, figure, action.path)

    def preview() -> Preview:
        if bars or not problem:
            return previews.move(world, figure, way or (figure.at,))
        walked, beyond = movement.toward(world, figure, action.path[-1])
        instead = replace(action, path=walked[1:] or walked)
        return replace(previews.move(world, figure, walked), beyond=beyond, instead=instead)

    return Plan(
        lambda referee: movement.go(world, figure, way, referee, modifier=action.modifier),
        [*bars, problem] if problem else bars,
        preview,
        waivable=bool(way) and length_of(way) > 0,
    )


def climb(world: World, figure: Figure, action: Action) -> Plan:
    for wall, landing in movement.climbs(world, figure):
        if landing == action.spot:
            return _over(world, figure, wall.kind, (figure.at, landing))
    return refused(f"{figure.name} can't climb over there.")


def _over(world: World, figure: Figure, kind: str, way: Way) -> Plan:
    return Plan(
        lambda referee: movement.go(world, figure, way, referee, climb=True),
        bars_to_moving(world, figure),
        lambda: Preview(f"Climb the {kind}", ["The whole move. It counts as a walk"], path=way),
        waivable=True,
    )


def stance(world: World, figure: Figure, action: Action) -> Plan:
    if (wanted := _STANCE_CALLED.get(action.choice)) is None:
        raise IllegalMoveError(f"There is no stance called {shown(action.choice)}.")

    def resolve(referee: Referee) -> None:
        figure.stance, world.state.now.shifted = wanted, True
        referee.tell(Did(figure, _TAKING_IT[wanted]))

    reasons = busy_firing(world, figure)
    if wanted == figure.stance:
        reasons.append(f"{figure.name} is {wanted} already.")
    elif lame(figure):
        reasons.append(f"{figure.name} has lost the use of a leg.")
    elif world.state.now.shifted:
        reasons.append(f"{figure.name} has changed stance once this round.")
    return Plan(resolve, reasons, waivable=True)


def face(world: World, figure: Figure, action: Action) -> Plan:
    spot = spot_of(world, action)

    def resolve(referee: Referee) -> None:
        figure.facing, world.state.now.turned = heading(figure.at, spot), True
        referee.tell(Did(figure, "{who} turns."))

    def preview() -> Preview:
        lines = ["A blow from behind is a surprise, and ignores armour"]
        return Preview("Face this way", lines, path=(figure.at, spot))

    again = objections((world.state.now.turned, f"{figure.name} has turned once this round."))
    return Plan(resolve, busy_firing(world, figure) + again, preview, waivable=True)


def door(world: World, figure: Figure, action: Action) -> Plan:
    swing, now = world.doors.swing(figure, action), world.state.now

    def resolve(referee: Referee) -> None:
        swing.resolve(referee)
        now.worked_door = True

    again = objections((now.worked_door, f"{figure.name} has worked one door this round."))
    return Plan(resolve, busy_firing(world, figure) + swing.objections + again)
