"""The engine's game that a `kit.Game` holds: whose turn it is, and what they may do."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer
from shamble.core.effort import AT_A_TABLE, budget
from shamble.core.errors import IllegalMoveError
from shamble.core.inventions.model import Manner
from shamble.core.names import capital
from shamble.core.odds import AttackOdds, previewed
from shamble.core.plans import Plan, do_nothing
from shamble.core.referee import Referee, one_of
from shamble.core.views import Sheet
from shamble.engine import encounters, retreat
from shamble.engine import game as engine
from shamble.engine.attacks import Engagement, Outcome, total
from shamble.engine.checks import deeds as usual_deeds
from shamble.engine.menu import Menu
from shamble.engine.rounds import end_round, put_to_work, turn_order
from shamble.engine.vehicles import verbs as vehicles
from shamble.engine.vehicles.damage import deflected
from shamble.engine.verbs import modifier_of
from shamble.kit import _attacks
from shamble.kit import _world as public
from shamble.kit._companion import RealKitGrid, RealKitTabletop
from shamble.kit._grid import KitGrid, KitGridNpc
from shamble.kit._house import house_type
from shamble.kit._parts import KitCare, KitCast, KitDisplay, KitDoors, KitLevers, sheet
from shamble.kit._rules import Design
from shamble.kit._scenario import scenario_type
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure, GridState, TabletopState
from shamble.kit._tabletop import KitTabletop, KitTabletopNpc

if TYPE_CHECKING:
    from shamble.kit._game import Game

World: TypeAlias = KitWorld[Any]

# A game may ask for the odds on each of many targets, so no one of them takes the whole budget.
_PARTS = 4
_HARMS_ON = 4
_LOCK_VERBS = frozenset({"force", "pick lock"})
_ON_A_GRID: tuple[Any, Any, Any] = GridState, KitGrid, KitGridNpc
_ON_A_TABLE: tuple[Any, Any, Any] = TabletopState, KitTabletop, KitTabletopNpc


class _Noting(public.World[Any]):
    """It notes the weapons that a plan would attack with."""

    weapons: tuple[str, ...] = ()

    def engage(
        self, attacker: Figure, target: Figure, weapon: str, manner: Manner = "shot"
    ) -> _attacks.Engagement:
        if attacker is self._actor:
            self.weapons += (weapon,)
        return super().engage(attacker, target, weapon, manner)


class KitRuleset(engine.Game[World]):
    """The party acts in any order. The rest follow or, if sides alternate, a foe follows each."""

    rank = 1000
    verbs = MappingProxyType({})
    cast_type = KitCast
    display_type = KitDisplay
    doors_type = KitDoors
    levers_type = KitLevers
    care_type = KitCare

    def __init__(self, own: "Game[Any]", design: Design) -> None:
        self.own, self.design, self.words = own, design, design.words()
        self.id, self.title, self.credit, self.palette = own.id, own.title, own.credit, own.palette
        self.odds_query, self.save_version = own.odds_query, own.save_version
        rules, self.own_rules = house_type(own.rules, design)
        self.rules = rules
        self.bots = {"careful": self.decide}
        self.scenario_type = scenario_type(rules, design)
        self.state_type, space, self.npc_type = (
            _ON_A_TABLE if design.space == "inches" else _ON_A_GRID
        )
        self.world_type = space
        self.real_world_type = RealKitTabletop if design.space == "inches" else RealKitGrid
        super().__init__()
        self.info = replace(self.info, design=design)

    def _home_module(self) -> str:
        return type(self.own).__module__

    def refit(self, world: World) -> None:
        for foe in world.foes():
            if foe.kind not in world.kinds:
                foe.kind = next(iter(world.kinds))
        if world.shut and not self.design.doors:
            for number in range(len(world.state.doors)):
                if not (world.locked >> number & 1 and number in world.doors.can_be_locked()):
                    world.set_door(number, "open")

    # Turns

    def open_round(self, world: World, referee: Referee) -> None:
        encounters.open_round(world, referee)
        for figure in world.figures.values():
            figure.moved = False
        party, zombies = ([each.id for each in side] for side in (world.party(), world.zombies()))
        world.state.agenda = [*party, *turn_order(world.others()), *zombies]
        put_to_work(world, referee)

    def may_act(self, world: World) -> tuple[int, ...]:
        agenda = () if world.state.replying else world.state.agenda
        ready = [each for each in world.party() if each.id in agenda]
        return tuple([each.id for each in self._next_of(ready)]) if ready else ()

    def next_foes(self, world: World) -> list[Figure]:
        """Those in sight come first, or the turns of the others would tell of them."""
        ready = [world.figures[each] for each in world.state.agenda if world.figures[each].is_foe]
        return self._next_of(sorted(ready, key=lambda foe: (not world.seen(foe), foe.still)))

    def _next_of(self, ready: list[Figure]) -> list[Figure]:
        """Where sides alternate, one that has moved finishes its turn before another begins."""
        return (self.design.alternate and [each for each in ready if each.moved]) or ready

    def begin_action(self, world: World, action: Action, plan: Plan) -> None:
        if plan.free:
            return
        figure, is_a_move = world.figures[action.figure], action.verb == "move"
        figure.moved |= is_a_move
        if not (is_a_move and self.design.move_and_act):
            world.excuse(figure)
            world.state.replying = self.design.alternate and figure.side == "party"

    def take_step(self, world: World, referee: Referee) -> bool:
        state = world.state
        replying, state.replying = state.replying, False
        if not (replying or state.agenda):
            end_round(world, referee)
            return False
        if not (due := self.next_foes(world) if replying else [world.figures[state.agenda[0]]]):
            return False
        world.excuse(figure := due[0])
        before = len(world.figures), world.shut
        acted = world.npc(figure, referee).take_turn()
        if (len(world.figures), world.shut) != before or not figure.is_foe:
            encounters.look(world, referee)
            self.settle(world, referee)
        return acted

    # Actions

    def own_offers(self, world: World, figure_id: int) -> Iterator[Offer]:
        figure = world.figures[figure_id]
        menu = Menu(world, figure, self.plan)
        wait = menu.offer("wait", "Done" if figure.moved else "Wait", "wait")
        if not wait.objection:
            yield from self.turn_offers(menu)
            yield wait
        yield menu.rename()

    def turn_offers(self, menu: Menu[World, Figure]) -> Iterator[Offer]:
        world, figure = menu.world, menu.figure
        if not (figure.moved or world.is_held(figure)):
            yield from world.move_offers(figure)
        if not figure.is_foe:
            with budget(AT_A_TABLE, _PARTS):
                deeds = list(self.own.deeds(world.public, figure))
            may_be_barred = figure.statuses or figure.used
            yield from map(partial(self._checked, world, figure), deeds) if may_be_barred else deeds
        elif prey := world.in_reach(figure, world.prey_of(figure)):
            slot = FiguresSlot([Candidate(each.id) for each in prey])
            icon = "claw" if self.words.undead else "aim"
            yield Offer(menu.action("attack"), "Attack", icon, slots=(slot,))
        if self.design.doors:
            yield from world.doors.offers(menu)
        yield from self.usual_offers(menu)

    def _checked(self, world: World, figure: Figure, offer: Offer) -> Offer:
        """With the objection of any invention to it, as tried on its first target."""
        slots = (slot for slot in offer.slots if isinstance(slot, FiguresSlot))
        first = tuple(each.figure for slot in slots for each in slot.candidates[:1])
        action = replace(offer.action, figures=offer.action.figures + first)
        bar = "" if self.design.manners or offer.free else world.book.bar_to_attacking(figure)
        with suppress(IllegalMoveError):
            bar = bar or self._work_out(world, figure, action)[1]
        return replace(offer, objection=offer.objection or bar)

    def is_usual(self, verb: str) -> bool:
        """Whether it is the kit's verb, and not the game's."""
        if verb in ("open", "shut"):
            return self.design.doors
        return (
            verb in ("move", "wait", "rename", *vehicles.VERBS, retreat.VERB)
            or verb in usual_deeds.VERBS.keys() - _LOCK_VERBS
        )

    def is_for_a_lock(self, world: World, action: Action) -> bool:
        """A game may have its own use for these verbs, and has them while no door is locked."""
        return bool(world.locked) and action.verb in _LOCK_VERBS

    def plan_for(self, world: World, figure: Figure, action: Action) -> Plan:
        if action.verb == "move":
            if world.is_held(figure):
                raise IllegalMoveError(world.book.bar_to_moving(figure))
            plan = world.plan_move(figure, action)
            if figure.moved and world.yet_to_act(figure):
                return Plan(plan.resolve, [f"{figure.label} has already moved."])
            return plan
        if action.verb == "wait" and figure.moved and self.design.move_and_act:
            # The log has told of its move, and "waits" would read as a second turn.
            return Plan(do_nothing, [])
        if self.is_usual(action.verb) or self.is_for_a_lock(world, action):
            return super().plan_for(world, figure, action)
        if figure.is_foe:
            return self._plan_attack(world, figure, action)
        plan, bar = self._work_out(world, figure, action)
        if bar:
            plan = replace(plan, objections=[bar, *plan.objections], waivable=False)
        return replace(plan, preview=partial(previewed, plan.preview)) if plan.preview else plan

    def _work_out(self, world: World, figure: Figure, action: Action) -> tuple[Plan, str]:
        """The game's plan, and why an invention forbids it if it is an attack.

        Where a game rolls attacks in its own way, any deed that takes a turn may be one.
        """
        own = _Noting(world, figure, modifier_of(action))
        plan = self.own.work_out(own, figure, action)
        if not (figure.statuses or figure.used):
            return plan, ""
        aimed = any(each.id in action.figures for each in world.prey_of(figure))
        weapons = own.weapons or [""] * (aimed or not (self.design.manners or plan.free))
        bars = [world.book.bar_to_attacking(figure, weapon) for weapon in weapons]
        return plan, bars[0] if bars and all(bars) else ""

    def _plan_attack(self, world: World, foe: Figure, action: Action) -> Plan:
        for prey in world.in_reach(foe, world.prey_of(foe)):
            if (action.verb, action.figures) == ("attack", (prey.id,)):
                return Plan(partial(self.attack, world, foe, prey, ruling=modifier_of(action)), [])
        raise IllegalMoveError(f"Choose someone whom {foe.label} can attack from there.")

    # The game's own rules

    def attack(
        self, world: World, foe: Figure, prey: Figure, referee: Referee, ruling: int = 0
    ) -> None:
        if prey.statuses:
            manner: Manner = "strike" if world.adjacent(foe, prey) else "shot"
            if deflected(world, world.engage(foe, prey, "", manner), referee):
                return
        rules = partial(self.own.attack, public.World(world, foe, ruling), foe, prey)
        world.play_out(rules, referee, foe, prey)

    def harm(self, world: World, hit: Engagement[Figure], referee: Referee) -> Outcome:
        """It kills a foe, or anyone who is already wounded, and wounds anyone else."""
        victim = hit.target
        if not public.passes(referee, hit.attacker, "harm", _HARMS_ON - total(hit.house.damage)):
            return Outcome.HIT
        is_fatal = victim.is_foe or victim.wounds
        return world.suffer(victim, Outcome.KILL if is_fatal else Outcome.WOUND)

    def decide(self, world: World, number: int) -> Action:
        """A bot that only fights would never finish a goal that has somewhere to get to."""
        figure = world.figures[number]
        with budget(AT_A_TABLE, _PARTS):
            action = self.own.decide(world.public, figure)
        is_idle = action.verb == "wait" and figure.side == "party" and not world.known_foes()
        has_somewhere_to_go = is_idle and world.scenario.goal.area is not None
        return (has_somewhere_to_go and world.approach(figure, None)) or action

    def odds(self, rules: Any, query: Any) -> AttackOdds:
        return self.own.odds(self.own_rules(rules), query)

    def character(self, rules: Any, referee: Referee) -> Sheet:
        party = self.design.party
        name = one_of(party.names or (capital(party.one),), referee, "name")
        return sheet(Figure(0, party.one, name=name, seat=0), party)
