"""The skirmish at a real table."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import inf
from typing import Any

from msgspec.structs import replace

from shamble.games.skirmish import combat
from shamble.games.skirmish.scenario import HidingPlace, Site, SkirmishScenario, sites_of
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_moving, cost_to_friends
from shamble.games.skirmish.verbs.fight import target_of
from shamble.games.skirmish.verbs.moves import walk
from shamble.games.skirmish.world import World
from shamble.kit import Action, Choice, FiguresSlot, Offer, Outcome, Plan, Preview, Referee
from shamble.kit.attacks import Engagement
from shamble.kit.companion import EDGE, KILL, MISS, Gait, Guide, RealTable, Whence, candidates
from shamble.kit.engine import Did, Menu, do_nothing, objections
from shamble.kit.reading import Goal
from shamble.kit.showing import Point, counted
from shamble.kit.tabletop import INCH

_USUAL_BUILDINGS, _MOST_BUILDINGS = 6, 12
_MISSION = Goal("bring", "Find the special thing, and get it out", area=EDGE, prize="special thing")
_HIT = Choice("hit", "Hit, but still up")


class SkirmishGuide(Guide["RealWorld", Figure]):
    attacks = frozenset({"fire", "strike"})
    covers = "In the open", "Obscured"
    holds = True

    @classmethod
    def staged(cls, scenario: Any, original: Any) -> SkirmishScenario:
        sites = sites_of(original.map, original.hiding_places) if original.seeks_a_prize() else ()
        return _with_buildings(replace(scenario, hints=()), len(sites))

    @classmethod
    def open_game(cls, scenario: Any) -> SkirmishScenario:
        blurb = f"Set out {_USUAL_BUILDINGS} buildings to search, your soldiers and some zombies."
        return _with_buildings(replace(scenario, goal=_MISSION, blurb=blurb), _USUAL_BUILDINGS)

    def party_step(self, figures: Sequence[Figure]) -> str:
        world, rules = self.world, self.world.rules
        if world.state.phase is Phase.MELEE:
            return "A soldier in contact strikes first. Any hit pushes the zombies back."
        if world.state.phase is Phase.FIRE:
            return "Everyone fires, or holds fire, before anyone moves."
        if self.has_begun(figures[0]):
            shots = counted(world.shots_left(figures[0]), "shot")
            return f"{figures[0].name} has {shots} left. Say when you are done."
        move, sprint = (self.span(length / INCH) for length in world.strides(figures[0]))
        first = " Fire before anyone moves." if rules.fire_first and not world.fire_is_over else ""
        snap = " and take a snap shot" if any(map(self._snaps, figures)) else ""
        return f"Fire, or move {move}{snap}, or sprint {sprint}.{first}"

    def _snaps(self, figure: Figure) -> bool:
        return bool(figure.weapon and self.world.weapon(figure).snap_shots)

    def has_begun(self, figure: Figure) -> bool:
        return self.world.state.phase is Phase.MOVE and bool(figure.shots or figure.moved)

    def gaits(self, figure: Figure) -> list[Gait]:
        world = self.world
        if bar_to_moving(world, figure):
            return []
        move, sprint = world.strides(figure)
        snaps = self._snaps(figure)
        price = f"Then a snap shot, at {world.rules.snap_shot:+}" if snaps else "Then no shot"
        is_early = world.rules.fire_first and not world.fire_is_over
        warning = cost_to_friends(world, figure) if is_early else ""
        gaits = [Gait("move", move / INCH, partial(self._go, figure, move), price, snaps, warning)]
        if sprint > move:
            spend = partial(self._go, figure, sprint)
            gaits.append(Gait("sprint", sprint / INCH, spend, "Then no shot", warning=warning))
        return gaits

    def _go(self, soldier: Figure, length: int, referee: Referee) -> None:
        x, y = soldier.at
        walk(self.world, soldier, (soldier.at, (x + length, y))).resolve(referee)

    def own_offers(self, menu: Menu["RealWorld", Figure]) -> Iterator[Offer]:
        world, soldier = self.world, menu.figure
        if world.zombies() and not bar_to_moving(world, soldier):
            hint = f"Up to {self.span(world.strides(soldier)[0] / INCH)}, and strike first"
            slot = FiguresSlot(candidates(world, world.zombies()))
            yield Offer(menu.action("charge"), "Charge", "fist", hint, (slot,))

    def own_plan(self, figure: Figure, action: Action) -> Plan | None:
        if action.verb != "charge":
            return None
        world = self.world
        zombie, bar = target_of(world, action), bar_to_moving(world, figure)

        def resolve(referee: Referee) -> None:
            referee.tell(Did(figure, "{who} charges {other}.", zombie))
            self._go(figure, world.strides(figure)[0], referee)
            world.close_on(zombie, figure)

        reasons = objections((bar, bar), (zombie.living, "Only a zombie can be charged."))
        lines = [f"{figure.name} will strike first"]
        return Plan(resolve, reasons, partial(Preview, "Charge into contact", lines))

    def bands(self, figure: Figure, action: Action) -> Sequence[float]:
        if action.verb != "fire" or not figure.weapon:
            return ()
        weapon = self.world.weapon(figure)
        # A sniper's effective range begins at the number where any other gun's ends.
        is_reversed = weapon.sniper and self.world.rules.sniper_close_penalty
        return weapon.range - is_reversed / INCH, inf

    def results(self, figure: Figure, action: Action) -> Sequence[Choice]:
        if not figure.living:
            return ()
        return (MISS, _HIT, KILL) if action.verb == "strike" else (MISS, KILL)

    def land(self, attack: Engagement[Figure], result: str, referee: Referee) -> Outcome:
        outcome = super().land(attack, result, referee)
        if attack.manner == "strike" and outcome is not Outcome.MISS:
            self.world.push_back(attack.attacker, referee)
        return outcome

    def due(self) -> list[Figure]:
        state = self.world.state
        if state.phase is not Phase.MOVE:
            return []
        next_up = state.others[:1] if state.others and not state.agenda else state.horde
        return [state.figures[each] for each in next_up]

    def at_once(self, zombies: Sequence[Figure]) -> int:
        state = self.world.state
        return min(state.owed, len(zombies)) if state.agenda else len(zombies)

    def horde_step(self, zombies: Sequence[Figure]) -> str:
        moves = self.paces(zombies, lambda each: f"moves {self.span(self.world.pace(each) / INCH)}")
        who = "each zombie"
        if self.world.state.agenda:
            who = f"the nearest {counted(self.at_once(zombies), 'zombie')} yet to move"
        return (
            f"Move {who} toward the nearest person that it can see, or else toward the last "
            f"gunfire: {moves}. Then say how many have just reached someone."
        )

    def strike(self, zombie: Figure, prey: Figure, verb: str) -> Plan:
        """One that has come into contact grabs later, once the soldiers have struck."""
        if not self.world.adjacent(zombie, prey):
            return Plan(partial(combat.grab_at, self.world, zombie, prey), [])
        return Plan(do_nothing, [], partial(Preview, "They grab after the soldiers strike"))


def _with_buildings(scenario: SkirmishScenario, count: int) -> SkirmishScenario:
    left, top, _, height = EDGE
    areas = ((left + 2 * number, top, 2, height) for number in range(min(count, _MOST_BUILDINGS)))
    return replace(scenario, hiding_places=tuple(HidingPlace("building", area) for area in areas))


class RealWorld(RealTable[Figure, Point], World):
    guide_type = SkirmishGuide
    beside = 0

    def touching(self, at: Point, figures: Iterable[Figure]) -> list[Figure]:
        figure = self._at.get(at)
        return [each for each in figures if figure and self.in_contact(figure, each)]

    def zombies_touching(self, at: Point, shut: int | None = None) -> list[Figure]:
        return self.touching(at, self.zombies()) if self.notes.on else []

    def obscured(self, attacker: Figure, target: Figure, bases: list[Point]) -> bool:
        return bool(self.cover(attacker, target))

    def is_inside(self, site: Site, point: Point) -> bool:
        return True

    def room_towards(self, soldier: Figure, hour: int) -> Iterator[Point]:
        for place in self.vacancies():
            distance = self.guide.span(self.rules.spawn_distance)
            self.whence[place] = Whence(soldier.name, distance, hour)
            yield place

    def push_back(self, soldier: Figure, referee: Referee) -> None:
        zombies, inches = self.zombies_touching(soldier.at), self.rules.push_back
        for zombie in zombies:
            zombie.pushed = True
            if inches:
                self.part(zombie)
        if zombies and inches:
            words = f"Push {counted(len(zombies), 'zombie')} {{thing}} back from {{who}}."
            referee.tell(Did(soldier, words, thing=self.guide.span(inches), tone="news"))
