"""Carrying out one event."""

from typing import Any

from shamble.board.alterations import lies_in
from shamble.core.limits import MOST_ON_A_MAP
from shamble.core.names import capital, quoted
from shamble.core.referee import Referee
from shamble.core.scenario import Wave
from shamble.core.set_pieces.changes import area_of
from shamble.core.set_pieces.model import AnySetPiece
from shamble.core.views import Cue, Report
from shamble.engine.events import tell_all, tell_if_seen
from shamble.engine.harm import Telling, batter, mishap
from shamble.engine.inventions.effects import RuleEffects
from shamble.engine.set_pieces.dice import OwnDice
from shamble.engine.set_pieces.ground import clear_obstacles, middle_of
from shamble.engine.set_pieces.record import Fired, as_it_stands
from shamble.engine.world import World


def carry_out(
    world: World[Any, Any], piece: AnySetPiece, referee: Referee, round_is_over: bool
) -> None:
    """The order is that of `core.set_pieces.clauses`, so the sentence tells it as it happens."""
    state, then, before = world.state, piece.then, world.scenario
    effects, area = RuleEffects(world, piece, None, None, referee), area_of(before, piece)
    tell_if_seen(referee, Report(f"The event {quoted(piece.name)} fires.", "news"), False)
    if then.say:
        tell_all(referee, Report(then.say, "story", title=capital(piece.name)))
    if area and (then.harm or then.status):
        tell_all(referee, Report(cue=Cue("blast", [middle_of(world, area)])))
        cause = f"Killed by {quoted(piece.name)}"
        for victim in world.within(area, list(world.figures.values())):
            hit = mishap(world, victim)
            told: Telling = "in a line" if victim.living else "in the crowd"
            batter(world, hit, then.harm, referee, cause, told, quoted(piece.name))
            if victim.id in world.figures:
                effects.affect(victim, None)
    state.events.fired[piece.name] = Fired(state.round, state.round - (not round_is_over))
    if then.changes_the_map or then.others or then.goal:
        world.restage(as_it_stands(before, state.events))
    if then.changes_the_map or then.open or then.lock:
        _change_ways(world, piece, referee)
    for number, other in enumerate(then.others, len(before.others)):
        if figure := world.cast.add_other(number, world.locate(other.at), referee):
            world.give_turn(figure)
            tell_if_seen(referee, Report(f"{figure.name} arrives.", "news"), world.seen(figure))
    if area and then.foes:
        size = before.wave_size(Wave(area=area, count=then.foes, fixed=then.fixed))
        size = max(0, min(size, MOST_ON_A_MAP - len(world.figures)))
        dice = OwnDice(referee, before.events.index(piece))
        places = world.wave_room(world.wave_places(area, size, dice))
        for foe in effects.bring_foes(places, then.still) if size > 0 else ():
            world.give_turn(foe)
    if then.goal:
        _change_goal(world, before.goal.prize, referee)


def _change_ways(world: World[Any, Any], piece: AnySetPiece, referee: Referee) -> None:
    then = piece.then
    for number, door in enumerate(world.scenario.map.doors):
        if then.unblock and lies_in(door.at, then.unblock):
            world.set_door(number, "broken")
        elif door.name and door.name == then.open and world.state.doors[number].is_shut:
            world.set_door(number, "open")
        elif door.name and door.name == then.lock:
            world.set_door(number, "locked")
    clear_obstacles(world)
    world.note_find()
    news = (
        then.ground and f"The ground turns to {then.ground}.",
        then.unblock and "A way is opened.",
        then.block and "A way is blocked.",
        then.open and f"{capital(then.open)} opens.",
        then.lock and f"{capital(then.lock)} shuts and locks.",
    )
    tell_all(referee, Report(" ".join(line for line in news if line), "news"))


def _change_goal(world: World[Any, Any], prize: str | None, referee: Referee) -> None:
    """`prize` is the last goal's, which counts for nothing unless this one wants it too."""
    goal, state = world.scenario.goal, world.state
    if goal.prize != prize:
        state.carrier = state.prize = None
        if goal.prize:
            world.prize.lay_out()
    world.note_find()
    tell_all(referee, Report(goal.text, "story", title="A new goal"))
