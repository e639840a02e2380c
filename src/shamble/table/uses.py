"""Bringing an invented foe or weapon into play, which a table with no GM may also do."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, ChoiceSlot, FiguresSlot, Offer, SpotSlot
from shamble.core.inventions.house import HouseRules
from shamble.core.names import plain, with_article
from shamble.core.ruleset import NOBODY
from shamble.core.views import View
from shamble.table.base import BaseTable
from shamble.table.people import Person


class Use(Struct):
    name: str
    """The foe's or the weapon's."""
    offer: Offer
    """A tool of the GM's."""


def open_to(table: BaseTable, person: Person) -> list[Use]:
    """Only the chair has any. They name no figure that is hidden from that person."""
    rules, usual = table.scenario.rules, table.ruleset.info.rules()
    if person != table.participants.chair or not isinstance(usual, HouseRules):
        return []
    kinds = [name for name in rules.foe_rows() if name not in usual.foe_rows()]
    weapons = [name for name in rules.weapon_rows() if name not in usual.weapon_rows()]
    if not (kinds or weapons):
        return []
    master, world = table.ruleset.info.master, table.world
    view = table.now.view_for("gm") if person.role == "gm" else table.now.view
    can_be = {each.counter.id: master.kinds_for(world, each.counter.id) for each in view.figures}
    # The GM's own tool starts from a figure that may be hidden.
    where = SpotSlot("Where", view.figures[0].counter.at if view.figures else (0, 0))
    surface, slots = ("table", ()) if table.scenario.companion else ("map", (where,))
    found = [
        Use(kind, replace(each, label=f"Put one on the {surface}", slots=slots))
        for kind in kinds
        for each in _choosing(master.tools(world), "add", kind)
    ]
    for kind in kinds:
        if figures := [Candidate(n, likely=False) for n in can_be if kind in can_be[n]]:
            label = f"Make it {with_article(kind)}"
            slot = (
                _by_groups(figures, view) if view.companion else FiguresSlot(figures, len(figures))
            )
            action = Action(NOBODY, "recast", kind)
            found.append(Use(kind, Offer(action, label, "swap", slots=(slot,), free=True)))
    party = [each.counter for each in view.figures if each.counter.seat is not None]
    for weapon in weapons:
        for counter in party:
            label = f"Hand it to {counter.name}"
            giving = _choosing(master.tools_for(world, counter.id), "give", weapon)
            found += [Use(weapon, replace(each, label=label)) for each in giving]
    return found


def allows(table: BaseTable, person: Person, action: Action) -> bool:
    for offer in (each.offer for each in open_to(table, person)):
        slots = (slot for slot in offer.slots if isinstance(slot, FiguresSlot))
        candidates = {each.figure for slot in slots for each in slot.candidates}
        same = (action.figure, action.verb, action.choice)
        if same == (offer.action.figure, offer.action.verb, offer.action.choice):
            return candidates.issuperset(action.figures)
    return False


def _by_groups(candidates: Iterable[Candidate], view: View) -> FiguresSlot:
    """With no map to tap, one of each group is offered by name."""
    assert view.companion
    labels = {f.counter.id: f.sheet.name for f in view.figures if f.counter.side != "zombie"}
    labels |= {each.figure: each.label for each in view.companion.groups}
    named = (each.figure for each in candidates if each.figure in labels)
    return FiguresSlot([Candidate(figure, labels[figure]) for figure in named])


def _choosing(tools: Iterable[Offer], verb: str, name: str) -> Iterator[Offer]:
    """The tool with its choice made, if that is among its choices."""
    for offer in (each for each in tools if each.action.verb == verb):
        choices = (c for slot in offer.slots if isinstance(slot, ChoiceSlot) for c in slot.choices)
        others = tuple(slot for slot in offer.slots if not isinstance(slot, ChoiceSlot))
        for choice in (each.value for each in choices if name in (each.value, plain(each.label))):
            yield replace(offer, action=replace(offer.action, choice=choice), slots=others)
