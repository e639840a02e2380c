"""The game, as the rest of Shamble sees it."""

from types import MappingProxyType

from shamble.engine.game import Game
from shamble.games.skirmish import narration, odds, offers, rounds, scenario, sheets, verbs
from shamble.games.skirmish.arrivals import SkirmishCast
from shamble.games.skirmish.display import SkirmishDisplay
from shamble.games.skirmish.gm import SkirmishLevers
from shamble.games.skirmish.mission import SkirmishPrize
from shamble.games.skirmish.rules import Rules
from shamble.games.skirmish.state import State
from shamble.games.skirmish.tactics.careful import careful
from shamble.games.skirmish.tactics.reckless import reckless
from shamble.games.skirmish.world import World


class Skirmish(Game[World]):
    id = "skirmish"
    title = "The d10 Zombie Skirmish"
    credit = "From the Delta Vector blog, made up on the spot for a nine-year-old"
    palette = "toybox"
    rules = Rules
    odds_query = odds.Query
    bots = MappingProxyType({"careful": careful, "reckless": reckless})
    secret_dice = frozenset({"name"})

    scenario_type = scenario.SkirmishScenario
    state_type = State
    world_type = World
    cast_type = SkirmishCast
    display_type = SkirmishDisplay
    prize_type = SkirmishPrize
    levers_type = SkirmishLevers

    check = staticmethod(scenario.check)
    populate = staticmethod(rounds.populate)
    refit = staticmethod(rounds.refit)
    open_round = staticmethod(rounds.open_round)
    may_act = staticmethod(rounds.waiting_for)
    offers = staticmethod(offers.offers)
    plan = staticmethod(verbs.plan)
    settle = staticmethod(rounds.settle)
    advance = staticmethod(rounds.advance)
    narrate = staticmethod(narration.narrate)
    odds = staticmethod(odds.odds)
    character = staticmethod(sheets.roll_up)


RULESET = Skirmish()
