"""The goal: where it lies, how far off it is, and whether the game is over."""

from collections.abc import Sequence
from typing import Any

from shamble.core.names import counted
from shamble.core.referee import Referee
from shamble.core.ruleset import Over
from shamble.engine import rescues
from shamble.engine.checks.errands import has_errands, loot_nearby, needed
from shamble.engine.checks.locks import impassable
from shamble.engine.checks.routes import routes_on
from shamble.engine.set_pieces.record import rounds_before_the_goal, to_come
from shamble.engine.state import F, P
from shamble.engine.vehicles.journeys import key_to_fetch, stop_for_a_ride
from shamble.engine.waves import wave_to_come
from shamble.engine.world import World


def judge(world: World[Any, Any]) -> None:
    """End the game if the party has won or lost."""
    state = world.state
    if not state.over:
        state.over = _verdict(world)
        if state.contacts:
            state.over = state.contacts.verdict(world.scenario.goal, state.over, state.figures)


def gather_and_judge(world: World[Any, Any], referee: Referee) -> None:
    """`judge`, once any of the party who is beside the prize has picked it up."""
    if world.state.prize is not None:
        for figure in world.party():
            world.prize.pick_up(figure, referee)
    judge(world)


def judge_round(world: World[Any, Any]) -> None:
    """End the game if the round that has just ended does so."""
    judge(world)
    if not world.state.over:
        note_distances(world)
        world.state.over = _round_verdict(world) or _called_off(world)


def objective(world: World[F, P], figure: F) -> Sequence[P]:
    """The places that one of the party should head for, as far as it knows. Empty, to hold out."""
    places = _common_objective(world)
    return world.way_out(figure) if places is None else places


def objectives(world: World[Any, P]) -> list[Sequence[P]]:
    """The `objective` of each of the party."""
    places = _common_objective(world)
    return [world.way_out(each) if places is None else places for each in world.party()]


def needed_place(world: World[Any, P]) -> P | None:
    """Where the key or the thing is that the party must get to before its goal, if any."""
    if not ((has_errands(world) or world.state.vehicles) and world.party()):
        return None
    if (places := _goal_places(world)) is None:
        places = world.way_out(world.party()[0])
    place = needed(world, places)
    return key_to_fetch(world, places) if place is None else place


def detour(world: World[F, P], figure: F) -> P | None:
    """Where a bot should go first: to loot, a vehicle, a `needed_place`, or round a locked door."""
    if figure.side != "party" or not (has_errands(world) or world.state.vehicles):
        return None
    if (place := loot_nearby(world, figure)) is None and world.state.vehicles:
        place = stop_for_a_ride(world, figure, objective(world, figure))
    if place is None:
        place = needed_place(world)
    if not (goals := objective(world, figure) if place is None else (place,)):
        return None
    routes = routes_on(world.board)
    waypoint: P | None = routes.waypoint(world.place_of(figure), goals, impassable(world))
    return place if waypoint is None else waypoint


def _common_objective(world: World[Any, P]) -> Sequence[P] | None:
    """None if all that is left is the way out."""
    return _goal_places(world) if (place := needed_place(world)) is None else (place,)


def _goal_places(world: World[Any, P]) -> Sequence[P] | None:
    kind = world.scenario.goal.kind
    if kind == "defeat":
        foes = tuple(map(world.place_of, world.known_foes()))
        return foes or errands(world) or world.state.unsearched[:1]
    if kind == "bring":
        return world.prize.places()
    return errands(world) or None


def errands(world: World[Any, P]) -> Sequence[P]:
    """The contacts to be seen, and the civilians to be fetched, before the goal can be won."""
    if world.scenario.goal.kind == "rescue":
        return tuple(sorted(rescues.errands(world)))
    if not (contacts := world.state.contacts):
        return ()
    markers, civilians = contacts.errands(world.scenario.goal, world.figures)
    places: list[Any] = [*markers, *map(world.place_of, civilians)]
    return tuple(sorted(places))


def note_distances(world: World[Any, Any]) -> None:
    """Coming nearer than ever to where it is heading is progress for any of the party."""
    if world.has_fog and world.scenario.goal.kind == "defeat":
        world.look_for_foes()
    nearest = world.state.stalemate.nearest
    for figure, places in zip(world.party(), objectives(world), strict=True):
        if places:
            gap = world.gap(figure, places)
            if gap < nearest.setdefault(figure.id, gap):
                nearest[figure.id] = gap
                world.note_progress()


def awaiting_replacement(world: World[F, Any]) -> list[F]:
    """The dead whose seats the end of the round is to fill, while replacements last."""
    state = world.state
    if not (state.replacements or state.open_ended) or world.cast.replaces_at_once:
        return []
    last_to_leave = {each.figure.seat: each for each in state.departed}
    taken = {None, *(each.seat for each in world.party())}
    empty = (each for seat, each in last_to_leave.items() if seat not in taken)
    dead = (each.figure for each in empty if each.exit == "killed")
    return sorted(dead, key=lambda figure: figure.seat or 0)


def headway(world: World[Any, Any]) -> str:
    """How the goal stands, in a few words."""
    goal, state = world.scenario.goal, world.state
    match goal.kind:
        case "last":
            played = state.round if state.over else state.round - 1
            return f"{counted((goal.rounds or 0) - played, 'round')} to go"
        case "reach":
            there = [world.arrived(each) for each in world.party()]
            return f"{sum(there)} of {len(there)} there" if there else "Nobody there"
        case "bring":
            return world.prize.headway()
        case "rescue":
            return rescues.headway(world)
        case "defeat":
            return world.display.fight_so_far()


def _verdict(world: World[Any, Any]) -> Over | None:
    kind, party = world.scenario.goal.kind, world.party()
    if not party:
        return None if awaiting_replacement(world) else Over("lost", "Nobody is left.")
    if kind == "defeat":
        if not (world.any_foes() or _foes_to_come(world)):
            return Over("won", "The last of them is down.")
    elif kind == "reach":
        away = [figure for figure in party if not world.arrived(figure)]
        if len(away) < len(party) and not any(_can_leave(world, each) for each in away):
            return Over("won", "Everyone who could has reached safety.")
    elif kind == "bring":
        return world.prize.verdict()
    elif kind == "rescue":
        return rescues.verdict(world)
    return None


def _foes_to_come(world: World[Any, Any]) -> bool:
    """Whether a wave or an event is sure to bring some."""
    scenario, state = world.scenario, world.state
    effects = (each.then for each in to_come(scenario, state.events, state.round, surely=True))
    return wave_to_come(scenario, state.round) or any(
        then.foes or any(other.side == "hostile" for other in then.others) for then in effects
    )


def _can_leave(world: World[F, Any], figure: F) -> bool:
    """One whom an event has cut off isn't waited for."""
    is_changed = world.scenario.map is not world.scenario.written.map
    return world.can_move(figure) and not (is_changed and world.is_cut_off(world.place_of(figure)))


def _round_verdict(world: World[Any, Any]) -> Over | None:
    goal, round = world.scenario.goal, world.state.round
    if goal.overrun and (intruders := world.intruders()):
        if len(intruders) >= goal.overrun.zombies:
            return Over("lost", "The place is overrun.")
        if not world.within(goal.overrun.surroundings, world.party()):
            return Over("lost", "The party gave up the place.")
    if round == goal.deadline:
        return Over("lost", "Time has run out.")
    if goal.rounds and round >= goal.rounds:
        held = round - rounds_before_the_goal(world.scenario, world.state.events)
        return Over("won", f"The party held out for {counted(held, 'round')}.")
    return None


def _called_off(world: World[Any, Any]) -> Over | None:
    state, patience = world.state, world.standoff_rounds()
    if state.open_ended or world.scenario.goal.kind == "last":
        return None
    if patience is not None and state.round - state.stalemate.last_round >= patience:
        rounds = counted(patience, "round")
        return Over("unfinished", f"A stand-off: nothing has changed for {rounds}.")
    if state.round >= world.scenario.round_limit:
        return Over("unfinished", f"The limit of {counted(state.round, 'round')} is reached.")
    return None
