"""What the party, or the GM, is shown of a game in progress."""

from collections.abc import Iterator
from typing import Any

from shamble.core.names import counted
from shamble.core.views import Marker, View
from shamble.engine.checks import locks, things
from shamble.engine.goals import headway
from shamble.engine.rescues import calling, errands
from shamble.engine.vehicles.showing import portrait_of
from shamble.engine.world import World


def view(world: World[Any, Any], for_gm: bool = False) -> View:
    """Once the game is over, the party is shown every figure, though none of their secrets."""
    state, display = world.state, world.display
    all_seeing = for_gm or state.over is not None
    figures = [each for each in state.figures.values() if all_seeing or world.seen(each)]
    portraits = [display.portrait(each, for_gm) for each in figures]
    for figure, portrait in zip(figures, portraits, strict=True):
        if for_gm and not world.seen(figure):
            portrait.counter.marks.append("hidden")
    return View(
        round=f"Round {state.round}",
        clock=display.clock(),
        goal=world.scenario.goal.text,
        progress=progress(world),
        figures=portraits,
        markers=[
            *display.markers(for_gm),
            *world.prize.markers(),
            *things.markers(world, for_gm),
            *locks.markers(world),
            *_contacts(world, all_seeing),
        ],
        doors=[door.state for door in state.doors],
        goal_cells=world.goal_cells,
        sight=f"{world.sight_shown(all_seeing):x}",
        goal_area=world.goal_corners,
        hints=display.hints(),
        vehicles=[portrait_of(world, each) for each in state.vehicles],
    )


def _contacts(world: World[Any, Any], all_seeing: bool) -> Iterator[Marker]:
    contacts, goal, callers = world.state.contacts, world.scenario.goal, calling(world)
    wants_people = goal.sweep or (goal.kind == "rescue" and bool(errands(world)))
    wants_contacts = goal.sweep or goal.kind == "defeat" or (wants_people and not callers)
    for at in map(world.point, contacts.unseen if contacts else ()):
        label = "A contact: a card is drawn when it is first seen"
        yield Marker("contact", at, label, sought=wants_contacts)
    for civilian in callers:
        if not (all_seeing or world.seen(civilian)):
            at = world.point_of(civilian)
            yield Marker("calling", at, "A civilian is calling for help", sought=wants_people)


def progress(world: World[Any, Any], with_headway: bool = True) -> str:
    """The line under the goal: the headway made, and then whatever could lose the game."""
    made = [headway(world)] if with_headway else []
    return " \N{MIDDLE DOT} ".join([*made, *_progress(world)])


def _progress(world: World[Any, Any]) -> Iterator[str]:
    goal, state, display = world.scenario.goal, world.state, world.display
    if state.retreat == "called" and not state.over:
        yield "Retreating as this round ends"
    elif goal.deadline and not state.over:
        yield f"{counted(goal.deadline - state.round + 1, 'round')} left"
    if goal.overrun:
        yield f"{len(world.intruders())} of {goal.overrun.zombies} inside"
    if state.contacts:
        yield from state.contacts.progress(goal, state.figures)
    yield from display.notes()
    if state.items:
        yield f"Holding: {', '.join(state.items)}"
    if (
        display.counts_rescues
        and goal.kind != "rescue"
        and (rescued := state.gone("rescued", "bystander"))
    ):
        yield f"{len(rescued)} rescued"
    if state.replacements and not state.open_ended:
        yield counted(state.replacements, "replacement")
    elif world.scenario.replacements and not state.open_ended:
        yield "No replacements"
