"""This game's own secrets, drawn afresh for a forecast: the prize, caches, noises and bites."""

from shamble.games.z3e.infection import HOURS_TO_LIVE, INFECTION
from shamble.games.z3e.prize import bearer, prize_remains
from shamble.games.z3e.rolls import D6
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World
from shamble.kit import Referee
from shamble.kit.engine import HiddenState

# A history that would have killed someone still alive is drawn again, at most this often.
_TRIES = 100


class Z3eHiddenState(HiddenState[World, Figure, int]):
    """A prize that is out of sight goes back to its first keeper. With none, it is `pinned`."""

    def __init__(self, world: World, referee: Referee) -> None:
        super().__init__(world, referee)
        self.prize, self.bearer = world.scenario.goal.prize, bearer(world)
        known = {each.role for each in world.living if each.following or world.seen(each)}
        known.update(world.state.roles_ended)
        self.pinned = not any(
            role not in known and self.prize in (other.name, *other.items)
            for role, other in enumerate(world.scenario.others)
        )

    def resample(self) -> None:
        world, state = self.world, self.world.state
        if state.over:
            return
        state.caches = [
            each
            for each in state.caches
            if each.known
            or not world.hides(each.cell)
            or (self.pinned and self.prize in each.gear.items)
        ]
        state.noises = [noise for noise in state.noises if not world.hides(noise.cell)]
        super().resample()
        for figure in world.living:
            figure.dies_at = self._fate(figure)
            figure.knows_infected.clear()
        state.infections = sum(figure.dies_at is not None for figure in world.party())

    def keeps(self, figure: Figure) -> bool:
        has_prize = figure is self.bearer or self.prize in figure.gear.items
        return super().keeps(figure) or (self.pinned and has_prize)

    def restore_people(self) -> None:
        world = self.world
        met = {*world.state.roles_ended, *(figure.role for figure in world.living)}
        prize_in_play = prize_remains(world)
        for role, other in enumerate(world.scenario.others):
            if role not in met and (cell := world.hiding_place(world.locate(other.at))) is not None:
                figure = world.cast.add_other(role, cell, self.referee)
                if figure and prize_in_play:
                    figure.gear.items = [item for item in figure.gear.items if item != self.prize]

    def _fate(self, figure: Figure) -> int | None:
        """The hour at which its bites will kill it, given that they haven't yet."""
        rules, roll = self.world.rules, self.referee.roll
        for _ in range(_TRIES):
            infecting = (hour for hour in figure.bites if roll(D6, INFECTION, 0) == rules.infect_on)
            if (hour := next(infecting, None)) is None:
                return None
            hour += sum(roll(D6, HOURS_TO_LIVE, 0) for _ in range(rules.infection_dice))
            if hour > self.world.state.hour:
                return hour
        return None
