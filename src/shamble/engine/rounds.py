"""What every round begins and ends with. Who acts when, in between, is each game's own rule."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from shamble.core.events import RoundBegan
from shamble.core.referee import Referee
from shamble.engine import encounters, retreat
from shamble.engine.events import WaveCame
from shamble.engine.goals import awaiting_replacement, judge, judge_round
from shamble.engine.inventions import effects
from shamble.engine.inventions.statuses import skip_turns
from shamble.engine.set_pieces import firing
from shamble.engine.set_pieces.ground import look_ahead
from shamble.engine.state import Figure
from shamble.engine.tasks import work_on
from shamble.engine.vehicles import journeys, riding
from shamble.engine.waves import announcement, waves_due
from shamble.engine.world import World


def begin_round(world: World[Any, Any], referee: Referee) -> None:
    if world.scenario.events:
        look_ahead(world)
    world.state.round += 1
    referee.tell(RoundBegan(world.state.round))
    world.game.open_round(world, referee)
    if not world.book.plain:
        skip_turns(world, referee)
    judge(world)


def end_round(world: World[Any, Any], referee: Referee) -> None:
    """It begins the next, unless the game is over."""
    if world.heard_gunfire():
        encounters.drift(world, referee)
    effects.end_round(world, referee)
    world.game.upkeep(world, referee)
    firing.end_round(world, referee)
    riding.settle(world, referee)
    journeys.note_waiting(world)
    _bring_waves(world, referee)
    for fallen in awaiting_replacement(world):
        world.cast.replace(fallen, referee)
    judge_round(world)
    retreat.end_round(world, referee)
    if not world.state.over:
        begin_round(world, referee)


def carry_out_triggers(world: World[Any, Any], referee: Referee) -> None:
    """Once a step's own dice are rolled: the rules and events that it set off, and any riders."""
    effects.follow_up(world, referee)
    firing.follow_up(world, referee)
    riding.settle(world, referee)


def turn_order(others: Iterable[Figure]) -> list[int]:
    """Friends and bystanders, and then hostiles."""
    return [each.id for each in sorted(others, key=lambda each: each.side == "hostile")]


def put_to_work(world: World[Any, Any], referee: Referee) -> None:
    """Spend the turn of each figure that has one left, and a long action, on that action."""
    for person in world.living:
        if person.task and world.yet_to_act(person):
            world.excuse(person)
            person.task = work_on(person.task, person.name, world.seen(person), referee)


def _bring_waves(world: World[Any, Any], referee: Referee) -> None:
    state = world.state
    gunfire = state.gunfire.rounds if world.heard_gunfire() else None
    for wave, size in waves_due(world.scenario, state.round, gunfire, state.figures):
        drawn = world.wave_places(wave.area, size, referee)
        if (first := next(drawn, None)) is None:
            continue
        referee.tell(WaveCame(announcement(wave), world.point(first)))
        places = world.wave_room(chain([first], drawn))
        for figure in world.cast.add_foes(wave.kind, places, referee, wave.still):
            world.cast.arrive(figure, None, referee)
