"""A whole game, but for the five methods that make one kit game differ from another."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from types import GenericAlias, MappingProxyType, new_class
from typing import Any, Generic

from msgspec.structs import replace

from shamble.core.actions import Action, Offer
from shamble.core.effort import AT_A_TABLE, budget
from shamble.core.errors import InputError
from shamble.core.odds import AttackOdds, previewed
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.views import Sheet
from shamble.engine import game as engine
from shamble.engine.grid.errands import head_for, nearest_of
from shamble.engine.grid.moves import ground_in_reach, move_preview, route
from shamble.engine.menu import Menu
from shamble.engine.rounds import end_round, put_to_work
from shamble.kit.parts import NAMES, KitCast, KitDisplay, KitLevers, KitZombie, sheet
from shamble.kit.scenario import KitScenario
from shamble.kit.world import Figure, R, State, World

# A game may ask for the odds on each of many targets, so no one of them takes the whole budget.
_PARTS = 4


class Game(engine.Game[World[R]], Generic[R]):
    """In each round the party acts in any order, and then each zombie does."""

    rules: type[R]
    rank = 1000

    verbs = MappingProxyType({})
    state_type = State
    world_type: Callable[[Any, Any, Any], World[R]] = World
    cast_type = KitCast
    display_type = KitDisplay
    levers_type = KitLevers
    zombie_verbs_type = KitZombie

    def __init__(self) -> None:
        base = GenericAlias(KitScenario, self.rules)
        self.scenario_type = new_class("Scenario", (base,), {"frozen": True, "kw_only": True})
        self.bots = {"careful": self._decide}
        super().__init__()

    @abstractmethod
    def deeds(self, world: World[R], figure: Figure) -> Iterable[Offer]:
        """What one of the party may do, besides moving and waiting."""

    @abstractmethod
    def work_out(self, world: World[R], figure: Figure, action: Action) -> Plan:
        """The plan for one of those. Raises `IllegalMoveError` if the action makes no sense."""

    @abstractmethod
    def attack(self, world: World[R], zombie: Figure, prey: Figure, referee: Referee) -> None:
        """The turn of a zombie that starts it next to one of the party."""

    @abstractmethod
    def decide(self, world: World[R], figure: Figure) -> Action:
        """The bot, which plays in the lab and in empty seats."""

    @abstractmethod
    def odds(self, rules: R, query: Any) -> AttackOdds:
        """The answer to an `odds_query`, whose `weapon` names a row of the rules."""

    def check(self, scenario: KitScenario[R]) -> KitScenario[R]:
        if scenario.contacts:
            raise InputError(f"{self.title} has none", ("contacts",))
        if scenario.others:
            raise InputError(f"{self.title} has none", ("others",))
        return scenario.checked()

    def open_round(self, world: World[R], referee: Referee) -> None:
        world.state.agenda = list(world.figures)
        put_to_work(world, referee)

    def may_act(self, world: World[R]) -> tuple[int, ...]:
        return tuple(each.id for each in world.party() if world.yet_to_act(each))

    def offers(self, world: World[R], figure_id: int) -> Iterator[Offer]:
        figure = world.figures[figure_id]
        menu = Menu(world, figure, self.plan)
        wait = menu.offer("wait", "Wait", "wait")
        if not wait.objection:
            if (ground := ground_in_reach(world, figure, world.rules.speed)).near:
                yield Offer(menu.action("move"), "Move", "move", slots=(ground,))
            with budget(AT_A_TABLE, _PARTS):
                deeds = list(self.deeds(world, figure))
            yield from deeds
            yield wait
        yield menu.rename()

    def plan_for(self, world: World[R], figure: Figure, action: Action) -> Plan:
        match action.verb:
            case "move":
                path = route(world, figure, action, f"{figure.name} can't move.", "move")
                preview = partial(move_preview, world, figure, path, world.rules.speed, "")
                plan = Plan(partial(world.walk, figure, path), [], preview)
            case "wait" | "rename":
                plan = super().plan_for(world, figure, action)
            case _:
                plan = self.work_out(world, figure, action)
                if plan.preview:
                    plan = replace(plan, preview=partial(previewed, plan.preview))
        return plan

    def begin_action(self, world: World[R], action: Action, plan: Plan) -> None:
        if not plan.free:
            world.excuse(world.figures[action.figure])

    def advance(self, world: World[R], referee: Referee) -> bool:
        if not world.state.agenda:
            end_round(world, referee)
            return False
        zombie = world.figures[world.state.agenda.pop(0)]
        prey = nearest_of(world, zombie, world.party())
        if prey and world.adjacent(zombie, prey):
            self.attack(world, zombie, prey, referee)
            self.settle(world, referee)
        elif prey:
            path = head_for(world, zombie, world.board.field(prey.cell), world.rules.zombie_speed)
            world.walk(zombie, path, referee)
        return True

    def character(self, rules: R, referee: Referee) -> Sheet:
        name = NAMES[referee.roll(len(NAMES), "name", 0) - 1]
        return sheet(Figure(0, "survivor", cell=0, name=name, seat=0))

    def _decide(self, world: World[R], figure: int) -> Action:
        with budget(AT_A_TABLE, _PARTS):
            return self.decide(world, world.figures[figure])
