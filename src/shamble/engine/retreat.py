"""Retreat: the game ends with the round, and any foes nearby can cut people off."""

from typing import Any

from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.names import counted
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.ruleset import Over
from shamble.core.views import Die, Report
from shamble.engine.events import Did, tell_all
from shamble.engine.goals import objective
from shamble.engine.state import F
from shamble.engine.verbs import Verb
from shamble.engine.world import World

VERB = "call retreat"
CUT_OFF = "Cut off in the retreat"
RETREATED = Over("lost", "The party has retreated.")

# The bot's judgement. Distances are in the map's units.
_BADLY_HURT = 2
_FOES_EACH = 2
_A_LIVING_FOE = 3
_NEARLY_THERE = 6
_NEARLY_OVER = 2
_PATIENCE = 8


def offers(world: World[F, Any], figure: F) -> list[Offer]:
    if not (_is_open(world) and figure.side == "party"):
        return []
    hint = "Ends the game with this round"
    return [
        Offer(
            Action(figure.id, VERB),
            "Retreat",
            "sprint",
            hint,
            free=True,
            minor=True,
            previewed=True,
        )
    ]


def plan(world: World[F, Any], figure: F, action: Action) -> Plan:
    if not (_is_open(world) and figure.side == "party"):
        problem = "has been called already" if world.state.retreat else "isn't allowed in this game"
        raise IllegalMoveError(f"A retreat {problem}.")

    def resolve(referee: Referee) -> None:
        world.state.retreat = "called"
        words = "{who} calls the retreat. Get clear before the round ends!"
        referee.tell(Did(figure, words, tone="news", loud=True))

    def preview() -> Preview:
        chances = (f"{each.name}: {_working(world, each)}" for each in world.party())
        caution = "Foes can still close in before the rolls. As things stand:"
        assert world.scenario.retreat
        cost = world.scenario.retreat.warning
        return Preview("Give up the goal as this round ends", [caution, *chances], cost)

    return Plan(resolve, [], preview, free=True)


VERBS: dict[str, Verb] = {VERB: plan}


def end_round(world: World[Any, Any], referee: Referee) -> None:
    """A party that has run out of time, or been overrun, must get away too."""
    state = world.state
    if state.over.result == "lost" if state.over else state.retreat == "called":
        get_away(world, referee)


def get_away(world: World[Any, Any], referee: Referee) -> None:
    """End the game here, with a roll for each of the party who has foes near."""
    state, rule = world.state, world.scenario.retreat
    if rule is None or state.retreat == "made":
        return
    state.retreat = "made"
    for figure, foes in [(each, _pursuers(world, each)) for each in world.party()]:
        if not foes:
            continue
        working, face = _working(world, figure), referee.roll(rule.die, "getting away", figure.id)
        is_clear = face > foes
        result = "gets away" if is_clear else "is cut off"
        die = Die(rule.die, face, "Getting away", working, result, True, is_clear)
        tell_all(referee, Report(f"{figure.name} {result}.", "good" if is_clear else "bad", die))
        if not is_clear:
            world.depart(figure, "killed", CUT_OFF)
    state.over = state.over or (RETREATED if world.party() else Over("lost", "Nobody got away."))


def is_wise(world: World[F, Any], figure: F) -> bool:
    """Whether the bot calls it. Only the first of the party does, so as to overrule nobody."""
    party = world.party()
    if not (_is_open(world) and party and figure is party[0]):
        return False
    state = world.state
    if state.round - state.stalemate.last_round >= _PATIENCE and not world.scenario.goal.rounds:
        return True
    fallen = len(state.gone("killed", "party"))
    failing = sum(world.care.injuries(each) >= _BADLY_HURT for each in party)
    # Injuries alone are no reason, since the party may have come with them.
    is_broken = fallen > 0 and 2 * fallen + failing >= fallen + len(party)
    foes = sum(_A_LIVING_FOE if each.living else 1 for each in world.known_foes())
    is_outnumbered = foes >= _FOES_EACH * len(party)
    return is_broken and is_outnumbered and not _is_nearly_won(world)


def _is_nearly_won(world: World[F, Any]) -> bool:
    if rounds := world.scenario.goal.rounds:
        return rounds - world.state.round < _NEARLY_OVER
    ways = ((each, objective(world, each)) for each in world.party())
    return all(places and world.gap(each, places) <= _NEARLY_THERE for each, places in ways)


def _is_open(world: World[Any, Any]) -> bool:
    return world.scenario.retreat is not None and not world.state.retreat


def _pursuers(world: World[F, Any], figure: F) -> int:
    """They are all in the party's sight. Each counts double against one who can't move.

    None can stop a rider.
    """
    assert world.scenario.retreat
    if any(figure.id in each.riders for each in world.state.vehicles):
        return 0
    place, within = world.place_of(figure), world.scenario.retreat.within
    near = (each for each in world.foes() if world.distance(figure, each) <= within)
    foes = sum(world.line_of_sight(place, world.place_of(each)) for each in near)
    return foes if world.can_move(figure) else 2 * foes


def _working(world: World[F, Any], figure: F) -> str:
    assert world.scenario.retreat
    foes, sides = _pursuers(world, figure), world.scenario.retreat.die
    if not foes:
        return "clear of them, so there is no roll"
    need = f"needs {foes + 1} or more on a d{sides}" if foes < sides else "no roll can do it"
    near = counted(foes, "foe") if world.can_move(figure) else "unable to move, and with foes"
    return f"{near} near, so {need}"
