"""The GM's tools as offers, for the same widgets that players use."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import (
    Action,
    Candidate,
    ChoiceSlot,
    FiguresSlot,
    FormSlot,
    NumberSlot,
    Offer,
    Slot,
    SpotSlot,
    TextSlot,
)
from shamble.core.limits import LONGEST_PHRASE, LONGEST_TASK, MOST_IN_A_BAND
from shamble.core.ruleset import NOBODY
from shamble.engine.checks import groups
from shamble.engine.gm import vehicles
from shamble.engine.gm.placing import KILL, kinds
from shamble.engine.gm.rulings import DAYS, ENDINGS, HOURS, form_of
from shamble.engine.state import F
from shamble.engine.world import World

_USUAL_BAND = 6


def game_tools(world: World[F, Any]) -> Iterator[Offer]:
    counters = [world.display.counter(each) for each in world.figures.values()]
    where = SpotSlot("Where", counters[0].at if counters else (0, 0))

    def tool(verb: str, label: str, icon: str, hint: str, *slots: Slot, choice: str = "") -> Offer:
        return Offer(Action(NOBODY, verb, choice), label, icon, hint, slots, free=True)

    size = NumberSlot("How many", MOST_IN_A_BAND, _USUAL_BAND, sides=0)
    for rank, kind in enumerate(world.levers.foe_kinds()):
        label, hint = (f"Band: {kind.label}", "") if rank else ("Drop a band", kind.label)
        icon = "claw" if world.game.words.undead else "party"
        offer = tool("band", label, icon, hint, size, where, choice=kind.value)
        offer.minor = rank > 0
        yield offer
    yield tool("add", "Add a figure", "plus", "", ChoiceSlot(kinds(world)), where)
    if counters:
        everyone = [Candidate(each.id, likely=each.seat is None) for each in counters]
        victims = FiguresSlot(everyone, min(len(everyone), MOST_IN_A_BAND))
        yield tool("remove", "Kill several", "skull", "For a crash or a fire", victims, choice=KILL)
    if world.party():
        yield tool("group check", "Group check", "dice", "", groups.group_form(world))
    for door in (world.board.doors[number] for number in world.doors.can_be_locked()[:1]):
        which = SpotSlot("Which door", door.middle)
        yield tool("lock", "Lock or unlock", "lock", "", which)
    if loot := world.levers.loot():
        yield tool("leave", "Leave loot", "give", "", ChoiceSlot([*loot]), where)
    yield vehicles.adding(world, where)
    if contacts := world.state.contacts:
        yield tool("mark", "Place a contact", "search", "Draws a card when it is seen", where)
        if contacts.unseen:
            which = SpotSlot("Which one", world.point(contacts.unseen[0]))
            yield tool("unmark", "Remove a contact", "trash", "No card is drawn", which)
    if world.levers.keeps_time:
        yield tool("clock", "Advance the clock", "clock", "", FormSlot([HOURS, DAYS]))
    yield tool("edit", "Edit the game", "pencil", "", _form(world, NOBODY))
    yield tool("end", "End the game", "flag", "", ChoiceSlot([*ENDINGS]))


def figure_tools(world: World[F, Any], figure: F) -> Iterator[Offer]:
    def tool(verb: str, label: str, icon: str, *slots: Slot, choice: str = "") -> Offer:
        return Offer(Action(figure.id, verb, choice), label, icon, slots=slots, free=True)

    yield tool("move", "Move", "move", SpotSlot("Where to", world.display.counter(figure).at))
    yield tool("edit", "Edit", "pencil", _form(world, figure.id))
    calls = ChoiceSlot([call for call, _ in world.checks.calls(figure)])
    yield replace(tool("check", "Call for a check", "dice", calls), previewed=True)
    if gear := world.levers.gear(figure):
        yield tool("give", "Give gear", "give", ChoiceSlot([*gear]))
    if figure.living:
        rounds = NumberSlot("Rounds", LONGEST_TASK, 2, sides=0)
        yield tool("task", "Long action", "clock", TextSlot("Doing what", LONGEST_PHRASE), rounds)
    if world.levers.curable(figure):
        yield tool("cure", "Grant a cure", "heal")
    if world.yet_to_act(figure):
        yield tool("skip", "Skip turn", "skip")
    yield tool("remove", "Kill", "skull", choice=KILL)
    yield tool("remove", "Remove", "trash")


def _form(world: World[F, Any], figure: int) -> FormSlot:
    return FormSlot([each.option for each in form_of(world, figure)])
