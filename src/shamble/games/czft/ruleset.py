"""The game, as the rest of Shamble sees it."""

from functools import partial
from types import MappingProxyType

from shamble.games.czft import (
    bot,
    combat,
    display,
    narration,
    odds,
    offers,
    roaming,
    rounds,
    senses,
)
from shamble.games.czft.care import CzftCare
from shamble.games.czft.cast import CzftCast, CzftPrize
from shamble.games.czft.checks import CzftChecks, CzftItems
from shamble.games.czft.companion import RealWorld
from shamble.games.czft.display import CRITICALS, HITS, CzftDisplay
from shamble.games.czft.gm import CzftLevers
from shamble.games.czft.opponents import Bystander
from shamble.games.czft.scenario import CzftScenario
from shamble.games.czft.setting import usual_rules
from shamble.games.czft.state import Figure, State
from shamble.games.czft.verbs import VERBS
from shamble.games.czft.verbs.deeds import as_action
from shamble.games.czft.world import World
from shamble.kit import Action, Plan, Referee
from shamble.kit.engine import Game, HiddenState, Interrupting
from shamble.kit.showing import Point


class _HiddenState(HiddenState[World, Figure, Point]):
    def resample(self) -> None:
        if free := self.world.state.free:
            free.looks = {}
        super().resample()


class CombatZone(Game[World]):
    id = "czft"
    title = "Combat Zone Fire Team"
    credit = "Begun in 2006, and posted by its author at combatzonefireteam.blogspot.com"
    palette = "tactical"
    rank = 200
    first_scenarios = ("firefight",)
    rules = staticmethod(usual_rules)
    odds_query = odds.Query
    bots = MappingProxyType({"careful": bot.careful, "reckless": bot.reckless})
    secret_dice = frozenset({"tie", "observation"})
    shares = frozenset({HITS, CRITICALS})

    verbs = VERBS
    scenario_type = CzftScenario
    state_type = State
    world_type = World
    real_world_type = RealWorld
    cast_type = CzftCast
    npc_type = Bystander
    display_type = CzftDisplay
    narrator_type = narration.CzftNarrator
    hidden_state_type = _HiddenState
    checks_type = CzftChecks
    items_type = CzftItems
    prize_type = CzftPrize
    care_type = CzftCare
    levers_type = CzftLevers

    refit = staticmethod(rounds.refit)
    open_round = staticmethod(rounds.open_round)
    may_act = staticmethod(rounds.may_act)
    turn_offers = staticmethod(offers.turn_offers)
    own_offers = staticmethod(offers.offers)
    begin_action = staticmethod(rounds.begin_action)
    take_step = staticmethod(rounds.advance)
    as_action = staticmethod(as_action)
    harm = staticmethod(combat.harm)
    upkeep = staticmethod(rounds.upkeep)
    odds = staticmethod(odds.odds)
    character = staticmethod(display.roll_up)

    def is_up(self, world: World, figure: Figure) -> bool:
        return world.is_up(figure)

    def moves_freely(self, world: World) -> bool:
        return world.state.free is not None

    def plan(self, world: World, action: Action) -> Plan:
        plan = super().plan(world, action)
        if free := world.roaming():
            plan.early = roaming.is_early(world, free, world.figures[action.figure], action)
        return plan

    def apply(self, world: World, action: Action, plan: Plan, referee: Referee) -> None:
        if plan.free:
            super().apply(world, action, plan, referee)
        elif free := world.roaming():
            carry_out = partial(super().apply, world, action, plan)
            roaming.apply(world, action, plan, Interrupting(world, free, referee), carry_out)
        else:
            super().apply(world, action, plan, referee)
            rounds.after_action(world, action, referee)

    def advance(self, world: World, referee: Referee) -> bool:
        free = world.state.free
        return super().advance(world, Interrupting(world, free, referee) if free else referee)

    def make_noise(self, world: World, figure: Figure, referee: Referee) -> None:
        senses.make_noise(world, figure, figure.at, loud=True)

    def waivable_out_of_turn(self, plan: Plan) -> bool:
        """It would use up someone else's activation."""
        return False

    def new_state(self, scenario: CzftScenario) -> State:
        setting = scenario.rules.hit_points
        return State(hit_points=setting, ruled_hit_points=setting)


RULESET = CombatZone()
