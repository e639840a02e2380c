"""Secrets drawn afresh from what the party knows, so that a forecast gives none away."""

from shamble.core.referee import Referee
from shamble.engine.grid.hidden_state import drawn_ids, resample_strangers, restore_foes
from shamble.games.z3e.attacks import HOURS_TO_LIVE, INFECTION
from shamble.games.z3e.cast import add_other
from shamble.games.z3e.prize import bearer, prize_remains
from shamble.games.z3e.rolls import D6
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World

# A history that would have killed someone still alive is drawn again, at most this often.
_TRIES = 100


def resample_hidden(world: World, referee: Referee) -> None:
    """Followers stay where they are. A prize that is out of sight goes back to its first keeper."""
    state = world.state
    if state.over:
        return
    _forget(world)
    prize_forgotten = not prize_remains(world)
    resample_strangers(world, referee)
    present = {figure.role for figure in world.living}
    for role, other in enumerate(world.scenario.others):
        if role not in present and role not in state.roles_ended:
            start = world.board.cell_at(other.at)
            if start is not None and (cell := world.hiding_place(start)) is not None:
                gear = add_other(world, role, cell, referee).gear
                if not prize_forgotten:
                    gear.items = [item for item in gear.items if item != world.scenario.goal.prize]
    _bring_back_foes(world, referee)
    for figure in world.living:
        figure.dies_at = _fate(world, figure, referee)
        figure.knows_infected.clear()
    state.infections = sum(figure.dies_at is not None for figure in world.party())


def _forget(world: World) -> None:
    state, prize, sight = world.state, world.scenario.goal.prize, world.sight("party")
    holder, drawn = bearer(world), drawn_ids(world)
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
    met = world.state.seen_to_fall + sum(foe.role is None for foe in world.foes())
    met -= len(drawn_ids(world, "zombie", "hostile"))
    restore_foes(world, met, lambda kind: world.rules.kinds[kind].run, referee)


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
