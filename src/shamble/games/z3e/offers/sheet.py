"""The offers that change a character sheet, and take no turn."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from shamble.core.actions import Choice, ChoiceSlot, Offer, Slot, TextSlot
from shamble.core.limits import LONGEST_NAME, LONGEST_PHRASE
from shamble.core.names import capital, counted
from shamble.games.z3e.characters import LOCKPICKING, MEDICINE, PICKS, TO_HIT, pick_name
from shamble.games.z3e.offers.menu import Menu
from shamble.games.z3e.rules import ATTRIBUTES, WEAPON_KINDS
from shamble.games.z3e.verbs import kit, sheet

_USES = {
    TO_HIT: "With every weapon",
    MEDICINE: "Heal others",
    LOCKPICKING: "Opens locked doors",
    "str": "Forces doors",
}
_ASKING = ChoiceSlot([Choice(*each) for each in sheet.ASKING.items()])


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
        for_sale = [pick for pick in PICKS if not sheet.clones(menu.world, figure, pick)]
        if (picks := _picks(menu, "buy", for_sale)).choices:
            yield free("buy", "Buy a skill", "point", points, picks)
        yield free("buy", "Invent a skill", "wrench", points, typed, minor=True)
        hint = sheet.ASKING[figure.asking]
        yield free("asking", "Ask about re-rolls", "reload", hint, _ASKING, minor=True)
    yield menu.rename()
    background = TextSlot("Background", LONGEST_PHRASE, figure.background)
    yield free("describe", "Background", "pencil", figure.background, background, minor=True)


def _picks(menu: Menu, verb: str, picks: Sequence[str]) -> ChoiceSlot:
    """Those that the figure lacks, led by any that would help here and now."""
    world, figure, rules = menu.world, menu.figure, menu.world.rules
    carried = [rules.weapons[each.name].kind for each in figure.gear.weapons]
    needed = [each.stash.skill for each in kit.caches_at(world, figure) if each.stash]
    useful = [skill for skill in needed if skill and not menu.objection(menu.action(verb, skill))]
    useful += [pick for pick in picks if pick == TO_HIT or pick in carried]
    armoury = tuple([(name, weapon.kind) for name, weapon in rules.weapons.items()])
    lacking = tuple([pick for pick in dict.fromkeys([*useful, *picks]) if not figure.skilled(pick)])
    bonuses = rules.specialised_to_hit, rules.specialised_damage
    return ChoiceSlot(_choices(lacking, armoury, *bonuses))


@lru_cache(1024)
def _choices(
    picks: tuple[str, ...], armoury: tuple[tuple[str, object], ...], to_hit: int, damage: int
) -> list[Choice]:
    """They are on offer to every player after every move, and seldom change."""

    def benefit(pick: str) -> str:
        if pick in WEAPON_KINDS:
            names = ", ".join(name for name, kind in armoury if kind == pick)
            return f"To-hit +{to_hit}, damage +{damage}: {names}"
        if pick in ATTRIBUTES and pick not in _USES:
            return f"Only for tasks that call for {pick.upper()}"
        return _USES.get(pick, "For tasks on the map that call for it")

    return [Choice(pick, capital(pick_name(pick)), benefit(pick)) for pick in picks]
