"""The careful bot. It plays party members handed to it, and all other armed survivors.

It reads only what its figure may know: what its side can see, and infections that it found itself.
"""

from collections.abc import Sequence

from shamble.board.paths import approach, door_ahead
from shamble.core.actions import Action
from shamble.games.z3e.attacks import longest_reach
from shamble.games.z3e.characters import LOCKPICKING, MEDICINE, TO_HIT
from shamble.games.z3e.combat import aim
from shamble.games.z3e.outcome import objective
from shamble.games.z3e.rules import BARE_HANDS
from shamble.games.z3e.scenario import CURE
from shamble.games.z3e.state import Figure
from shamble.games.z3e.verbs import care, doors, kit, sheet
from shamble.games.z3e.world import ALLIES, World


def careful(world: World, figure_id: int) -> Action:
    return _Turn(world, world.state.figures[figure_id]).decide()


class _Turn:
    def __init__(self, world: World, me: Figure) -> None:
        self.world, self.me = world, me
        self.known = world.known_to(me.side)
        self.steps = world.board.field(me.cell)
        allies = ALLIES[me.side]
        self.foes = [each for each in self.known.values() if each.side not in allies]
        self.foes.sort(key=lambda each: (self.steps[each.cell], each.id))
        self.gun = world.in_hand(me)
        self.weapon = world.rules.weapons[self.gun.name]

    def decide(self) -> Action:
        return (
            self._spend()
            or self._survive()
            or self._fight()
            or self._tend()
            or self._advance()
            or self._act("wait")
        )

    def _act(self, verb: str, choice: str = "", *figures: Figure) -> Action:
        return Action(self.me.id, verb, choice, tuple([each.id for each in figures]))

    def _buy(self, pick: str) -> Action | None:
        if not self.me.points or self.me.skilled(pick):
            return None
        action = self._act("buy", pick)
        return None if sheet.buy(self.world, self.me, action).objections else action

    def _spend(self) -> Action | None:
        if self.me.points > 1 and self.foes:
            return self._buy(self.weapon.kind) or self._buy(TO_HIT)
        return None

    def _survive(self) -> Action | None:
        me = self.me
        if me.burning:
            return self._act("put out", "", me)
        if me.id in me.knows_infected and CURE in me.gear.items:
            return self._act("dose", CURE, me)
        return None

    def _fight(self) -> Action | None:
        world, me = self.world, self.me
        near = [each for each in self.foes if self.steps[each.cell] <= 8]
        if self.weapon.rounds and not self.gun.loaded:
            if me.gear.spares:
                return self._act("reload")
            for other in me.gear.weapons[1:]:
                if other.loaded or not world.rules.weapons[other.name].rounds:
                    return self._act("draw", other.name)
        if not near:
            return None
        if me.winded:
            return self._act("wait")
        for foe in near:
            if world.helpless(foe):
                if world.adjacent(me, foe):
                    return self._act("finish", "", foe)
            elif self.weapon.rounds and not self.gun.loaded:
                if world.adjacent(me, foe):
                    return self._act("attack", BARE_HANDS, foe)
            elif self._in_range(foe) and aim(world, me, self.gun.name, foe).to_hit.target > 0:
                return self._act("attack", "", *[foe] * self.weapon.attacks)
        return None

    def _in_range(self, foe: Figure) -> bool:
        world, me = self.world, self.me
        if self.weapon.reach == 1:
            return world.adjacent(me, foe)
        reach = longest_reach(world.rules, self.weapon)
        return world.sees(me, foe) and not (
            reach and world.board.grid.distance(me.cell, foe.cell) > reach
        )

    def _tend(self) -> Action | None:
        world, me = self.world, self.me
        for other in world.neighbours(me):
            if other.side in ALLIES[me.side] and care.healing_checks(world.rules, me, other):
                if me.skilled(MEDICINE):
                    return self._act("heal", "", other)
                if action := self._buy(MEDICINE):
                    return action
        if me.side == "party":
            for cache in kit.caches_at(world, me):
                if not (cache.stash and cache.stash.skill) or me.skilled(cache.stash.skill):
                    return self._act("search", str(cache.id))
                if action := self._buy(cache.stash.skill):
                    return action
        return None

    def _advance(self) -> Action | None:
        world, me = self.world, self.me
        cells = () if me.side == "hostile" else objective(world)
        if me.side == "hostile" or world.scenario.goal.kind == "defeat":
            cells = (self.foes[0].cell,) if self.foes else ()
        return self._toward(world.board.field(*cells)) if cells else None

    def _toward(self, field: Sequence[int]) -> Action | None:
        world, me = self.world, self.me
        move, run = world.speeds(me)
        pace = move if self.foes and move else run
        if path := approach(world.board, field, me.cell, pace, self.known, world.shut):
            return Action(me.id, "move", place=path[-1])
        if (door := door_ahead(world.board, field, me.cell, world.shut)) is None:
            return None
        if not doors.stuck(world, me, door):
            return self._act("open", str(door))
        picking = me.skilled(LOCKPICKING) and world.state.doors[door].state == "locked"
        return self._act("pick lock" if picking else "force", str(door))
