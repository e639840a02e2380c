"""The game, as the rest of Shamble sees it."""

from types import MappingProxyType

from shamble.games.skirmish import (
    combat,
    noise,
    odds,
    offers,
    rounds,
    scenario,
    sheets,
    turns,
)
from shamble.games.skirmish.bot.careful import careful
from shamble.games.skirmish.bot.reckless import reckless
from shamble.games.skirmish.cast import SkirmishCast, SkirmishHiddenState
from shamble.games.skirmish.checks import SkirmishChecks, SkirmishItems
from shamble.games.skirmish.companion import RealWorld
from shamble.games.skirmish.display import SkirmishDisplay
from shamble.games.skirmish.gm import SkirmishLevers
from shamble.games.skirmish.horde import SkirmishDoors, SkirmishZombie
from shamble.games.skirmish.mission import SkirmishPrize
from shamble.games.skirmish.others import SkirmishNpc
from shamble.games.skirmish.rules import Rules
from shamble.games.skirmish.state import Figure, State
from shamble.games.skirmish.verbs import VERBS
from shamble.games.skirmish.verbs.deeds import as_action
from shamble.games.skirmish.words import SkirmishNarrator
from shamble.games.skirmish.world import World
from shamble.kit.engine import Game


class Skirmish(Game[World]):
    id = "skirmish"
    title = "The d10 Zombie Skirmish"
    credit = "From the Delta Vector blog, made up on the spot for a nine-year-old"
    palette = "toybox"
    rules = Rules
    odds_query = odds.Query
    bots = MappingProxyType({"careful": careful, "reckless": reckless})
    secret_dice = frozenset({"name"})

    verbs = VERBS
    scenario_type = scenario.SkirmishScenario
    state_type = State
    world_type = World
    real_world_type = RealWorld
    cast_type = SkirmishCast
    npc_type = SkirmishNpc
    checks_type = SkirmishChecks
    items_type = SkirmishItems
    doors_type = SkirmishDoors
    display_type = SkirmishDisplay
    narrator_type = SkirmishNarrator
    hidden_state_type = SkirmishHiddenState
    prize_type = SkirmishPrize
    levers_type = SkirmishLevers
    zombie_verbs_type = SkirmishZombie

    refit = staticmethod(rounds.refit)
    open_round = staticmethod(rounds.open_round)
    may_act = staticmethod(rounds.waiting_for)
    turn_offers = staticmethod(offers.turn_offers)
    own_offers = staticmethod(offers.offers)
    as_action = staticmethod(as_action)
    harm = staticmethod(combat.harm)
    make_noise = staticmethod(noise.make_noise)
    settle = staticmethod(rounds.settle)
    take_step = staticmethod(rounds.advance)
    odds = staticmethod(odds.odds)
    character = staticmethod(sheets.roll_up)

    def is_up(self, world: World, figure: Figure) -> bool:
        return figure.id in turns.may_act(world)


RULESET = Skirmish()
