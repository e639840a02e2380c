"""The game, as the rest of Shamble sees it."""

from types import MappingProxyType

from shamble.games.z3e import combat, gm, odds, rounds, sheets
from shamble.games.z3e.bot import careful, reckless
from shamble.games.z3e.care import Z3eCare
from shamble.games.z3e.cast import Z3eCast
from shamble.games.z3e.checks import Z3eChecks, Z3eItems
from shamble.games.z3e.companion import RealWorld
from shamble.games.z3e.display import INFECTED, Z3eDisplay
from shamble.games.z3e.hidden_state import Z3eHiddenState
from shamble.games.z3e.horde import Z3eZombie
from shamble.games.z3e.infection import HOURS_TO_LIVE, INFECTION
from shamble.games.z3e.prize import Z3ePrize
from shamble.games.z3e.rules import default_rules
from shamble.games.z3e.scenario import Z3eScenario
from shamble.games.z3e.state import State
from shamble.games.z3e.verbs import VERBS, offers, turn_offers
from shamble.games.z3e.verbs.doors import Z3eDoors
from shamble.games.z3e.words import Z3eNarrator
from shamble.games.z3e.world import World, first_hour
from shamble.kit import Plan
from shamble.kit.engine import Game


class Zombiepocalypse(Game[World]):
    id = "z3e"
    title = "Zombiepocalypse 3rd Edition"
    credit = "Chuck's system, written up by Spalls Hurgenson, with variants by Justisaur"
    rank = 1
    first_scenarios = ("farmhouse", "crosstown", "outbreak", "cure")
    rules = staticmethod(default_rules)
    fog = True
    odds_query = odds.Query
    bots = MappingProxyType({"careful": careful, "reckless": reckless})
    secret_dice = frozenset({INFECTION, HOURS_TO_LIVE, "name"})
    shares = frozenset({INFECTED})

    verbs = VERBS
    scenario_type = Z3eScenario
    state_type = State
    world_type = World
    real_world_type = RealWorld
    cast_type = Z3eCast
    npc_type = rounds.Bystander
    doors_type = Z3eDoors
    checks_type = Z3eChecks
    items_type = Z3eItems
    display_type = Z3eDisplay
    narrator_type = Z3eNarrator
    hidden_state_type = Z3eHiddenState
    prize_type = Z3ePrize
    care_type = Z3eCare
    levers_type = gm.Z3eLevers
    zombie_verbs_type = Z3eZombie

    refit = staticmethod(gm.refit)
    open_round = staticmethod(rounds.open_round)
    may_act = staticmethod(rounds.may_act)
    turn_offers = staticmethod(turn_offers)
    own_offers = staticmethod(offers)
    begin_action = staticmethod(rounds.begin_action)
    take_step = staticmethod(rounds.advance)
    harm = staticmethod(combat.harm)
    make_noise = staticmethod(combat.be_heard)
    upkeep = staticmethod(rounds.upkeep)
    odds = staticmethod(odds.odds)
    character = staticmethod(sheets.roll_up)

    def waivable_out_of_turn(self, plan: Plan) -> bool:
        return plan.waivable or not plan.objections

    def new_state(self, scenario: Z3eScenario) -> State:
        return State(hour=first_hour(scenario))


RULESET = Zombiepocalypse()
