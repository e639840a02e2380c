"""Stock parts for the levers of a game that has no rules of its own for them."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from shamble.core.actions import Choice
from shamble.core.events import Ruled
from shamble.core.gm.forms import Field, attribute, field
from shamble.core.limits import MOST_PLAYERS
from shamble.core.names import capital
from shamble.core.others import OtherSide
from shamble.core.referee import Referee
from shamble.core.unseen import UNSEEN
from shamble.core.views import Die, Report

S = TypeVar("S", bound=msgspec.Struct)

PLAYER = "player"
SIDES: dict[str, OtherSide] = {"bystander": "bystander", "friend": "friend", "hostile": "hostile"}

_PEOPLE = (
    Choice("bystander", "Bystander", "Follows whoever comes close"),
    Choice("friend", "Friend", "Fights beside the party"),
    Choice("hostile", "Hostile", "Shoots at the party and the dead alike"),
)


def copy_of(state: S) -> S:
    return msgspec.json.decode(msgspec.json.encode(state), type=type(state))


def named(names: Iterable[str]) -> list[Choice]:
    return [Choice(name, capital(name)) for name in names]


def cast(kinds: Iterable[str], seats: Iterable[int | None]) -> list[Choice]:
    """The kinds of zombie, other people, and a player's figure if a seat is empty."""
    zombies, people = named(kinds), list(_PEOPLE)
    if empty_seat(seats) is not None:
        people.append(Choice(PLAYER, "Player's character", "Takes the first empty seat"))
    return zombies + [each for each in people if all(each.value != z.value for z in zombies)]


def empty_seat(seats: Iterable[int | None]) -> int | None:
    return min(set(range(MOST_PLAYERS)).difference(seats), default=None)


def ending_fields(state: object) -> list[Field]:
    """For a state with `replacements` and `open_ended`."""
    lifted = attribute(state, "open_ended", "Endless replacements, and no stand-off or round limit")
    tidings = (
        "Replacements can run out, and a game that drags on is called off.",
        "Whoever falls is now replaced, and play is never called off.",
    )
    return [
        attribute(state, "replacements", "Replacements left", most=1000),
        replace(lifted, tidings=tidings),
    ]


def busy_field(figure: object) -> Field:
    """For a figure with a `task`, to call it off."""
    return field("busy", "Busy with a long action", True, lambda _: setattr(figure, "task", None))


def roll_check(
    figure: int, sides: int, passes: range, need: str, seen: bool, referee: Referee
) -> bool:
    """One die, which succeeds on any of these faces. `need` says so in words."""
    face = referee.roll(sides, "check" if seen else UNSEEN, figure)
    good = face in passes
    result = "success" if good else "failure"
    report = Report(die=Die(sides, face, "Check", f"Succeeds on {need}", result, True, good, need))
    referee.tell(Ruled(report, report if seen else None))
    return good
