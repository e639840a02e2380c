"""The game, as the rest of Shamble sees it."""

from types import MappingProxyType

from shamble.engine.game import Game
from shamble.games.western import combat, narration, odds, offers, rounds, scenario, sheets, tactics
from shamble.games.western.amendments import amend
from shamble.games.western.cast import WesternCast
from shamble.games.western.display import RACES_LOST, WesternDisplay
from shamble.games.western.gm import WesternLevers
from shamble.games.western.horde import WesternDoors, WesternZombie
from shamble.games.western.others import WesternNpc
from shamble.games.western.rules import default_rules
from shamble.games.western.state import State
from shamble.games.western.tactics.reckless import reckless
from shamble.games.western.verbs import VERBS, may_act
from shamble.games.western.world import World


class Western(Game[World]):
    id = "western"
    title = "It Don't End When You Bury Me"
    credit = "The western zombie game, by John Harper"
    palette = "sundown"
    rules = staticmethod(default_rules)
    fog = True
    odds_query = odds.Query
    bots = MappingProxyType({"careful": tactics.careful, "reckless": reckless})
    secret_dice = frozenset({"moan", "pace", "bullet", "name"})
    shares = frozenset({RACES_LOST})

    verbs = VERBS
    scenario_type = scenario.WesternScenario
    state_type = State
    world_type = World
    cast_type = WesternCast
    npc_type = WesternNpc
    doors_type = WesternDoors
    narrator_type = narration.WesternNarrator
    display_type = WesternDisplay
    levers_type = WesternLevers
    zombie_verbs_type = WesternZombie

    refit = staticmethod(amend)
    open_round = staticmethod(rounds.open_round)
    may_act = staticmethod(may_act)
    turn_offers = staticmethod(offers.turn_offers)
    offers = staticmethod(offers.offers)
    begin_action = staticmethod(rounds.begin_action)
    settle = staticmethod(rounds.settle)
    take_step = staticmethod(rounds.advance)
    harm = staticmethod(combat.harm)
    make_noise = staticmethod(combat.make_noise)
    odds = staticmethod(odds.odds)
    character = staticmethod(sheets.roll_up)


RULESET = Western()
