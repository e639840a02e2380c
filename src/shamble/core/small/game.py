"""A whole `Ruleset`, but for the five methods that make one small game differ from another."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial
from importlib.resources import files
from types import GenericAlias, new_class
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.board import Board, board_for
from shamble.board.grids import SquareGrid
from shamble.core.actions import Action, Offer
from shamble.core.effort import AT_A_TABLE, budget
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.grid.errands import head_for, nearest_of
from shamble.core.grid.moves import ground_in_reach, move_preview, route
from shamble.core.menu import Menu
from shamble.core.odds import AttackOdds, previewed
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.roster import Roster
from shamble.core.ruleset import GameInfo
from shamble.core.scenario import Scenario
from shamble.core.siting import check_places
from shamble.core.small import rounds, views
from shamble.core.small.scenario import SmallScenario
from shamble.core.small.world import Figure, R, State, World, say
from shamble.core.verbs import in_turn, rename
from shamble.core.views import Report, Sheet
from shamble.core.waves import with_known_kinds

# A game may ask for the odds on each of many targets, so no one of them takes the whole budget.
_PARTS = 4


class Game(Roster, ABC, Generic[R]):
    """Its package also holds `scenarios/*.toml` and, if it likes, a `primer.txt`."""

    id: str
    title: str
    credit: str
    rules: type[R]
    odds_query: type[Struct]
    palette = "night"
    save_version = 1

    def __init__(self) -> None:
        folder = files(sys.modules[type(self).__module__].__package__ or "")
        base = GenericAlias(SmallScenario, self.rules)
        self.info = GameInfo(
            id=self.id,
            title=self.title,
            credit=self.credit,
            palette=self.palette,
            rules=self.rules,
            scenario_type=new_class("SmallScenario", (base,), {"frozen": True, "kw_only": True}),
            state_type=State,
            save_version=self.save_version,
            odds_query=self.odds_query,
            scenarios=folder / "scenarios",
            primer=folder / "primer.txt",
            bots={"careful": self._decide},
            rank=1000,
            secret_dice=frozenset({"placing"}),
            measure=views.measure,
        )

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

    def check(self, scenario: Scenario[R]) -> Scenario[R]:
        if scenario.goal.kind == "bring":
            problem = f"{self.title} has nothing to carry. Choose from: last, defeat, reach."
            raise InputError(problem, ("goal", "kind"))
        for key in ("contacts", "replacements"):
            if getattr(scenario, key):
                raise InputError(f"{self.title} has none", (key,))
        check_places(scenario, _board(scenario))
        return with_known_kinds(scenario, ["zombie"])

    def setup(self, scenario: Scenario[R], referee: Referee) -> World[R]:
        rounds.begin(world := self.resume(scenario, State()), referee)
        return world

    def resume(self, scenario: Scenario[R], state: State) -> World[R]:
        return World(scenario, _board(scenario), state)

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

    def plan(self, world: World[R], action: Action) -> Plan:
        figure = world.figures.get(action.figure)
        if figure is None or figure.side != "party":
            raise IllegalMoveError("That figure isn't one of the party.")
        match action.verb:
            case "move":
                path = route(world, figure, action, f"{figure.name} can't move.", "move")
                preview = partial(move_preview, world, figure, path, world.rules.speed, "")
                plan = Plan(partial(world.walk, figure, path), [], preview)
            case "wait":
                plan = Plan(partial(say, text=f"{figure.name} waits."), [])
            case "rename":
                plan = rename(world, figure, action)
            case _:
                plan = self.work_out(world, figure, action)
                if plan.preview:
                    plan = replace(plan, preview=partial(previewed, plan.preview))
        return in_turn(plan, figure, bool(world.state.over), figure.id in world.state.to_act)

    def apply(self, world: World[R], action: Action, plan: Plan, referee: Referee) -> None:
        if not plan.free:
            world.state.to_act.remove(action.figure)
        plan.resolve(referee)
        rounds.judge(world)

    def advance(self, world: World[R], referee: Referee) -> bool:
        if not world.state.to_act:
            rounds.end_round(world, referee)
            rounds.judge(world)
            return False
        zombie = world.figures[world.state.to_act.pop(0)]
        prey = nearest_of(world, zombie, world.party())
        if prey and world.adjacent(zombie, prey):
            self.attack(world, zombie, prey, referee)
            rounds.judge(world)
        elif prey:
            path = head_for(world, zombie, world.board.field(prey.cell), world.rules.zombie_speed)
            world.walk(zombie, path, referee)
        return True

    def remove(self, world: World[R], figure: int) -> None:
        world.remove(world.figures[figure])
        rounds.judge(world)

    def report(self, world: World[R], event: Event) -> Report | None:
        return views.Narrator(world).report(event)

    def character(self, rules: R, referee: Referee) -> Sheet:
        name = rounds.NAMES[referee.roll(len(rounds.NAMES), "name", 0) - 1]
        return views.sheet(Figure(0, "survivor", 0, name, seat=0))

    def _decide(self, world: World[R], figure: int) -> Action:
        with budget(AT_A_TABLE, _PARTS):
            return self.decide(world, world.figures[figure])

    turn = staticmethod(rounds.turn)
    view = staticmethod(views.view)
    epilogue = staticmethod(views.epilogue)


def _board(scenario: Scenario[Any]) -> Board:
    return board_for(scenario.map, SquareGrid)
