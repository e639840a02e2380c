"""Stock parts for a game's levers."""

from collections.abc import Iterable

from shamble.core.actions import Choice
from shamble.core.events import Ruled
from shamble.core.names import capital
from shamble.core.referee import Referee
from shamble.core.views import Die, Report
from shamble.engine.gm.forms import Field, field
from shamble.engine.state import Figure
from shamble.engine.unseen import UNSEEN

PEOPLE = (
    Choice("bystander", "Bystander", "Follows whoever comes close"),
    Choice("friend", "Friend", "Fights beside the party"),
    Choice("hostile", "Hostile", "Shoots at the party and the dead alike"),
)


def named(names: Iterable[str]) -> list[Choice]:
    return [Choice(name, capital(name)) for name in names]


def busy_field(figure: Figure) -> Field:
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
