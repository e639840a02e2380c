"""Bringing the books into line with the real table. Any player may use these tools."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace

from shamble.core.actions import Action, ChoiceSlot, FormSlot, NumberSlot, Offer, Slot
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_AT_A_REAL_TABLE, MOST_IN_A_BAND, MOST_ROUNDS
from shamble.core.names import capital, listed
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import NOBODY
from shamble.core.views import Report, View
from shamble.engine import encounters
from shamble.engine.companion import groups, showing
from shamble.engine.companion.measuring import Table
from shamble.engine.companion.scenarios import ASIDE
from shamble.engine.events import tell_all
from shamble.engine.gm import placing, rulings
from shamble.engine.gm.forms import Field
from shamble.engine.gm.master import GameMaster, settled
from shamble.engine.gm.reading import amount, chosen, figure_of
from shamble.engine.others import ENEMIES
from shamble.engine.state import Figure

# The GM's tools that need no map, and tell no secret.
_KEPT = frozenset({"give", "check", "group check", "task", "clock", "cure", "skip", "recast"})


class Bookkeeper(GameMaster):
    def view(self, world: Any) -> View:
        return showing.view(world, for_gm=True)

    def report(self, world: Any, event: Event) -> Report | None:
        return showing.retold(world, super().report(world, event))

    def tools(self, world: Any) -> list[Offer]:
        kept = (each for each in super().tools(world) if each.action.verb in _KEPT)
        return [] if world.state.over else [*_game_tools(world), *kept]

    def tools_for(self, world: Any, figure: int, /) -> list[Offer]:
        if world.state.over or figure not in world.figures:
            return []
        kept = (each for each in super().tools_for(world, figure) if each.action.verb in _KEPT)
        return [*_figure_tools(world, world.figures[figure]), *kept]

    def foes_turn(self, world: Any) -> bool:
        """The players take that turn, so the table never waits for it."""
        return False

    def foe_offers(self, world: Any) -> Iterator[Offer]:
        return iter(())

    def plan(self, world: Any, action: Action) -> Plan:
        if action.verb in _KEPT or world.state.over:
            plan = super().plan(world, action)
        elif tool := _TOOLS.get(action.verb):
            plan = settled(world, tool(world, action))
        else:
            raise IllegalMoveError("That tool needs a map.")

        def resolve(referee: Referee) -> None:
            with world.asking(referee, action.figure):
                plan.resolve(referee)
                showing.keep_up(world, referee)

        return replace(plan, resolve=resolve)


def _tool(action: Action, label: str, icon: str, hint: str = "", *slots: Slot) -> Offer:
    return Offer(action, label, icon, hint, slots, free=True)


def _game_tools(world: Table) -> Iterator[Offer]:
    size = NumberSlot("How many", MOST_IN_A_BAND, 1, sides=0)
    kinds, band = list(world.levers.foe_kinds()), Action(NOBODY, "band")
    if kinds[1:]:
        yield _tool(band, "Add foes", "claw", "", ChoiceSlot(kinds), size)
    else:
        yield _tool(band, f"Add {world.game.words.foes}", "claw", "", size)
    yield _tool(Action(NOBODY, "draw"), "Draw an encounter", "search", "From the deck")
    yield _tool(Action(NOBODY, "add"), "Add a figure", "plus", "", ChoiceSlot(placing.kinds(world)))
    yield _tool(Action(NOBODY, "edit"), "Correct the game", "pencil", "", _form(world, NOBODY))
    yield _tool(Action(NOBODY, "end"), "End the game", "flag", "", ChoiceSlot([*rulings.ENDINGS]))


def _figure_tools(world: Table, figure: Figure) -> Iterator[Offer]:
    alike = len(groups.group_of(world, figure))
    some = [NumberSlot("How many", alike, 1, sides=0)] if alike > 1 else []
    hint = "One of them" if some else ""
    yield _tool(Action(figure.id, "edit"), "Correct", "pencil", hint, _form(world, figure.id))
    if figure.side in ("bystander", "friend") and not figure.following:
        yield _tool(Action(figure.id, "join"), "Joins the party", "party")
    if figure.side == "bystander":
        yield _tool(Action(figure.id, "rescue"), "Is safe", "flag")
    yield _tool(Action(figure.id, "remove", placing.KILL), "Killed", "skull", "", *some)
    yield _tool(Action(figure.id, "remove"), "Take off the table", "trash", "", *some)


def _form(world: Table, figure: int) -> FormSlot:
    return FormSlot([each.option for each in _fields(world, figure)])


def _fields(world: Any, number: int) -> list[Field]:
    """The GM's form without its secrets, and with what a map would have known."""
    fields = [each for each in rulings.form_of(world, number) if not each.secret]
    if number == NOBODY:
        fields.insert(0, Field.of(world.state, "round", "Round", least=1, most=MOST_ROUNDS))
    elif (figure := world.figures[number]).living and world.guide.holds:
        label, most = f"{capital(world.game.words.foes)} in contact", len(world.zombies())
        change = partial(_set_contact, world, figure)
        fields.append(Field("contact", label, len(world.on(figure)), change, most=most))
    return fields


def _set_contact(world: Table, person: Figure, count: int) -> None:
    def remoteness(zombie: Figure) -> tuple[bool, bool]:
        return not world.in_contact(zombie, person), zombie.id in world.notes.on

    zombies = sorted(world.zombies(), key=remoteness)[:count]
    world.part(person)
    for zombie in zombies:
        world.close_on(zombie, person)


def _edit(world: Table, action: Action) -> Plan:
    return rulings.edit(world, action, _fields)


def _band(world: Table, action: Action) -> Plan:
    kind = chosen(action, world.levers.foe_kinds(), "kind of foe").value
    return _adding(world, kind, amount(action, "Adding foes", MOST_IN_A_BAND))


def _add(world: Table, action: Action) -> Plan:
    return _adding(world, chosen(action, placing.kinds(world), "kind of figure").value, 1)


def _adding(world: Table, kind: str, count: int) -> Plan:
    _check_room(world, count)

    def resolve(referee: Referee) -> None:
        places = islice(world.vacancies(), count)
        added = [placing.add_one(world, kind, place, referee) for place in places]
        groups.renumber(world, referee)
        # Players have just put these out themselves.
        world.newcomers.clear()
        who = listed([groups.headcount(world, each) for each in groups.grouped(world, added)])
        tell_all(referee, Report(f"Added: {who}.", "news"))

    return Plan(resolve, [])


def _check_room(world: Table, count: int) -> None:
    if len(world.figures) + count > MOST_AT_A_REAL_TABLE:
        raise IllegalMoveError(f"A real table has room for {MOST_AT_A_REAL_TABLE} figures.")


def _draw(world: Table, action: Action) -> Plan:
    """It stands for one of the scenario's contacts, while any is left."""
    contacts = world.state.contacts
    assert contacts, "every game at a real table has a deck"
    _check_room(world, 1)

    def resolve(referee: Referee) -> None:
        del contacts.unseen[:1]
        encounters.count_everyone(world, contacts)
        cards = encounters.resolve(world, contacts, world.locate(ASIDE), referee)
        tell_all(referee, Report(turned=msgspec.to_builtins(cards)))

    return Plan(resolve, [])


def _remove(world: Table, action: Action) -> Plan:
    group = groups.group_of(world, figure_of(world, action.figure))
    gone = group[: amount(replace(action, number=action.number or 1), "That", len(group))]
    if action.choice not in ("", placing.KILL):
        raise IllegalMoveError("A figure is either killed or simply removed.")

    def resolve(referee: Referee) -> None:
        deed = "Killed" if action.choice else "Taken off the table"
        tell_all(referee, Report(f"{deed}: {groups.headcount(world, gone)}.", "news"))
        for figure in gone:
            if action.choice:
                world.state.ruled_kills += figure.side in ENEMIES["party"]
                world.cast.die(figure, referee)
            else:
                world.cast.dismiss(figure)

    return Plan(resolve, [])


def _join(world: Table, action: Action) -> Plan:
    figure = figure_of(world, action.figure)
    if figure.side not in ("bystander", "friend") or not world.party():
        raise IllegalMoveError("Only a civilian or a friend can join the party.")
    return Plan(lambda referee: world.npc(figure, referee).join(world.party()[0]), [])


def _rescue(world: Table, action: Action) -> Plan:
    if (figure := figure_of(world, action.figure)).side != "bystander":
        raise IllegalMoveError("Only a civilian can be rescued.")
    return Plan(lambda referee: world.npc(figure, referee).reach_safety(), [])


_TOOLS: dict[str, Callable[[Table, Action], Plan]] = {
    "band": _band,
    "add": _add,
    "draw": _draw,
    "edit": _edit,
    "remove": _remove,
    "join": _join,
    "rescue": _rescue,
    "end": rulings.end,
}
