"""Days between games. Only medicine heals, and an infection runs its course in hours."""

from shamble.games.z3e.characters import MEDICINE
from shamble.games.z3e.infection import INFECTION, bitten, pass_hours
from shamble.games.z3e.rolls import D6
from shamble.games.z3e.state import Figure
from shamble.games.z3e.verbs.care import healing_checks, nurse
from shamble.games.z3e.world import DAY, World
from shamble.kit import Referee
from shamble.kit.engine import Care

_SPARES_FOUND = 1
_MOST_SPARES = 99


class Z3eCare(Care[World, Figure]):
    tallies = ("wounds", "bites", "reloads")
    ammunition = "ammunition"

    def injuries(self, figure: Figure) -> int:
        return figure.injuries

    def wound(self, figure: Figure, referee: Referee) -> None:
        figure.injuries += 1

    def can_heal(self, figure: Figure) -> bool:
        return figure.injuries > 0 and self._healer_for(figure) is not None

    def treat(self, referee: Referee) -> None:
        """Healers are treated first, since their injuries count against their checks."""
        world = self.world
        for patient in sorted(world.party(), key=lambda each: not each.skilled(MEDICINE)):
            if patient.injuries and (healer := self._healer_for(patient)):
                nurse(healer, patient, healing_checks(world.rules, healer, patient), referee)

    def _healer_for(self, patient: Figure) -> Figure | None:
        others = (each for each in self.world.party() if each is not patient)
        healers = [each for each in others if each.skilled(MEDICINE)]
        return min(healers, key=lambda each: each.injuries, default=None)

    def bite(self, figure: Figure, referee: Referee) -> None:
        self.wound(figure, referee)
        infected = referee.roll(D6, INFECTION, figure.id) == self.world.rules.infect_on
        bitten(self.world, figure, infected, referee)

    def is_bitten(self, figure: Figure) -> bool:
        return bool(figure.bites)

    def pass_day(self, referee: Referee) -> None:
        """A bite is forgotten once the slowest infection would have shown."""
        world = self.world
        pass_hours(world, DAY, "", referee)
        harmless = world.state.hour - D6 * world.rules.infection_dice
        for figure in world.party():
            figure.bites = [hour for hour in figure.bites if hour > harmless]

    def reloads(self, figure: Figure) -> int | None:
        has_a_gun = any(not each.limitless for each in figure.gear.weapons)
        return figure.gear.spares if has_a_gun else None

    def spend(self, figure: Figure, reloads: int) -> None:
        gear = figure.gear
        for carried in gear.weapons if reloads > gear.spares else ():
            carried.loaded = 0
        gear.spares = max(0, gear.spares - reloads)

    def restock(self, figure: Figure) -> None:
        if self.reloads(figure) is not None:
            figure.gear.spares = min(figure.gear.spares + _SPARES_FOUND, _MOST_SPARES)

    def load(self, figure: Figure) -> None:
        """A reload is used whole, so only an empty gun takes one."""
        gear = figure.gear
        for carried in gear.weapons:
            if gear.spares and not (carried.loaded or carried.limitless):
                carried.loaded = self.world.rules.weapons[carried.name].rounds
                gear.spares -= 1
