"""The offers that change a character sheet, and take no turn."""

from collections.abc import Iterator, Sequence

from shamble.core.actions import Choice, ChoiceSlot, Offer, Slot, TextSlot
from shamble.core.limits import LONGEST_NAME
from shamble.core.names import capital, counted
from shamble.games.z3e.characters import LOCKPICKING, MEDICINE, PICKS, TO_HIT, pick_name
from shamble.games.z3e.offers.menu import Menu
from shamble.games.z3e.rules import ATTRIBUTES, WEAPON_KINDS, Rules
from shamble.games.z3e.verbs import kit, sheet


def sheet_offers(menu: Menu) -> Iterator[Offer]:
    def free(verb: str, label: str, icon: str, hint: str, slot: Slot, minor: bool = False) -> Offer:
        return Offer(menu.action(verb), label, icon, hint, (slot,), free=True, minor=minor)

    figure = menu.figure
    typed = TextSlot("Skill", LONGEST_NAME)
    if grant := sheet.next_grant(figure):
        slot = typed if grant == "unusual" else _picks(menu, "claim", sheet.GRANTED[grant])
        yield free("claim", "Background skill", "point", "Free: choose it", slot)
    if figure.points:
        points = f"{counted(figure.points, 'point')} to spend"
        if (picks := _picks(menu, "buy", PICKS)).choices:
            yield free("buy", "Buy a skill", "point", points, picks)
        yield free("buy", "Invent a skill", "wrench", points, typed, minor=True)
        asking = ChoiceSlot([Choice(*each) for each in sheet.ASKING.items()])
        hint = sheet.ASKING[figure.asking]
        yield free("asking", "Ask about re-rolls", "reload", hint, asking, minor=True)
    yield menu.rename()
    background = TextSlot("Background", sheet.LONGEST_BACKGROUND, figure.background)
    yield free("describe", "Background", "pencil", figure.background, background, minor=True)


def _picks(menu: Menu, verb: str, picks: Sequence[str]) -> ChoiceSlot:
    """The picks that are allowed, led by those that would help here and now."""
    world, figure = menu.world, menu.figure
    carried = [world.rules.weapons[each.name].kind for each in figure.gear.weapons]
    needed = [each.stash.skill for each in kit.caches_at(world, figure) if each.stash]
    useful = [*filter(None, needed), *(pick for pick in picks if pick in (TO_HIT, *carried))]
    return ChoiceSlot(
        [
            Choice(pick, capital(pick_name(pick)), _benefit(world.rules, pick))
            for pick in dict.fromkeys([*useful, *picks])
            if not menu.objection(menu.action(verb, pick))
        ]
    )


def _benefit(rules: Rules, pick: str) -> str:
    if pick in WEAPON_KINDS:
        names = ", ".join(name for name, each in rules.weapons.items() if each.kind == pick)
        return f"To-hit +{rules.specialised_to_hit}, damage +{rules.specialised_damage}: {names}"
    if pick in ATTRIBUTES:
        return "Forces doors" if pick == "str" else f"Only for tasks that call for {pick.upper()}"
    uses = {TO_HIT: "With every weapon", MEDICINE: "Heal others", LOCKPICKING: "Opens locked doors"}
    return uses.get(pick, "For tasks on the map that call for it")
