"""The western at a real table."""

from collections.abc import Iterator, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from shamble.games.western import attacks, horde
from shamble.games.western.scenario import WesternScenario
from shamble.games.western.state import LOCATIONS, Figure, Loot, by_points, legless, locate
from shamble.games.western.verbs import spend_move
from shamble.games.western.words import Blow
from shamble.games.western.world import World
from shamble.kit import Action, Choice, Outcome, Plan, Referee
from shamble.kit.attacks import Engagement
from shamble.kit.companion import KILL, MISS, Gait, Guide, RealTable, put_aside
from shamble.kit.engine import ENEMIES
from shamble.kit.showing import counted

_EVERY_SQUARE = -1


class WesternGuide(Guide["RealWorld", Figure]):
    attacks = frozenset({"shoot", "throw"})
    thrown = frozenset({"throw"})
    horde_attacks = MappingProxyType(
        {"claws": "{foes} on {prey}", "lunge": "{foes} lunging at {prey}"}
    )

    @classmethod
    def staged(cls, scenario: Any, original: Any) -> WesternScenario:
        staged: WesternScenario = replace(scenario, loot=put_aside(scenario.loot))
        return staged

    def party_step(self, figures: Sequence[Figure]) -> str:
        first = figures[0]
        move, run = self.world.speeds(first)
        if first.free_shot:
            return f"{first.name} has a free shot."
        if first.acted:
            return f"{first.name} may still move {self.span(move)}, or end the turn."
        if first.moved:
            return f"{first.name} has moved, and may still shoot, reload or throw."
        return f"Move {self.span(move)} and shoot, reload or throw, in either order. Or run {run}."

    def has_begun(self, figure: Figure) -> bool:
        return figure.acted or figure.moved or bool(figure.free_shot)

    def gaits(self, figure: Figure) -> list[Gait]:
        (move, run), most = self.world.speeds(figure), self.world.allowance(figure)
        gaits = []
        if most and move:
            gaits.append(Gait("move", move, partial(self._go, figure, move), then_attacks=True))
        if most > move:
            gaits.append(Gait("run", run, partial(self._go, figure, run), "Then no action"))
        return gaits

    def _go(self, figure: Figure, squares: int, referee: Referee) -> None:
        spend_move(self.world, figure, squares)
        self.world.walk(figure, [figure.cell], referee)

    def bands(self, figure: Figure, action: Action) -> Sequence[float]:
        if action.verb == "throw":
            return [self.world.rules.dynamite_range]
        return [self.world.gun(gun).range for gun in figure.guns[:1]]

    def _faces(self) -> dict[str, int]:
        """One that lands on each location."""
        rules = self.world.rules
        return {locate(rules, face): face for face in range(1, rules.head_from + 1)}

    def results(self, figure: Figure, action: Action) -> Sequence[Choice]:
        if action.verb in self.thrown:
            return ()
        # Where hit points are counted, a location says too little of a die.
        faces = {} if by_points(self.world.rules, living=True) else self._faces()
        return [MISS, *(Choice(at, f"In the {at}") for at in LOCATIONS if at in faces), KILL]

    def land(self, attack: Engagement[Figure], result: str, referee: Referee) -> Outcome:
        if (face := self._faces().get(result)) is None:
            return super().land(attack, result, referee)
        blow: Blow = "shot" if attack.attacker.living else horde.blow_in(attack)
        return attacks.strike(self.world, attack, blow, None, [face], referee)

    def wounds(self, zombie: Figure) -> Iterator[str]:
        body = zombie.body
        if body.legs:
            yield "can't move" if legless(self.world.rules, body) else "limps"
        if body.arms:
            yield "hit in the arm"
        if body.damage:
            yield counted(body.damage, "wound")

    def due(self) -> list[Figure]:
        state = self.world.state
        return [state.figures[each] for each in state.horde or (state.others or [])[:1]]

    def horde_title(self) -> str:
        return "Move the zombies" if self.world.state.horde_has_gone else "URGH!"

    def horde_step(self, zombies: Sequence[Figure]) -> str:
        world, rules = self.world, self.world.rules
        paces = self.paces(zombies, lambda each: f"moves {self.span(world.pace(each))}")
        who = "each zombie"
        if not world.state.horde_has_gone:
            who = "only the zombie nearest to whoever was reloading, and any that tie with it,"
        return (
            f"Move {who} toward the nearest survivor: {paces}. One that ends "
            f"within {self.span(rules.claw_range)} claws, and one within {rules.lunge_range} "
            "lunges."
        )

    def can_strike(self, zombie: Figure, verb: str) -> bool:
        is_able = verb != "lunge" or self.world.can_lunge(zombie)
        return is_able and super().can_strike(zombie, verb)

    def strike(self, zombie: Figure, prey: Figure, verb: str) -> Plan:
        world = self.world
        afar = verb != "lunge" and not world.adjacent(zombie, prey)
        blow = horde.melee(world, zombie, prey, verb, afar=afar)
        return Plan(partial(horde.maul, world, blow), [], partial(horde.preview, world, blow))


class RealWorld(RealTable[Figure, int], World):
    guide_type = WesternGuide

    def squares_in_range(self, cell: int, squares: int) -> int:
        return 0 if self.stated and self.stated.range > squares else _EVERY_SQUARE

    def in_range(self, cell: int, other: int, squares: int) -> bool:
        return bool(self.squares_in_range(cell, squares))

    def can_step(self, figure: Figure) -> bool:
        return self.allowance(figure) > 0

    def loot_at(self, cell: int) -> list[Loot]:
        return list(self.state.loot)

    def nearest_to(self, survivor: Figure, zombies: Sequence[Figure]) -> list[Figure]:
        """Any could be, so players say which of them attack."""
        return list(zombies)

    def behind(self, shooter: Figure, victim: Figure) -> tuple[list[int], list[Figure]]:
        anyone, enemies = self.rules.friendly_fire, ENEMIES[shooter.side]
        among = [each for each in self.all_but(shooter, victim) if anyone or each.side in enemies]
        carries = self.guide.span(self.rules.blow_through_range)
        text = f"The bullet blows through. Who is in line behind, within {carries}?"
        return [], self.ask_who(text, among, most=1)
