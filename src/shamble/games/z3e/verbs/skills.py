"""Changes to a character sheet. They take no action, and can be made in anyone's turn."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import cast

from shamble.games.z3e.characters import LOCKPICKING, MEDICINE, PICKS, TO_HIT, TRADES, pick_name
from shamble.games.z3e.rules import ATTRIBUTES, WEAPON_KINDS, Rules
from shamble.games.z3e.state import Asking, Figure, Grant
from shamble.games.z3e.verbs.common import Menu
from shamble.games.z3e.verbs.gear import caches_at
from shamble.games.z3e.world import World
from shamble.kit import Action, Choice, ChoiceSlot, IllegalMoveError, Offer, Plan, Referee, TextSlot
from shamble.kit.attacks import by_identity
from shamble.kit.engine import Did, checks_at_hand, objections, refused, renaming
from shamble.kit.reading import LONGEST_NAME, LONGEST_PHRASE, plain, typed
from shamble.kit.showing import Slot, capital, counted

ASKING: dict[Asking, str] = {
    "life": "Only to save my life",
    "always": "Whenever it could change a roll",
    "never": "Never",
}
GRANTED: dict[Grant, tuple[str, ...]] = {"weapon": WEAPON_KINDS, "trade": TRADES, "unusual": ()}
_USES = {
    TO_HIT: "With every weapon",
    MEDICINE: "Heal others",
    LOCKPICKING: "Opens locked doors",
    "str": "Forces doors",
}
_WHEN_TO_ASK = ChoiceSlot([Choice(*each) for each in ASKING.items()])
_TYPED = TextSlot("Skill", LONGEST_NAME)


def buy(world: World, figure: Figure, action: Action) -> Plan:
    pick = _pick(action)

    def resolve(referee: Referee) -> None:
        figure.points = max(0, figure.points - 1)
        figure.picks.append(pick)
        if figure.side != "hostile":
            referee.tell(Did(figure, "{who} spends a point on {thing}.", thing=pick_name(pick)))

    clone = clones(world, figure, pick)
    reasons = objections(
        (not figure.points, f"{figure.name} has no points left."),
        (figure.skilled(pick), f"{figure.name} already has {pick_name(pick)}."),
        (clone, "That would make the same picks as this player's last character."),
    )
    return Plan(resolve, reasons, free=True, waivable=not figure.skilled(pick))


def clones(world: World, figure: Figure, pick: str) -> bool:
    full_set = len(figure.last_picks) >= world.kind(figure).points
    return full_set and {*figure.picks, pick} == set(figure.last_picks)


def claim(world: World, figure: Figure, action: Action) -> Plan:
    """Name the specialisation that a rolled background grants."""
    if (grant := next_grant(figure)) is None:
        return refused(f"{figure.name}'s background grants nothing more.", free=True)
    pick, allowed = _pick(action), GRANTED[grant]

    def resolve(referee: Referee) -> None:
        figure.owed.remove(grant)
        figure.granted.append(pick)
        if figure.side != "hostile":
            words = "{who} turns out to have a specialisation: {thing}."
            referee.tell(Did(figure, words, thing=pick))

    unsuited = pick not in allowed if allowed else pick == TO_HIT or pick in ATTRIBUTES
    reasons = objections(
        (unsuited, "That background doesn't grant that."),
        (figure.skilled(pick), f"{figure.name} already has {pick_name(pick)}."),
    )
    return Plan(resolve, reasons, free=True, waivable=not figure.skilled(pick))


def next_grant(figure: Figure) -> Grant | None:
    """The first thing that a figure's background owes it and can still give."""
    for grant in figure.owed:
        if grant == "unusual" or not all(map(figure.skilled, GRANTED[grant])):
            return grant
    return None


def asking(world: World, figure: Figure, action: Action) -> Plan:
    if action.choice not in ASKING:
        raise IllegalMoveError(f"Choose from: {', '.join(ASKING)}.")

    def resolve(referee: Referee) -> None:
        figure.asking = cast(Asking, action.choice)

    return Plan(resolve, [], free=True)


def describe(world: World, figure: Figure, action: Action) -> Plan:
    background = typed(action.text, "A background", LONGEST_PHRASE)

    def resolve(referee: Referee) -> None:
        figure.background = background

    return Plan(resolve, [], free=True)


def _pick(action: Action) -> str:
    return typed(plain(action.choice or action.text), "A skill", LONGEST_NAME)


def offers(menu: Menu) -> Iterator[Offer]:
    figure = menu.figure
    if figure.owed and (grant := next_grant(figure)):
        slot = _TYPED if grant == "unusual" else _picks(menu, "claim", GRANTED[grant])
        yield _free(figure.id, "claim", "Background skill", "point", "Free: choose it", slot)
    if figure.points:
        for_sale = PICKS
        if figure.last_picks:
            for_sale = tuple([pick for pick in PICKS if not clones(menu.world, figure, pick)])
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
        offers.append(minor("asking", "Ask about re-rolls", "reload", ASKING[asking], _WHEN_TO_ASK))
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
    urgent = _needed_here(menu, verb)
    carried = tuple([each.name for each in figure.gear.weapons])
    known = figure.specialisations
    return _choices_under(menu.world.rules)(urgent, picks, known, carried)


def _needed_here(menu: Menu, verb: str) -> tuple[str, ...]:
    world, figure = menu.world, menu.figure
    needed = [each.stash.skill for each in caches_at(world, figure) if each.stash]
    if world.locked or world.scenario.things or world.state.vehicles:
        needed = list(dict.fromkeys([*needed, *map(plain, checks_at_hand(world, figure))]))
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
