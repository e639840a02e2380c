"""Secrets drawn afresh from what the party knows, so that a forecast gives none away."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Generic

from shamble.core.referee import Referee, one_of
from shamble.core.scenario import Band
from shamble.engine import encounters
from shamble.engine.cast import W
from shamble.engine.others import ENEMIES, Side
from shamble.engine.state import F, P


class HiddenState(Generic[W, F, P]):
    """It swaps the hidden figures for those that the scenario sent and nobody has accounted for."""

    def __init__(self, world: W, referee: Referee) -> None:
        self.world, self.referee = world, referee

    def resample(self) -> None:
        world, state = self.world, self.world.state
        encounters.resample_deck(world, self.referee)
        if state.over or not world.has_fog:
            return
        known = {*self._drawn(), *(each.id for each in world.known_foes())}
        for figure in [each for each in state.figures.values() if not self.keeps(each)]:
            if figure.id not in known:
                world.remove(figure)
        state.departed = [
            each for each in state.departed if each.seen or self._is_heard(each.figure)
        ]
        state.excused = [each for each in state.excused if each in state.figures]
        for figure in state.everyone():
            figure.unseen_kills = 0
        if world.party():
            self._return_strays()
            self.restore_people()
            self._restore_foes()

    # What a game may change

    def keeps(self, figure: F) -> bool:
        """Whether it stays where it is."""
        return self._is_heard(figure) or self.world.seen(figure)

    def restore_people(self) -> None:
        """Anyone in the scenario whose fate is unknown is taken to be where they started."""
        world = self.world
        met = {each.name for each in world.state.everyone()}
        for number, other in enumerate(world.scenario.others):
            if other.title not in met and (place := self._hide(world.locate(other.at))) is not None:
                world.cast.add_other(number, place, self.referee)

    def foes_met(self) -> int:
        """How many of those that were `sent` the party knows of, standing or fallen."""
        world, state = self.world, self.world.state
        hostiles = sum(each.side == "hostile" for each in state.everyone())
        hostiles -= sum(each.side == "hostile" for each in world.scenario.others)
        zombies = state.seen_to_fall + len(world.zombies())
        return zombies + max(0, hostiles) - len(self._drawn(*ENEMIES["party"]))

    def sent(self) -> Iterator[tuple[Band, int, int]]:
        """Each band and wave so far, its size, and for how many rounds it has been on the map."""
        world = self.world
        scenario, played = world.scenario, world.state.round - 1
        gunfire = world.state.gunfire.rounds - world.heard_gunfire()
        for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
            yield band, size, played
        for wave in scenario.waves:
            now = played if wave.round else gunfire
            came = (then for then in range(1, now + 1) if wave.due(then, then))
            yield from ((wave, scenario.wave_size(wave), now - then) for then in came)

    def _is_heard(self, figure: F) -> bool:
        """Whether the party knows of it without seeing it. Those to be rescued call for help."""
        is_rescue = self.world.scenario.goal.kind == "rescue"
        return figure.following or (is_rescue and figure.side == "bystander")

    def _drawn(self, *sides: Side) -> list[int]:
        """Those whom cards have brought: of these sides, or of any."""
        contacts = self.world.state.contacts
        return contacts.ids(*sides) if contacts else []

    def _hide(self, near: P) -> P | None:
        place: P | None = self.world.hiding_place(near)
        return place

    def _return_strays(self) -> None:
        """Whoever a card brought, and has slipped out of sight, is put near their marker."""
        world, contacts = self.world, self.world.state.contacts
        strays = [
            (figure, each.place)
            for each in (contacts.drawn if contacts else ())
            if (figure := world.figures.get(each.figure))
            and not (each.side == "bystander" or figure.following or world.seen(figure))
        ]
        for figure, _ in strays:
            world.remove(figure)
        for figure, near in strays:
            if (place := self._hide(near)) is not None:
                world.enter_at(figure, place)

    def _restore_foes(self) -> None:
        world, quiet, guesses = self.world, not self.world.state.gunfire.rounds, []
        for band, size, abroad in self.sent():
            places, still = world.spots(band.area), band.still and quiet
            distance = 0 if still else abroad * world.pace_of(band.kind)
            for _ in range(size if places else 0):
                start = one_of(places, self.referee, "placing")
                place, to_go = self._advanced(start, distance)
                guesses.append(((world.hides(place), to_go), band.kind, place, still))
        # The party has met those that would be in sight, and then those with the least way to come.
        for _, kind, near, still in sorted(guesses, key=itemgetter(0))[max(0, self.foes_met()) :]:
            if (free := self._hide(near)) is not None:
                world.give_turn(*world.cast.add_foes(kind, [free], self.referee, still))

    def _advanced(self, start: P, distance: int) -> tuple[P, int]:
        """How near to the party a foe could have come unseen, and how far it would have to go."""
        world = self.world
        prey = min(world.party(), key=lambda each: world.gap(each, [start]))
        goal, gap = world.place_of(prey), world.gap(prey, [start])
        # A way can be up to twice as long as the gap, on an open table.
        tried = (world.toward(start, goal, gone) for gone in range(min(distance, 2 * gap), 0, -2))
        return next(filter(world.hides, tried), start), gap - distance
