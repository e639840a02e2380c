"""The base of every game: a whole `Ruleset`, but for the rules."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct

from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.odds import AttackOdds
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import AUTOMATIC, Automatic, Bot, GameInfo, Turn, Waiting
from shamble.core.scenario import Scenario
from shamble.core.views import Epilogue, Report, Sheet, View
from shamble.core.words import ZOMBIES
from shamble.engine import encounters, endings, goals, retreat, rounds, views
from shamble.engine.accounts import account
from shamble.engine.attacks import Engagement, Outcome
from shamble.engine.care import Care
from shamble.engine.cast import Cast, W
from shamble.engine.checks import deeds, errands
from shamble.engine.checks.items import Items
from shamble.engine.checks.rolls import Checks
from shamble.engine.display import Display
from shamble.engine.doors import Doors
from shamble.engine.gm.levers import Levers
from shamble.engine.gm.master import GameMaster
from shamble.engine.hidden_state import HiddenState
from shamble.engine.inventions.effects import follow_up
from shamble.engine.inventions.statuses import forget_unknown
from shamble.engine.menu import Menu
from shamble.engine.narrator import Narrator
from shamble.engine.npcs import Npc
from shamble.engine.prizes import Prize
from shamble.engine.scenario import GameScenario
from shamble.engine.set_pieces import checking, firing
from shamble.engine.set_pieces.record import as_it_stands, as_the_party_knows
from shamble.engine.state import Door, GameState
from shamble.engine.unseen import UNSEEN
from shamble.engine.vehicles import bot as driver
from shamble.engine.vehicles import riding
from shamble.engine.vehicles import verbs as vehicles
from shamble.engine.verbs import Verb, modifier_of, verb_for, with_usual_verbs
from shamble.engine.zombies import ZombieVerbs

if TYPE_CHECKING:
    from shamble.engine.companion.space import RealTable


class Game(ABC, Generic[W]):
    """Its package also holds `scenarios/*.toml` and perhaps `primer.txt` and `rulebook.jinja`.

    `GameInfo` explains the attributes that come before the types.
    """

    id: str
    title: str
    credit: str
    rules: Callable[[], Struct]
    odds_query: type[Struct]
    bots: Mapping[str, Bot[Any]]
    palette = "night"
    words = ZOMBIES
    rank = 100
    first_scenarios: tuple[str, ...] = ()
    fog = False
    save_version = 1
    secret_dice: frozenset[str] = frozenset()
    shares: frozenset[str] = frozenset()

    verbs: Mapping[str, Verb]
    scenario_type: type[GameScenario[Any]]
    state_type: type[GameState[Any, Any]]
    world_type: Callable[["Game[Any]", Any, Any], W]
    real_world_type: "type[RealTable[Any, Any]]"
    """Its world at a real table."""
    cast_type: type[Cast[Any, Any, Any]]
    display_type: type[Display[Any, Any]]
    npc_type: type[Npc[Any, Any, Any]]
    doors_type: type[Doors[Any, Any]] = Doors
    checks_type: type[Checks[Any, Any]] = Checks
    items_type: type[Items[Any, Any]] = Items
    narrator_type: type[Narrator[Any, Any]] = Narrator
    hidden_state_type: type[HiddenState[Any, Any, Any]] = HiddenState
    prize_type: type[Prize[Any, Any, Any]] = Prize
    care_type: type[Care[Any, Any]] = Care
    levers_type: type[Levers[Any, Any, Any]] = Levers
    zombie_verbs_type: type[ZombieVerbs[Any, Any]] | None = None
    """With none, a zombie that is moved by hand has the same verbs and offers as anyone."""

    def __init__(self) -> None:
        self._verbs = deeds.VERBS | vehicles.VERBS | retreat.VERBS | with_usual_verbs(self.verbs)
        folder = files(sys.modules[self._home_module()].__package__ or "")
        self.info = GameInfo(
            id=self.id,
            title=self.title,
            credit=self.credit,
            palette=self.palette,
            words=self.words,
            rules=self.rules,
            scenario_type=self.scenario_type,
            state_type=self.state_type,
            save_version=self.save_version,
            odds_query=self.odds_query,
            scenarios=folder / "scenarios",
            primer=folder / "primer.txt",
            rulebook=folder / "rulebook.jinja",
            campaign=folder / "campaign.toml",
            bots={name: partial(self._obeying, bot) for name, bot in self.bots.items()},
            rank=self.rank,
            first_scenarios=self.first_scenarios,
            fog=self.fog,
            master=GameMaster(),
            secret_dice=self.secret_dice | encounters.DECK_DICE | {UNSEEN, "placing"},
            measure=endings.measure,
            account=account,
            resample_hidden=self.resample_hidden,
            shares=self.shares,
        )
        self.best_bot: Bot[W] = next(iter(self.info.bots.values()))

    def _home_module(self) -> str:
        """The one whose package holds the game's files."""
        return type(self).__module__

    # What a game must supply

    @abstractmethod
    def open_round(self, world: W, referee: Referee, /) -> None:
        """Fill the agenda and, in a game with contacts, call `encounters.open_round`."""

    @abstractmethod
    def may_act(self, world: W, /) -> tuple[int, ...]:
        """Those of the party whom the game is waiting for."""

    @abstractmethod
    def take_step(self, world: W, referee: Referee, /) -> bool:
        """Take one step that needs no player, and say whether a figure acted in it.

        The last of a round is `rounds.end_round`.
        """

    @abstractmethod
    def own_offers(self, world: W, figure: int, /) -> Iterable[Offer]:
        """All that one of the party is offered, but for what it can do with a vehicle."""

    @abstractmethod
    def odds(self, rules: Any, query: Any, /) -> AttackOdds: ...

    @abstractmethod
    def character(self, rules: Any, referee: Referee, /) -> Sheet: ...

    # What a game may change

    def new_state(self, scenario: Any, /) -> GameState[Any, Any]:
        """With the game's own fields as they are at the start."""
        return self.state_type()

    def turn_offers(self, menu: Menu[W, Any], /) -> Iterable[Offer]:
        """What a figure of any side can spend its turn on, besides waiting.

        `own_offers` gives these to the party, and the GM's tools to a foe that is moved by hand.
        """
        return ()

    def usual_offers(self, menu: Menu[W, Any], /) -> Iterable[Offer]:
        """The engine's own, such as a stunt. A game's `turn_offers` includes them."""
        return [*deeds.offers(menu), *retreat.offers(menu.world, menu.figure)]

    def as_action(self, world: W, figure: Any, plan: Plan, /) -> Plan:
        """One of the engine's plans, made to take a figure's action by this game's rules.

        A game whose `begin_action` ends the turn has nothing to add.
        """
        return plan

    def refit(self, world: W, /) -> None:
        """Bring a game into line with its house rules, which may have changed since its save."""

    def is_up(self, world: W, figure: Any, /) -> bool:
        """Whether it may take the next action."""
        return figure.id in self.may_act(world)

    def moves_freely(self, world: W, /) -> bool:
        """Whether the party is out of combat, in a game that then has no turns."""
        return False

    def waivable_out_of_turn(self, plan: Plan, /) -> bool:
        """Whether a GM can allow an action when it isn't that figure's turn."""
        return plan.waivable

    def begin_action(self, world: W, action: Action, plan: Plan, /) -> None:
        """Called before one of the party's actions is resolved."""

    def settle(self, world: W, referee: Referee, /) -> None:
        """Called after an action or a ruling, to leave the game ready for its next step."""
        goals.gather_and_judge(world, referee)

    def harm(self, world: W, engagement: Engagement[Any], referee: Referee, /) -> Outcome:
        """Roll the damage of a hit that an invention has made, and change the target's sheet.

        The engine tells of the outcome, and concludes it. With no `weapon`, it is a plain hit.
        """
        raise NotImplementedError

    def make_noise(self, world: W, figure: Any, referee: Referee, /) -> None:
        """What follows when an invention makes a figure as loud as gunfire."""
        world.note_gunfire(world.place_of(figure))

    def upkeep(self, world: W, referee: Referee, /) -> None:
        """Called as a round ends, before any waves come."""

    # The rest of `Ruleset`

    def check(self, scenario: Any) -> Any:
        return checking.checked(scenario)

    def setup(self, scenario: Scenario[Any], referee: Referee) -> W:
        state = self.new_state(scenario)
        state.doors = [Door(door.state) for door in scenario.map.doors]
        state.replacements = scenario.replacements
        world = self.resume(scenario, state)
        world.cast.populate(referee)
        riding.lay_out(world)
        if scenario.goal.kind == "bring":
            world.prize.lay_out()
        encounters.lay_out(world, referee)
        goals.note_distances(world)
        rounds.begin_round(world, referee)
        follow_up(world, referee)
        firing.begin_game(world, referee)
        return world

    def resume(self, scenario: Any, state: GameState[Any, Any]) -> W:
        scenario = as_it_stands(scenario, state.events)
        world_type: Any = self.real_world_type if scenario.companion else self.world_type
        world: W = world_type(self, scenario, state)
        forget_unknown(world)
        self.refit(world)
        riding.refit(world)
        return world

    def turn(self, world: W) -> Turn:
        if world.state.over:
            return world.state.over
        figures = self.may_act(world)
        if self.moves_freely(world):
            return Waiting(figures, freely=True) if figures else Automatic(freely=True)
        return Waiting(figures) if figures else AUTOMATIC

    def offers(self, world: W, figure: int, /) -> Iterable[Offer]:
        offers = self.own_offers(world, figure)
        if world.state.over or not world.state.vehicles:
            return offers
        return vehicles.with_vehicles(Menu(world, world.figures[figure], self.plan), list(offers))

    def plan(self, world: W, action: Action) -> Plan:
        figure = world.actor(action)
        plan = self.plan_for(world, figure, action)
        if world.state.over:
            plan.waivable = False
            plan.objections.insert(0, "The game is over.")
        elif not (plan.free or self.is_up(world, figure)):
            plan.waivable = self.waivable_out_of_turn(plan)
            plan.objections.insert(0, f"It isn't {figure.name}'s turn.")
        return plan

    def plan_for(self, world: W, figure: Any, action: Action) -> Plan:
        """For a figure of any side, whoever's turn it is."""
        if action.modifier:
            modifier_of(action)
        return verb_for(action, self._verbs)(world, figure, action)

    def apply(self, world: W, action: Action, plan: Plan, referee: Referee) -> None:
        if plan.agree and not plan.agree(referee):
            return
        self.begin_action(world, action, plan)
        plan.resolve(referee)
        self._finish_step(world, referee)

    def advance(self, world: W, referee: Referee) -> bool:
        acted = self.take_step(world, referee)
        if world.firings or world.triggered:
            self._finish_step(world, referee)
        return acted

    def _finish_step(self, world: W, referee: Referee) -> None:
        rounds.carry_out_triggers(world, referee)
        encounters.look(world, referee)
        self.settle(world, referee)

    def _obeying(self, bot: Bot[W], world: W, number: int) -> Action:
        """The use of a thing or a vehicle, or else the bot's choice. If forbidden, it waits."""
        figure = world.figures[number]
        if world.scenario.retreat and retreat.is_wise(world, figure):
            return Action(number, retreat.VERB)
        use = world.scenario.things and errands.use_at_hand(world, figure, goals.needed_place)
        action = (
            use or (world.state.vehicles and driver.advice(world, figure)) or bot(world, number)
        )
        if figure.statuses or figure.used:
            with suppress(IllegalMoveError):
                if not self.plan_for(world, figure, action).objections:
                    return action
            return Action(number, "wait")
        return action

    def figures(self, world: W) -> list[int]:
        return list(world.figures)

    def seats(self, world: W) -> dict[int, int]:
        return {each.id: each.seat for each in world.living if each.seat is not None}

    def view(self, world: W) -> View:
        return views.view(world)

    def report(self, world: W, event: Event, for_gm: bool = False) -> Report | None:
        return self.narrator_type(world, for_gm).report(event)

    def resample_hidden(self, world: W, referee: Referee) -> None:
        world.restage(as_the_party_knows(world.scenario, world.state.events))
        self.hidden_state_type(world, referee).resample()

    def epilogue(self, world: W) -> Epilogue:
        return endings.epilogue(world)
