"""Keeping a goal's text and a blurb true when the goal changes.

Only Shamble's own words are rewritten: its stock sentences, and those of the scenarios that come
with a game. They are recognised whatever numbers they hold, so a file needs no mark to say so.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from msgspec.structs import replace

from shamble.core.goals import Goal
from shamble.core.limits import LONGEST_PHRASE, LONGEST_PROSE
from shamble.core.names import counted, plain
from shamble.core.scenario import Scenario
from shamble.core.set_pieces.model import AnySetPiece

S = TypeVar("S", bound=Scenario[Any])

_STOCK = re.compile(
    r"(?:Stay alive for \d+ rounds?"
    r"|Hold the building for \d+ rounds?\. Don't let \d+ inside"
    r"|Leave none of them standing"
    r"|Get everyone to the way out"
    r"|Bring (?:the civilians|\d+ civilians?) to safety"
    r"|Find and bring back: (?P<prize>.+?))"
    r"(?:, by round \d+)?"
)
_SENTENCE_BREAK = re.compile(r"(?<=[.!?]) ")
_ROUNDS = re.compile(r"\b(\d{1,9}) rounds?\b|\bround (\d{1,9})\b", re.IGNORECASE)


def stock_text(goal: Goal) -> str:
    rounds = counted(goal.rounds or 0, "round")
    match goal.kind:
        case "last" if goal.overrun:
            return f"Hold the building for {rounds}. Don't let {goal.overrun.zombies} inside"
        case "last":
            return f"Stay alive for {rounds}"
        case "defeat":
            text = "Leave none of them standing"
        case "reach":
            text = "Get everyone to the way out"
        case "rescue":
            whom = counted(goal.people, "civilian") if goal.people else "the civilians"
            text = f"Bring {whom} to safety"
        case "bring":
            text = f"Find and bring back: {goal.prize}"
    return f"{text}, by round {goal.deadline}" if goal.deadline else text


def reworded(scenario: S, shipped: Iterable[Scenario[Any]]) -> S:
    """The scenario with Shamble's own words brought into line with its goal."""
    shipped = list(shipped)
    goal = replace(scenario.goal, text=_text(scenario.goal, [each.goal for each in shipped]))
    blurb = _blurb(scenario, shipped)
    events = tuple(map(_with_its_goal_reworded, scenario.events))
    is_same = (goal, blurb, events) == (scenario.goal, scenario.blurb, scenario.events)
    return scenario if is_same else replace(scenario, goal=goal, blurb=blurb, events=events)


def undated(goal: Goal) -> Goal:
    """An event's goal as its text is written, since the round of its deadline isn't known yet."""
    return replace(goal, deadline=None)


def _with_its_goal_reworded(piece: AnySetPiece) -> AnySetPiece:
    if not (goal := piece.then.goal):
        return piece
    goal = replace(goal, text=_text(undated(goal), []))
    return replace(piece, then=replace(piece.then, goal=goal))


def rounds_named(text: str) -> Iterator[int]:
    """The numbers in phrases such as "12 rounds" and "round 12"."""
    return (int(before or after) for before, after in _ROUNDS.findall(text))


def _text(goal: Goal, models: list[Goal]) -> str:
    if stock := _STOCK.fullmatch(goal.text):
        prizes = {plain(each.prize) for each in (goal, *models) if each.prize}
        # Anything after the colon but a prize's name is someone's own wording.
        is_ours = not stock["prize"] or plain(stock["prize"]) in prizes
        return stock_text(goal) if is_ours else goal.text
    sources = [model for model in models if _is_like(goal.text, model.text, model)]
    for model in sources:
        if model.kind == goal.kind and (text := _renumbered(model.text, model, goal)):
            return text[:LONGEST_PHRASE]
    return stock_text(goal) if sources else goal.text


def _blurb(scenario: Scenario[Any], shipped: list[Scenario[Any]]) -> str:
    """A sentence goes if the goal has lost the number that it is about."""
    if not re.search(r"\d", scenario.blurb):
        return scenario.blurb
    models = [(text, each.goal) for each in shipped for text in _SENTENCE_BREAK.split(each.blurb)]

    def follow(sentence: str) -> str:
        for text, model in models:
            if _is_like(sentence, text, model):
                return _renumbered(text, model, scenario.goal)
        return sentence

    sentences = map(follow, _SENTENCE_BREAK.split(scenario.blurb))
    return " ".join(filter(None, sentences))[:LONGEST_PROSE]


def _numbers(goal: Goal) -> list[int | None]:
    return [goal.rounds, goal.deadline, goal.overrun.zombies if goal.overrun else None, goal.people]


def _is_like(text: str, original: str, model: Goal) -> bool:
    """Whether a text is one that was written for a goal, apart from that goal's numbers."""
    pattern = re.escape(original).replace("rounds", "rounds?")
    for number in filter(None, _numbers(model)):
        pattern = re.sub(rf"\b{number}\b", r"\\d+", pattern)
    return re.fullmatch(pattern, text) is not None


def _renumbered(original: str, model: Goal, goal: Goal) -> str:
    """A text with one goal's numbers in place of its model's. Empty if the goal lacks one."""
    numbers = {str(old): new for old, new in zip(_numbers(model), _numbers(goal), strict=True)}
    words = [numbers.get(word, word) for word in re.split(r"(\d+)", original)]
    if None in words:
        return ""
    return re.sub(r"\b1 rounds\b", "1 round", "".join(map(str, words)))
