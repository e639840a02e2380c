"""Secrets drawn afresh from what the party knows, so that a forecast gives none away."""

from msgspec.structs import replace

from shamble.core.grid.guesswork import unmet
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.encounters.contacts import drawn_ids
from shamble.games.z3e.attacks import HOURS_TO_LIVE, INFECTION
from shamble.games.z3e.contacts import Z3eScene
from shamble.games.z3e.outcome import bearer, prize_remains
from shamble.games.z3e.rolls import D6
from shamble.games.z3e.setup import cast, recruit
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World

# A history that would have killed someone still alive is drawn again, at most this often.
_TRIES = 100


def reimagine(world: World, referee: Referee) -> None:
    """Followers stay where they are. A prize that is out of sight goes back to its first keeper."""
    state = world.state
    if state.over:
        return
    _forget(world)
    prize_forgotten = not prize_remains(world)
    Z3eScene(world).reimagine(referee)
    present = {figure.role for figure in world.living}
    for role, other in enumerate(world.scenario.others):
        if role not in present and role not in state.roles_ended:
            start = world.board.cell_at(other.at)
            if start is not None and (cell := world.hiding_place(start)) is not None:
                gear = cast(world, role, cell, referee).gear
                if not prize_forgotten:
                    gear.items = [item for item in gear.items if item != world.scenario.goal.prize]
    _bring_back_foes(world, referee)
    for figure in world.living:
        figure.dies_at = _fate(world, figure, referee)
        figure.knows_infected.clear()
    state.infections = sum(figure.dies_at is not None for figure in world.party())


def _forget(world: World) -> None:
    state, prize, sight = world.state, world.scenario.goal.prize, world.sight("party")
    holder, drawn = bearer(world), drawn_ids(state.contacts)
    # With no keeper to go back to, the prize must stay in the game where it is.
    known = {each.role for each in world.living if each.following or world.seen(each)}
    known.update(state.roles_ended)
    pinned = not any(
        role not in known and prize in (other.name, *other.items)
        for role, other in enumerate(world.scenario.others)
    )
    for figure in list(state.figures.values()):
        needed = figure.following or (pinned and (figure is holder or prize in figure.gear.items))
        if not (needed or figure.id in drawn or world.seen(figure)):
            world.remove(figure)
    state.caches = [
        cache
        for cache in state.caches
        if cache.known or sight >> cache.cell & 1 or (pinned and prize in cache.gear.items)
    ]
    state.noises = [noise for noise in state.noises if sight >> noise.cell & 1]


def _bring_back_foes(world: World, referee: Referee) -> None:
    state = world.state
    quiet = not (state.gunfire or state.gunfire_rounds)

    def pace(band: Band) -> int:
        return 0 if band.still and quiet else world.rules.kinds[band.kind].run

    foes = [f for f in state.figures.values() if f.side not in ALLIES["party"] and f.role is None]
    rounds, met = (state.round - 1, state.gunfire_rounds), state.seen_to_fall + len(foes)
    met = max(0, met - len(drawn_ids(state.contacts, "zombie", "hostile")))
    for band, cell in unmet(world, world.scenario, rounds, met, pace, referee):
        recruit(world, referee, replace(band, still=band.still and quiet), cell)


def _fate(world: World, figure: Figure, referee: Referee) -> int | None:
    """The hour at which its bites will kill it, given that they haven't yet."""
    rules = world.rules
    for _ in range(_TRIES):
        infecting = (h for h in figure.bites if referee.roll(D6, INFECTION, 0) == rules.infect_on)
        if (hour := next(infecting, None)) is None:
            return None
        hour += sum(referee.roll(D6, HOURS_TO_LIVE, 0) for _ in range(rules.infection_dice))
        if hour > world.state.hour:
            return hour
    return None
