"""A horde as a count. Only a zombie with something to keep track of is told from the rest."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from shamble.core.actions import Choice
from shamble.core.names import capital, counted, listed
from shamble.core.questions import Question
from shamble.core.referee import Referee
from shamble.core.views import Report
from shamble.engine.events import tell_all
from shamble.engine.state import F, Figure

if TYPE_CHECKING:
    from shamble.engine.companion.space import RealTable

NOBODY_ELSE = "nobody"
# More than this are named in several answers.
_MOST_IN_AN_ANSWER = 6


def definite_name(figure: Figure) -> str:
    return figure.name or f"the {figure.kind}"


def is_nameless(figure: Figure) -> bool:
    return not figure.living and figure.name in ("", capital(figure.kind))


def number_of(zombie: Figure) -> int | None:
    found = re.fullmatch(re.escape(capital(zombie.kind)) + r" (\d{1,4})", zombie.name)
    return int(found[1]) if found else None


def grouped(
    world: "RealTable[F, Any]", figures: Iterable[F], by_prey: bool = True
) -> list[list[F]]:
    """Those that are alike, together. The first of each group stands for it."""
    on = world.notes.on if by_prey else {}
    found: dict[object, list[F]] = {}
    for each in figures:
        key = (each.kind, on.get(each.id)) if is_nameless(each) else each.id
        found.setdefault(key, []).append(each)
    return list(found.values())


def group_of(world: "RealTable[F, Any]", figure: F) -> list[F]:
    """It comes first."""
    return grouped(world, [figure, *world.all_but(figure)])[0]


def headcount(world: "RealTable[F, Any]", group: Sequence[F]) -> str:
    first = group[0]
    if not is_nameless(first):
        return first.name
    return counted(len(group), first.kind, world.game.words.plural(first.kind))


def label(world: "RealTable[F, Any]", group: Sequence[F]) -> str:
    """As in "5 zombies on Ace"."""
    prey = [world.figures[each].name for each in world.notes.on.get(group[0].id, ())]
    return headcount(world, group) + (f" on {listed(prey)}" if prey else "")


def marker(world: "RealTable[F, Any]", zombie: F) -> str:
    if (number := number_of(zombie)) is None:
        return ""
    return f"A die or a token showing {number}: {wounds(world, zombie)}"


def wounds(world: "RealTable[F, Any]", zombie: F) -> str:
    return listed(tracked) if (tracked := _to_track(world, zombie)) else ""


def _to_track(world: "RealTable[F, Any]", zombie: F) -> list[str]:
    lives = [counted(zombie.lives_lost, "wound")] if zombie.lives_lost else []
    return [*world.guide.wounds(zombie), *lives, *zombie.statuses]


def renumber(world: "RealTable[F, Any]", referee: Referee) -> None:
    """Give a number to each zombie that has come to need one, and take it from the rest."""
    for zombie in world.zombies():
        number, kind = number_of(zombie), capital(zombie.kind)
        if not _to_track(world, zombie):
            if number is not None:
                if zombie not in world.newcomers:
                    text = f"{zombie.name} is like the rest again, so take its marker away."
                    tell_all(referee, Report(text))
                zombie.name = kind if world.levers.names_zombies else ""
        elif is_nameless(zombie):
            taken = set(map(number_of, world.zombies()))
            number = next(each for each in count(1) if each not in taken)
            zombie.name = f"{kind} {number}"
            text = f"That one is now {zombie.name}. Put a die or a token showing {number} by it."
            tell_all(referee, Report(text, "news"))


def ask_who(
    world: "RealTable[F, Any]",
    referee: Referee,
    asked: int,
    text: str,
    among: Sequence[F],
    most: int,
) -> list[F]:
    """Each answer names one figure or several that are alike, until one names nobody."""
    chosen: list[F] = []
    while (left := [each for each in among if each not in chosen]) and len(chosen) < most:
        answers = {
            f"{size} like {group[0].id}": group[:size]
            for group in grouped(world, left)
            for size in range(1, min(len(group), most - len(chosen), _MOST_IN_AN_ANSWER) + 1)
        }
        choices = (
            Choice(NOBODY_ELSE, "Nobody else" if chosen else "Nobody"),
            *(Choice(value, label(world, some)) for value, some in answers.items()),
        )
        so_far = [label(world, group) for group in grouped(world, chosen)]
        lines = (f"So far: {listed(so_far)}",) if chosen else ()
        answer = referee.ask(Question("caught", asked, text, choices, NOBODY_ELSE, lines=lines))
        if answer == NOBODY_ELSE:
            break
        chosen += answers[answer]
    return chosen
