"""A game at a real table, as the rest of Shamble sees it."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import Action, Offer
from shamble.core.odds import AttackOdds
from shamble.core.plans import Plan, refused
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import NOBODY, Ruleset, Turn, Waiting
from shamble.core.scenario import Scenario
from shamble.core.views import Epilogue, Report, Sheet, View
from shamble.engine.companion import opposition, showing, turns
from shamble.engine.companion.measuring import Table
from shamble.engine.companion.tools import Bookkeeper
from shamble.engine.game import Game
from shamble.engine.gm.master import settled


def ruleset_for(scenario: Scenario[Any]) -> Ruleset[Any]:
    """The scenario's game, on its map or at a real table."""
    game = catalogue.game(scenario.game)
    return companion_of(game) if scenario.companion else game


def companion_of(game: Ruleset[Any]) -> Ruleset[Any]:
    assert isinstance(game, Game)
    return Companion(game)


class Companion:
    """The game's own turn, but that it waits for the players wherever a figure must be moved."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.info = replace(
            game.info,
            master=Bookkeeper(),
            bots={"idle": self._idle},
            secret_dice=game.info.secret_dice | game.real_world_type.guide_type.phone_dice,
        )

    def setup(self, scenario: Any, referee: Referee) -> Table:
        world: Table = self.game.setup(scenario, referee)
        showing.keep_up(world, referee)
        return world

    def turn(self, world: Table) -> Turn:
        if world.party() and opposition.due(world):
            return Waiting(tuple(each.id for each in world.party()))
        return self.game.turn(world)

    def offers(self, world: Table, figure: int, /) -> Iterable[Offer]:
        if world.state.over:
            return []
        player, due = world.figures[figure], opposition.due(world)
        own = turns.offers(world, player, figure in self.game.may_act(world))
        return [*opposition.offers(world, player, due), *own] if due else own

    def plan(self, world: Table, action: Action) -> Plan:
        figure = world.actor(action)
        if world.state.over:
            return refused("The game is over.")
        if opposition.is_ours(action):
            return opposition.plan(world, figure, action)
        return turns.plan(world, figure, action)

    def apply(self, world: Table, action: Action, plan: Plan, referee: Referee) -> None:
        with world.asking(referee, action.figure):
            if opposition.is_ours(action):
                settled(world, plan).resolve(referee)
            else:
                self.game.apply(world, action, plan, referee)
            showing.keep_up(world, referee)

    def advance(self, world: Table, referee: Referee) -> bool:
        with world.asking(referee, NOBODY):
            if opposition.due(world):
                # Nobody is left to say what they do, until a replacement comes.
                opposition.finish(world, referee)
                return False
            acted = self.game.advance(world, referee)
            showing.keep_up(world, referee)
        return acted

    def view(self, world: Table) -> View:
        return showing.view(world)

    def report(self, world: Table, event: Event) -> Report | None:
        return showing.retold(world, self.game.report(world, event))

    def _idle(self, world: Table, figure: int) -> Action:
        """No bot can see the table, so a seat with no player does as little as it may."""
        if opposition.due(world):
            return Action(figure, opposition.GO_ON)
        if not self.plan(world, wait := Action(figure, "wait")).objections:
            return wait
        return turns.aimed(next(each for each in self.offers(world, figure) if not each.objection))

    # The rest is the same as on a map.

    def check(self, scenario: Any) -> Any:
        return self.game.check(scenario)

    def resume(self, scenario: Any, state: Any) -> Table:
        world: Table = self.game.resume(scenario, state)
        return world

    def figures(self, world: Table) -> list[int]:
        return self.game.figures(world)

    def seats(self, world: Table) -> dict[int, int]:
        return self.game.seats(world)

    def epilogue(self, world: Table) -> Epilogue:
        return self.game.epilogue(world)

    def odds(self, rules: Any, query: Any) -> AttackOdds:
        return self.game.odds(rules, query)

    def character(self, rules: Any, referee: Referee) -> Sheet:
        return self.game.character(rules, referee)
