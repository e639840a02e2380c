"""Zombiepocalypse at a real table."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import Any

from msgspec.structs import replace

from shamble.games.z3e import combat
from shamble.games.z3e.attacks import longest_reach
from shamble.games.z3e.display import clock
from shamble.games.z3e.rolls import INJURED, KILLED, MISSED
from shamble.games.z3e.rules import BARE_HANDS, Weapon
from shamble.games.z3e.scenario import Z3eScenario
from shamble.games.z3e.state import PARTY, Figure
from shamble.games.z3e.world import World
from shamble.kit import Action, Choice, Outcome, Referee
from shamble.kit.attacks import Engagement
from shamble.kit.companion import KILL, MISS, Gait, Guide, RealTable, put_aside
from shamble.kit.showing import counted, listed

_STAGGER, _INJURE = Choice("stagger", "Staggered"), Choice("injure", "Injured")
_WOUNDS = {MISS.value: MISSED, _INJURE.value: INJURED, KILL.value: KILLED}


class Z3eGuide(Guide["RealWorld", Figure]):
    attacks = frozenset({"attack"})

    @classmethod
    def staged(cls, scenario: Any, original: Any) -> Z3eScenario:
        staged: Z3eScenario = replace(scenario, stashes=put_aside(scenario.stashes))
        return staged

    def clock(self) -> str:
        """An outing keeps its own day and time, as it does on the map."""
        return super().clock() if self.world.scenario.contacts else clock(self.world.state.hour)

    def order(self) -> Sequence[int]:
        state = self.world.state
        return state.agenda if state.phase is PARTY and not self.world.rules.free_order else ()

    def party_step(self, figures: Sequence[Figure]) -> str:
        if figures[1:]:
            return "Each does one thing: attack, move, reload or anything else."
        [figure] = figures
        move, run = self.world.speeds(figure)
        deed = "get ready, after running" if figure.winded else "attack"
        return f"Do one thing: {deed}, move {self.span(move)}, run {run}, or anything else."

    def gaits(self, figure: Figure) -> list[Gait]:
        move, run = self.world.speeds(figure)

        def gait(name: str, hexes: int, price: str = "") -> Gait:
            spend = partial(self.world.go, figure, [figure.cell] * hexes, move)
            return Gait(name, hexes, spend, price)

        running = [gait("run", run, "Then a round to get ready")] if run > move else []
        return [gait("move", move), *running] if move else running

    def _weapon(self, figure: Figure, action: Action) -> Weapon:
        name = BARE_HANDS if action.choice == BARE_HANDS else self.world.in_hand(figure).name
        return self.world.rules.wielded(name, figure.kind)

    def attacks_in(self, figure: Figure, action: Action) -> int:
        return self._weapon(figure, action).attacks

    def bands(self, figure: Figure, action: Action) -> Sequence[float]:
        return self._bands(longest_reach(self.world.rules, self._weapon(figure, action)) or inf)

    def reach(self, zombie: Figure) -> Sequence[float]:
        bands = self._bands(self.world.kind(zombie).range)
        return bands and (1, *bands)

    def _bands(self, reach: float) -> Sequence[float]:
        rules = self.world.rules
        edges = sorted({rules.short_range, rules.medium_range, rules.long_range})
        return (*(edge for edge in edges if 0 < edge < reach), reach) if reach > 1 else ()

    def results(self, figure: Figure, action: Action) -> Sequence[Choice]:
        weapon = self._weapon(figure, action)
        return () if weapon.blast or weapon.effect != "wound" else (MISS, _STAGGER, _INJURE, KILL)

    def land(self, attack: Engagement[Figure], result: str, referee: Referee) -> Outcome:
        numbers = self.world.attacks.of(attack)
        wound = _WOUNDS.get(result, numbers.glance)
        combat.land(self.world, attack, numbers, wound, referee)
        return wound.outcome

    def wounds(self, zombie: Figure) -> Iterator[str]:
        if zombie.injuries:
            yield counted(zombie.injuries, "injury")
        if self.world.helpless(zombie):
            yield "helpless"
        elif zombie.down:
            yield "loses its next turn"
        if zombie.winded:
            yield "must get ready"
        if zombie.burning:
            yield "burning"

    def due(self) -> list[Figure]:
        state = self.world.state
        if state.phase is PARTY or not state.agenda:
            return []
        waiting = [state.figures[each] for each in state.agenda]
        return [each for each in (waiting[:1] if waiting[0].living else waiting) if each.able]

    def can_strike(self, zombie: Figure, verb: str) -> bool:
        return not zombie.winded and super().can_strike(zombie, verb)

    def crowding(self, count: int, prey: Figure) -> Iterator[str]:
        rules, before = self.world.rules, self.world.state.pressed.get(prey.id, 0)
        if rules.pressing_bonus and before + 1 < rules.pressing_from <= before + count:
            pressing = before + count + 1 - rules.pressing_from
            yield f"Pressing horde: {rules.pressing_bonus:+} to hit for the last {pressing}"

    def held_back(self, zombie: Figure) -> None:
        zombie.winded = False

    def horde_step(self, zombies: Sequence[Figure]) -> str:
        world, rules = self.world, self.world.rules
        paces = self.paces(zombies, lambda each: "moves {} or runs {}".format(*world.speeds(each)))
        held = [each.name for each in world.zombies() if each.down or world.helpless(each)]
        return (
            "Each that is next to someone attacks. Move the rest toward the nearest person that "
            f"they see or hear: {paces}. "
            f"They run until they are within {self.span(rules.shuffle_within)}, and one that has "
            "run spends a turn getting ready."
        ) + (f" Leave {listed(held)} alone." if held else "")


class RealWorld(RealTable[Figure, int], World):
    guide_type = Z3eGuide
