"""The game, and its order of play: the survivors in any order, other people, and the zombies."""

from types import MappingProxyType

from shamble.games.western import attacks, bot, display, horde, odds, offers, scenario, words
from shamble.games.western.care import WesternCare
from shamble.games.western.cast import WesternCast
from shamble.games.western.checks import WesternChecks, WesternItems
from shamble.games.western.companion import RealWorld
from shamble.games.western.gm import WesternLevers
from shamble.games.western.others import WesternNpc
from shamble.games.western.rules import default_rules
from shamble.games.western.state import Figure, State
from shamble.games.western.verbs import VERBS, as_action, has_more
from shamble.games.western.world import World, refit
from shamble.kit import Action, Plan, Referee
from shamble.kit.engine import (
    Game,
    encounters,
    end_round,
    gather_and_judge,
    put_to_work,
    turn_order,
)


class Western(Game[World]):
    id = "western"
    title = "It Don't End When You Bury Me"
    credit = "The western zombie game, by John Harper"
    palette = "sundown"
    rules = staticmethod(default_rules)
    fog = True
    odds_query = odds.Query
    bots = MappingProxyType({"careful": bot.careful, "reckless": bot.reckless})
    secret_dice = frozenset({"moan", "pace", "bullet", "name"})
    shares = frozenset({display.RACES_LOST})

    verbs = VERBS
    scenario_type = scenario.WesternScenario
    state_type = State
    world_type = World
    real_world_type = RealWorld
    cast_type = WesternCast
    npc_type = WesternNpc
    doors_type = horde.WesternDoors
    checks_type = WesternChecks
    items_type = WesternItems
    narrator_type = words.WesternNarrator
    display_type = display.WesternDisplay
    care_type = WesternCare
    levers_type = WesternLevers
    zombie_verbs_type = horde.WesternZombie

    refit = staticmethod(refit)
    turn_offers = staticmethod(offers.turn_offers)
    own_offers = staticmethod(offers.offers)
    as_action = staticmethod(as_action)
    harm = staticmethod(attacks.harm)
    odds = staticmethod(odds.odds)
    character = staticmethod(display.roll_up)

    def may_act(self, world: World) -> tuple[int, ...]:
        return () if world.state.horde else tuple(world.state.agenda)

    def open_round(self, world: World, referee: Referee) -> None:
        state = world.state
        state.horde_has_gone, state.others, state.excused = False, None, []
        for person in world.living:
            person.moved = person.acted = person.free_shot = False
        state.agenda = [survivor.id for survivor in world.party()]
        encounters.open_round(world, referee)
        put_to_work(world, referee)

    def begin_action(self, world: World, action: Action, plan: Plan) -> None:
        """Whoever is in the middle of a turn stays first in line."""
        if not plan.free and world.state.agenda[:1] != [action.figure]:
            world.state.agenda.sort(key=lambda figure: figure != action.figure)

    def take_step(self, world: World, referee: Referee) -> bool:
        state = world.state
        if state.horde:
            acted = horde.activate(world, state.figures[state.horde.pop(0)], referee)
            if state.contacts:
                encounters.look(world, referee)
            if not state.horde:
                self.settle(world, referee)
            return acted
        if state.others:
            acted = world.npc(state.figures[state.others.pop(0)], referee).take_turn()
            self.settle(world, referee)
            return acted
        if state.horde_has_gone:
            end_round(world, referee)
        elif state.others is None and (strangers := world.others()):
            for stranger in strangers:
                world.npc(stranger, referee).fall_in()
            state.others = [each for each in turn_order(strangers) if each not in state.excused]
        else:
            state.horde_has_gone = True
            horde.rouse(world)
        return False

    def settle(self, world: World, referee: Referee) -> None:
        """End the game if it is decided, and any begun turn that has nothing useful left in it."""
        state = world.state
        gather_and_judge(world, referee)
        if not state.horde:
            state.agenda = [each for each in state.agenda if has_more(world, state.figures[each])]

    def make_noise(self, world: World, figure: Figure, referee: Referee) -> None:
        world.make_a_din(figure.cell)


RULESET = Western()
