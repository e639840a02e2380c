"""A goal of the kind "rescue". It counts every bystander, however they came into the game."""

from collections.abc import Iterator
from math import inf
from typing import Any

from shamble.core.names import counted
from shamble.core.ruleset import Over
from shamble.engine.set_pieces.record import to_come
from shamble.engine.state import F
from shamble.engine.world import World


def calling(world: World[F, Any]) -> list[F]:
    """The civilians who have yet to be fetched, and call out so that all know where they are."""
    if world.scenario.goal.kind == "rescue":
        return [each for each in world.side("bystander") if not each.following]
    contacts = world.state.contacts
    return contacts.waiting(world.figures) if contacts else []


def errands(world: World[Any, Any]) -> list[Any]:
    """The places of those to fetch, and of any contacts, until enough are with the party."""
    waiting, contacts = calling(world), world.state.contacts
    found = _rescued(world) + len(world.side("bystander")) - len(waiting)
    if found >= (world.scenario.goal.people or inf):
        return []
    return [*map(world.place_of, waiting), *(contacts.unseen if contacts else ())]


def verdict(world: World[Any, Any]) -> Over | None:
    goal, rescued = world.scenario.goal, _rescued(world)
    if goal.losses is not None and (lost := _lost(world)) > goal.losses:
        return Over("lost", f"The party has lost {counted(lost, 'civilian')}.")
    found = rescued + len(world.side("bystander"))
    if rescued and rescued >= (goal.people or found + _to_come(world, surely=True)):
        return Over("won", f"The party has brought {counted(rescued, 'civilian')} to safety.")
    # A GM can always add more.
    if not world.state.open_ended and found + _to_come(world, surely=False) < (goal.people or 1):
        return Over("lost", f"{'Too few are' if found else 'Nobody is'} left to rescue.")
    return None


def headway(world: World[Any, Any]) -> str:
    return " \N{MIDDLE DOT} ".join(_counts(world))


def _counts(world: World[Any, Any]) -> Iterator[str]:
    goal, waiting = world.scenario.goal, len(calling(world))
    yield (
        f"{_rescued(world)} of {goal.people} rescued"
        if goal.people
        else f"{_rescued(world)} rescued"
    )
    if following := len(world.side("bystander")) - waiting:
        yield f"{following} following"
    if waiting:
        yield f"{waiting} to fetch"
    if goal.losses is not None:
        yield f"{_lost(world)} lost, of {goal.losses} at most"


def _rescued(world: World[Any, Any]) -> int:
    return len(world.state.gone("rescued", "bystander"))


def _lost(world: World[Any, Any]) -> int:
    return len(world.state.gone("killed", "bystander"))


def _to_come(world: World[Any, Any], surely: bool) -> float:
    """The most civilians that contacts and events could yet bring."""
    if world.state.contacts and world.state.contacts.unseen:
        return inf
    pieces = to_come(world.scenario, world.state.events, world.state.round, surely)
    people = (other for piece in pieces for other in piece.then.others)
    return sum(each.side == "bystander" for each in people)
