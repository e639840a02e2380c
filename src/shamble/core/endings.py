"""The words that every game's epilogue shares."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from shamble.core.goals import Goal
from shamble.core.others import ENEMIES
from shamble.core.ruleset import Over

F = TypeVar("F")

RESCUED = "Rescued"


class _Sided(Protocol):
    @property
    def side(self) -> str: ...


class _Follower(_Sided, Protocol):
    @property
    def following(self) -> bool: ...


P = TypeVar("P", bound=_Follower)


def heading(over: Over | None, figures: Iterable[_Sided]) -> str:
    """The dead win only a game in which they are the only foes left."""
    if over is None or over.result == "unfinished":
        return "Called off"
    if over.result == "won":
        return "You made it"
    foes = {each.side for each in figures} & ENEMIES["party"]
    return "The dead win" if foes == {"zombie"} else "You lost"


def party_fates(
    goal: Goal, over: Over | None, party: Sequence[F], arrived: Callable[[F], bool], usual: str
) -> list[tuple[F, str]]:
    """Each living member, who is left behind if the others got to safety without them."""
    decided = over is not None and over.result != "unfinished"
    others_left = decided and goal.kind == "reach" and any(map(arrived, party))
    return [(each, "Left behind" if others_left and not arrived(each) else usual) for each in party]


def others_fates(
    over: Over | None,
    present: Iterable[P],
    rescued: Iterable[P],
    dismissed: Iterable[tuple[P, int]],
) -> list[tuple[P, str]]:
    """The rest of the living, hostiles apart. Those whom the GM removed come with their rounds."""
    fates = [(each, RESCUED) for each in rescued]
    fates += [(each, _fate_of(each, over)) for each in present]
    fates += [(each, left_in(round)) for each, round in dismissed]
    return [(each, fate) for each, fate in fates if each.side != "hostile"]


def _fate_of(figure: _Follower, over: Over | None) -> str:
    """For a friend or a bystander who is still on the map. One who follows to a win is rescued."""
    if figure.side != "bystander":
        return "Survived"
    if not figure.following:
        return "Never reached"
    return RESCUED if over and over.result == "won" else "Not brought to safety"


def left_in(round: int) -> str:
    """For someone whom the GM took off the map."""
    return f"Left in round {round}"
