"""Harm that no attack does, such as a status's or a stunt's. It is rolled with `Game.harm`."""

from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from shamble.core.names import capital
from shamble.core.referee import Referee
from shamble.core.views import Report
from shamble.engine.attacks import Engagement, Outcome
from shamble.engine.events import tell_if_seen
from shamble.engine.naming import name_of, subject
from shamble.engine.state import F
from shamble.engine.world import World

Telling: TypeAlias = Literal["in a line", "in the crowd", "on the map"]
"""A victim has a line of its own, is counted in the horde's summary, or is only seen to be hit."""

# Each is said of one, and of many.
_HARMS = {Outcome.KILL: ("is killed", "are killed"), Outcome.WOUND: ("is hurt", "are hurt")}
_UNHARMED = ("stays up", "stay up")


def mishap(world: World[F, Any], victim: F, by: F | None = None) -> Engagement[F]:
    """A hit with no weapon. With nobody to blame, it is as if the victim had made it."""
    bare = Engagement(attacker=by or victim, target=victim, weapon="", manner="strike", range=0)
    kind = world.book.kinds.get(victim.kind)
    house = replace(
        bare.house,
        spare_lives=world.book.spare_lives(victim),
        headshots=kind is None or kind.headshots,
    )
    return replace(bare, house=house)


def harm(world: World[F, Any], hit: Engagement[F], hits: int, why: str, referee: Referee) -> None:
    """Roll a hit so many times, or until it kills, and tell of each."""
    for _ in range(hits):
        if hit.target.id not in world.figures:
            return
        rolled, outcome = _roll(world, hit, referee)
        _tell(world, hit.target, outcome, f"{capital(why)}: {name_of(hit.target)}", referee)
        world.conclude(rolled, outcome, referee, why)


def batter(
    world: World[F, Any],
    hit: Engagement[F],
    hits: int,
    referee: Referee,
    cause: str = "",
    told: Telling = "in a line",
    means: str = "",
) -> None:
    """The same, but the hits are told of together, by the worst of them.

    `cause` is for the roll of the dead, as in "Killed in a wreck". The lab credits a kill to
    the `means`, such as "a stunt".
    """
    victim, worst = hit.target, Outcome.MISS
    for left in reversed(range(hits if victim.id in world.figures else 0)):
        rolled, outcome = _roll(world, hit, referee)
        worst = max(worst, outcome)
        if worst is Outcome.KILL or not left:
            _tell(world, victim, worst, subject(victim), referee, told)
        world.conclude(rolled, outcome, referee, means)
        if worst is Outcome.KILL:
            for departure in (each for each in world.state.departed if each.figure is victim):
                departure.cause = cause or departure.cause
            return


def _roll(
    world: World[F, Any], hit: Engagement[F], referee: Referee
) -> tuple[Engagement[F], Outcome]:
    # With no rules of its own, it sets none off.
    house = replace(hit.house, rules=(), spare_lives=world.book.spare_lives(hit.target))
    hit = replace(hit, house=house)
    return hit, world.game.harm(world, hit, world.watching(hit.target, referee))


def _tell(
    world: World[F, Any],
    victim: F,
    outcome: Outcome,
    who: str,
    referee: Referee,
    told: Telling = "in a line",
) -> None:
    cue = world.display.cue("fall" if outcome is Outcome.KILL else "hurt", victim)
    words = _HARMS.get(outcome, _UNHARMED)
    if told == "in a line":
        report = Report(f"{who} {words[0]}.", "news", cue=cue)
    else:
        report = Report(cue=cue, crowd=words if told == "in the crowd" else None)
    tell_if_seen(referee, report, world.seen(victim))


def with_force(hit: Engagement[F], cause: str, damage: int) -> Engagement[F]:
    """The same hit, with a named amount added to its damage."""
    return replace(hit, house=replace(hit.house, damage=((cause, damage),))) if damage else hit
