"""Judging a goal, and saying how far off it is. Each game supplies the facts."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from shamble.core.goals import Goal, Momentum
from shamble.core.names import counted
from shamble.core.ruleset import Over
from shamble.core.scenario import Scenario

F = TypeVar("F")


class _Playing(Protocol):
    round: int
    over: Over | None


class _Replacing(Protocol):
    replacements: int
    open_ended: bool


def verdict(
    goal: Goal,
    party: Sequence[F],
    any_foes: Callable[[], bool],
    arrived: Callable[[F], bool],
    can_move: Callable[[F], bool],
) -> Over | None:
    """Whether the game is over at this moment. A prize is each game's own to judge."""
    if not party:
        return Over("lost", "Nobody is left.")
    if goal.kind == "defeat" and not any_foes():
        return Over("won", "The last of them is down.")
    if goal.kind == "reach" and any(map(arrived, party)):
        away = [figure for figure in party if not arrived(figure)]
        if not any(map(can_move, away)):
            return Over("won", "Everyone who could has reached safety.")
    return None


def round_verdict(
    scenario: Scenario[Any],
    round: int,
    intruders: int,
    defended: bool,
    momentum: Momentum,
    standoff_rounds: int,
) -> Over | None:
    """Whether the round that has just ended ends the game."""
    goal = scenario.goal
    if goal.overrun and intruders >= goal.overrun.zombies:
        return Over("lost", "The place is overrun.")
    if intruders and not defended:
        return Over("lost", "The party gave up the place.")
    if round == goal.deadline:
        return Over("lost", "Time has run out.")
    if goal.kind == "last":
        held = round >= (goal.rounds or 0)
        return Over("won", f"The party held out for {counted(round, 'round')}.") if held else None
    if round - momentum.last_round >= standoff_rounds:
        rounds = counted(standoff_rounds, "round")
        return Over("unfinished", f"A stand-off: nothing has changed for {rounds}.")
    if round >= scenario.round_limit:
        return Over("unfinished", f"The limit of {counted(round, 'round')} is reached.")
    return None


def headway(goal: Goal, state: _Playing, arrived: Sequence[bool], kills: int) -> str:
    """How a goal with no prize stands. `arrived` has an entry for each of the party."""
    if goal.kind == "last":
        played = state.round if state.over else state.round - 1
        return f"{counted((goal.rounds or 0) - played, 'round')} to go"
    if goal.kind == "reach":
        return f"{sum(arrived)} of {len(arrived)} there" if arrived else "Nobody there"
    return f"{kills} put down"


def progress(goal: Goal, state: _Playing, headway: str, intruders: int, *more: str) -> str:
    """The line under the goal: the headway made, and then whatever could lose the game."""
    notes = [headway]
    if goal.deadline and not state.over:
        notes.append(f"{counted(goal.deadline - state.round + 1, 'round')} left")
    if goal.overrun:
        notes.append(f"{intruders} of {goal.overrun.zombies} inside")
    return " \N{MIDDLE DOT} ".join([*notes, *more])


def reserves(scenario: Scenario[Any], state: _Replacing) -> list[str]:
    """The note on replacements, in a game where they can run out."""
    if state.open_ended or not (state.replacements or scenario.replacements):
        return []
    return [counted(state.replacements, "replacement") if state.replacements else "No replacements"]
