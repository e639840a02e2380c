"""What every game's verbs share. A verb turns an action into a plan, and changes nothing."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

from shamble.core.actions import Action
from shamble.core.conform import typed
from shamble.core.errors import IllegalMoveError
from shamble.core.events import Renamed
from shamble.core.limits import HIGHEST_MODIFIER, LONGEST_NAME
from shamble.core.names import plain, shown
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.events import Did
from shamble.engine.state import Figure
from shamble.engine.world import World

V = TypeVar("V")
Verb: TypeAlias = Callable[[Any, Any, Action], Plan]
"""It is given the world, the figure that acts, and the action."""


def verb_for(action: Action, verbs: Mapping[str, V]) -> V:
    if action.verb not in verbs:
        raise IllegalMoveError(f"There is no action called {shown(action.verb)}.")
    return verbs[action.verb]


def objections(*rules: tuple[object, str]) -> list[str]:
    """The reasons whose conditions hold."""
    return [reason for broken, reason in rules if broken]


def number(action: Action, what: str) -> int:
    """The number of the thing that an action chooses, such as a door."""
    if not (action.choice.isdecimal() and len(action.choice) < 9):
        raise IllegalMoveError(f"There is no such {what}.")
    return int(action.choice)


def modifier_of(action: Action) -> int:
    if abs(action.modifier) > HIGHEST_MODIFIER:
        raise IllegalMoveError(f"A modifier is from -{HIGHEST_MODIFIER} to +{HIGHEST_MODIFIER}.")
    return action.modifier


def _rename(world: World[Any, Any], figure: Figure, action: Action) -> Plan:
    name = typed(action.text, "A name", LONGEST_NAME)

    def resolve(referee: Referee) -> None:
        referee.tell(Renamed(figure.name, name))
        figure.name = name

    return Plan(resolve, namesakes(world, figure, name), free=True)


def namesakes(world: World[Any, Any], figure: Figure, name: str) -> list[str]:
    """The objection to a name that another of the party has."""
    others = (each for each in world.party() if each is not figure)
    same = [each.name for each in others if plain(each.name) == plain(name)]
    return [f"There is already a character called {each}." for each in same[:1]]


def _wait(world: World[Any, Any], figure: Figure, action: Action) -> Plan:
    return Plan(lambda referee: referee.tell(Did(figure, "{who} waits.")), [])


def _swing(world: World[Any, Any], figure: Figure, action: Action) -> Plan:
    return world.doors.swing(figure, action)


def with_usual_verbs(own: Mapping[str, Verb]) -> dict[str, Verb]:
    """A game's table, and the verbs that it leaves out. Its "door" serves to open and to shut."""
    door = own.get("door", _swing)
    return {"rename": _rename, "wait": _wait, "open": door, "shut": door, **own}
