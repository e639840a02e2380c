"""The one `Master`, which works any game through its levers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic

from msgspec.structs import replace

from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.events import Ruled
from shamble.core.gm import placing, records, rulings, veterans
from shamble.core.gm.levers import F, Levers, W
from shamble.core.gm.offers import figure_tools, game_tools
from shamble.core.gm.reading import figure_of
from shamble.core.gm.telling import subject, tell_apart
from shamble.core.gm.veterans import Veterans
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Character
from shamble.core.verbs import verb_for
from shamble.core.views import Report, View


def _by_hand(levers: Levers[Any, F], action: Action) -> Plan:
    """A foe's turn, taken for it. The party can't tell it from one that the foe took itself."""
    foe = figure_of(levers, action.figure)
    who = subject(levers, foe)
    if all(each.id != foe.id for each in levers.foes_due()):
        raise IllegalMoveError(f"{who} has no turn to take now.")
    if action.verb == "pass":
        plan = Plan(lambda referee: tell_apart(referee, f"{who} holds back.", ""), [])
    else:
        plan = levers.order(foe, action)

    def resolve(referee: Referee) -> None:
        if not plan.free:
            levers.skip(foe)
        plan.resolve(referee)

    return replace(plan, resolve=resolve)


_TOOLS: dict[str, Callable[[Levers[Any, Any], Action], Plan]] = {
    "add": placing.add,
    "band": placing.band,
    "move": placing.move,
    "remove": placing.remove,
    "leave": placing.leave,
    "mark": placing.mark,
    "unmark": placing.unmark,
    "skip": rulings.skip,
    "edit": rulings.edit,
    "give": rulings.give,
    "check": rulings.check,
    "task": rulings.task,
    "clock": rulings.clock,
    "cure": rulings.cure,
    "end": rulings.end,
    "walk": _by_hand,
    "attack": _by_hand,
    "pass": _by_hand,
}


class GameMaster(Generic[W, F]):
    def __init__(
        self, levers: Callable[[W], Levers[W, F]], veterans: Callable[[W], Veterans[W, Any]]
    ) -> None:
        self._levers, self._veterans = levers, veterans

    def view(self, world: W) -> View:
        levers = self._levers(world)
        view, figures = levers.view(), levers.figures()
        for place, shown in enumerate(view.figures):
            if shown.counter.id in figures and not levers.seen(figures[shown.counter.id]):
                # A game may show a figure by the same object in more than one view.
                counter = replace(shown.counter, marks=[*shown.counter.marks, "hidden"])
                view.figures[place] = replace(shown, counter=counter)
        return view

    def report(self, world: W, event: Event) -> Report | None:
        return event.gm if isinstance(event, Ruled) else self._levers(world).report(event)

    def tools(self, world: W) -> list[Offer]:
        levers = self._levers(world)
        return [] if levers.over() else list(game_tools(levers))

    def tools_for(self, world: W, figure: int, /) -> list[Offer]:
        levers = self._levers(world)
        if levers.over() or figure not in levers.figures():
            return []
        return list(figure_tools(levers, levers.figures()[figure]))

    def foes_turn(self, world: W) -> bool:
        return self._levers(world).foes_turn()

    def foe_offers(self, world: W) -> Iterator[Offer]:
        levers = self._levers(world)
        for foe in () if levers.over() else levers.foes_due():
            yield from levers.orders(foe)
            yield Offer(Action(foe.id, "pass"), "Hold back", "wait")

    def plan(self, world: W, action: Action) -> Plan:
        levers = self._levers(world)
        if levers.over():
            raise IllegalMoveError("The game is over.")
        plan = verb_for(action, _TOOLS)(levers, action)

        def resolve(referee: Referee) -> None:
            plan.resolve(referee)
            if (markers := levers.markers()) and not levers.over():
                markers.look(referee)
            levers.settle(referee)

        return replace(plan, resolve=resolve)

    def keep(self, world: W) -> Mapping[int, Character]:
        keep = self._veterans(world).keep
        return {each.id: keep(each) for each in self._figures(world) if each.seat is not None}

    def enlist(self, world: W, seat: int, character: Character) -> None:
        self._veterans(world).restore(records.in_seat(self._figures(world), seat), character)

    def calendar(self, world: W) -> dict[str, Any]:
        return self._veterans(world).calendar()

    def carry_over(self, world: W, earlier: W, referee: Referee) -> None:
        new, old = ((self._levers(each), self._veterans(each)) for each in (world, earlier))
        veterans.carry_over(new, old, referee)

    def _figures(self, world: W) -> Iterable[Any]:
        return self._levers(world).figures().values()
