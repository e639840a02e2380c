"""The offers that change a character sheet, and take no turn."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from shamble.core.actions import Action, Choice, ChoiceSlot, Offer, Slot, TextSlot
from shamble.core.limits import LONGEST_NAME, LONGEST_PHRASE
from shamble.core.memos import by_identity
from shamble.core.names import capital, counted
from shamble.engine.menu import renaming
from shamble.games.z3e.characters import LOCKPICKING, MEDICINE, PICKS, TO_HIT, pick_name
from shamble.games.z3e.offers.menu import Menu
from shamble.games.z3e.rules import ATTRIBUTES, WEAPON_KINDS, Rules
from shamble.games.z3e.state import Asking
from shamble.games.z3e.verbs import kit, sheet

_USES = {
    TO_HIT: "With every weapon",
    MEDICINE: "Heal others",
    LOCKPICKING: "Opens locked doors",
    "str": "Forces doors",
}
_ASKING = ChoiceSlot([Choice(*each) for each in sheet.ASKING.items()])
_TYPED = TextSlot("Skill", LONGEST_NAME)


def sheet_offers(menu: Menu) -> Iterator[Offer]:
    figure = menu.figure
    if figure.owed and (grant := sheet.next_grant(figure)):
        slot = _TYPED if grant == "unusual" else _picks(menu, "claim", sheet.GRANTED[grant])
        yield _free(figure.id, "claim", "Background skill", "point", "Free: choose it", slot)
    if figure.points:
        for_sale = PICKS
        if figure.last_picks:
            for_sale = tuple([pick for pick in PICKS if not sheet.clones(menu.world, figure, pick)])
        if (picks := _picks(menu, "buy", for_sale)).choices:
            yield _free(figure.id, "buy", "Buy a skill", "point", _purse(figure.points), picks)
    yield from _minor_offers(
        figure.id, figure.name, figure.background, figure.points, figure.asking
    )


@lru_cache(1024)
def _minor_offers(
    figure: int, name: str, background: str, points: int, asking: Asking
) -> Sequence[Offer]:
    """They are on offer to every player after every move, and seldom change."""
    minor, offers = partial(_free, figure, minor=True), []
    if points:
        offers.append(minor("buy", "Invent a skill", "wrench", _purse(points), _TYPED))
        offers.append(
            minor("asking", "Ask about re-rolls", "reload", sheet.ASKING[asking], _ASKING)
        )
    typed = TextSlot("Background", LONGEST_PHRASE, background)
    offers.append(renaming(figure, name))
    offers.append(minor("describe", "Background", "pencil", background, typed))
    return offers


def _free(
    figure: int, verb: str, label: str, icon: str, hint: str, slot: Slot, minor: bool = False
) -> Offer:
    return Offer(Action(figure, verb), label, icon, hint, (slot,), free=True, minor=minor)


def _purse(points: int) -> str:
    return f"{counted(points, 'point')} to spend"


def _picks(menu: Menu, verb: str, picks: tuple[str, ...]) -> ChoiceSlot:
    figure = menu.figure
    urgent = _needed_here(menu, verb) if menu.world.state.caches else ()
    carried = tuple([each.name for each in figure.gear.weapons])
    known = *figure.picks, *figure.granted
    return _choices_under(menu.world.rules)(urgent, picks, known, carried)


def _needed_here(menu: Menu, verb: str) -> tuple[str, ...]:
    needed = [each.stash.skill for each in kit.caches_at(menu.world, menu.figure) if each.stash]
    return tuple([each for each in needed if each and not menu.objection(menu.action(verb, each))])


@by_identity
def _choices_under(rules: Rules) -> Callable[..., ChoiceSlot]:
    return lru_cache(256)(partial(_choices, rules))


def _choices(
    rules: Rules,
    urgent: Sequence[str],
    picks: Sequence[str],
    known: Sequence[str],
    carried: Sequence[str],
) -> ChoiceSlot:
    """The picks that aren't known yet, led by any that would help here and now."""
    kinds = [rules.weapons[name].kind for name in carried]
    useful = [pick for pick in picks if pick == TO_HIT or pick in kinds]
    lacking = [pick for pick in dict.fromkeys([*urgent, *useful, *picks]) if pick not in known]
    return ChoiceSlot([Choice(p, capital(pick_name(p)), _benefit(rules, p)) for p in lacking])


def _benefit(rules: Rules, pick: str) -> str:
    if pick in WEAPON_KINDS:
        names = ", ".join(name for name, weapon in rules.weapons.items() if weapon.kind == pick)
        return f"To-hit +{rules.specialised_to_hit}, damage +{rules.specialised_damage}: {names}"
    if pick in ATTRIBUTES and pick not in _USES:
        return f"Only for tasks that call for {pick.upper()}"
    return _USES.get(pick, "For tasks on the map that call for it")
