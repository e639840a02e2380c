"""The one `Master`, which serves every game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import FOE, Action, Offer
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.migrations import current_tool
from shamble.core.names import with_article
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Character
from shamble.core.views import Report, View
from shamble.engine import encounters, views
from shamble.engine.attacks import Attacked
from shamble.engine.checks.groups import group_check
from shamble.engine.gm import events, foes, placing, recasting, rulings, vehicles, veterans
from shamble.engine.gm.offers import figure_tools, game_tools
from shamble.engine.inventions.statuses import skip_turns
from shamble.engine.rounds import carry_out_triggers
from shamble.engine.state import F
from shamble.engine.verbs import verb_for
from shamble.engine.world import World

_TOOLS: dict[str, Callable[[World[Any, Any], Action], Plan]] = {
    "add": placing.add,
    "band": placing.band,
    "move": placing.move,
    "remove": placing.remove,
    "leave": placing.leave,
    "mark": placing.mark,
    "unmark": placing.unmark,
    "skip": rulings.skip,
    "edit": rulings.edit,
    "recast": recasting.recast,
    "give": rulings.give,
    "check": rulings.check,
    "group check": group_check,
    "lock": rulings.lock,
    "task": rulings.task,
    "clock": rulings.clock,
    "cure": rulings.cure,
    "end": rulings.end,
    "fire": events.fire,
    "hold": events.hold,
    "release": events.hold,
    "pass": foes.hold_back,
    **vehicles.TOOLS,
}


def settled(world: World[F, Any], plan: Plan) -> Plan:
    """A plan that is none of the party's actions, made into a whole step."""

    def resolve(referee: Referee) -> None:
        plan.resolve(referee)
        carry_out_triggers(world, referee)
        if not world.book.plain:
            skip_turns(world, referee)
        if not world.state.over:
            encounters.look(world, referee)
        world.levers.settle(referee)
        world.game.settle(world, referee)

    return replace(plan, resolve=resolve)


class GameMaster:
    def view(self, world: World[F, Any]) -> View:
        view = views.view(world, for_gm=True)
        view.script = events.script(world)
        view.markers += events.markers(world)
        return view

    def report(self, world: World[F, Any], event: Event) -> Report | None:
        return world.game.report(world, event, for_gm=True)

    def name_of(self, world: World[F, Any], figure: int, /) -> str:
        found = world.figures.get(figure)
        return (found.name or with_article(found.kind)) if found else ""

    def attack_in(self, event: Event) -> tuple[int, int] | None:
        match event:
            case Attacked(engagement):
                return engagement.attacker.id, engagement.target.id
        return None

    def tools(self, world: World[F, Any]) -> list[Offer]:
        return [] if world.state.over else list(game_tools(world))

    def tools_for(self, world: World[F, Any], figure: int, /) -> list[Offer]:
        if world.state.over:
            return []
        if vehicle := world.garage.numbered(figure):
            return list(vehicles.offers(world, vehicle))
        if figure not in world.figures:
            return []
        return list(figure_tools(world, world.figures[figure]))

    def kinds_for(self, world: World[F, Any], figure: int, /) -> Sequence[str]:
        return () if world.state.over else world.levers.kinds_for(world.figures[figure])

    def foes_turn(self, world: World[F, Any]) -> bool:
        return world.levers.foes_turn()

    def foe_offers(self, world: World[F, Any]) -> Iterator[Offer]:
        return foes.offers(world)

    def plan(self, world: World[F, Any], action: Action) -> Plan:
        if world.state.over:
            raise IllegalMoveError("The game is over.")
        action = current_tool(action, foes.offers(world))
        tool = foes.act if action.verb.startswith(FOE) else verb_for(action, _TOOLS)
        return settled(world, tool(world, action))

    def withholding(self, world: World[F, Any], figure: int, /) -> AbstractContextManager[None]:
        return world.levers.withholding(world.figures[figure])

    def keep(self, world: World[F, Any]) -> Mapping[int, Character]:
        return {each.id: veterans.keep(world, each) for each in world.side("party")}

    def enlist(self, world: World[F, Any], seat: int, character: Character) -> None:
        if (figure := veterans.in_seat(world, seat)) is None:
            raise InputError(f"nobody is in seat {seat + 1}")
        veterans.restore(world, figure, character)

    def calendar(self, world: World[F, Any]) -> dict[str, Any]:
        return world.levers.calendar()

    def carry_over(self, world: World[F, Any], earlier: World[F, Any], referee: Referee) -> None:
        veterans.carry_over(world, earlier, referee)
