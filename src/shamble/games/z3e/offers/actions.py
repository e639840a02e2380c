"""The offers that take a figure's turn."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.core.actions import Candidate, Choice, ChoiceSlot, FiguresSlot, Offer
from shamble.core.names import capital, counted
from shamble.engine.grid.moves import ground_in_reach
from shamble.games.z3e.characters import attribute_check
from shamble.games.z3e.offers.menu import Menu
from shamble.games.z3e.phrases import multiple
from shamble.games.z3e.previews import attack_label
from shamble.games.z3e.rules import BARE_HANDS
from shamble.games.z3e.scenario import CURE, DRUG
from shamble.games.z3e.state import Carried, Figure
from shamble.games.z3e.verbs import doors, fight, kit, moves

_MEDICINES = {CURE: "Ends an infection", DRUG: "Slows an infection"}


def turn_offers(menu: Menu) -> Iterator[Offer]:
    neighbours = menu.world.neighbours(menu.figure)
    yield from _fighting(menu, neighbours)
    yield _move(menu)
    for index in menu.world.board.doors_at(menu.figure.cell):
        yield from _door(menu, index)
    yield from _searching(menu)
    yield from _kit(menu, neighbours)
    yield from _healing(menu, neighbours)
    yield from _care(menu, neighbours)
    if menu.figure.winded:
        yield menu.offer("wait", "Get ready", "ready", "To attack next round")


def _fighting(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    in_hand, helpless = menu.world.in_hand(menu.figure), filter(menu.world.helpless, neighbours)
    finish = menu.action("finish")
    yield from menu.offer_on(helpless, finish, "Finish off", "finish", "A helpless zombie")
    armed = _attack(menu, in_hand, neighbours)
    yield armed
    if in_hand.name != BARE_HANDS and any(menu.is_foe(each) for each in neighbours):
        unarmed = _attack(menu, menu.world.innate(BARE_HANDS), neighbours)
        yield replace(unarmed, minor=not armed.objection)


def _attack(menu: Menu, carried: Carried, neighbours: list[Figure]) -> Offer:
    world, figure = menu.world, menu.figure
    weapon = world.rules.wielded(carried.name, figure.kind)
    action = menu.action("attack", carried.name)
    candidates: list[Candidate] = []
    if reasons := fight.unready(world, figure, carried, weapon):
        objection = reasons[0]
    else:
        known = world.known_to(figure.side)
        near = [f for f in neighbours if f.cell in known] if weapon.reach == 1 else known.values()
        odds = partial(attack_label, world, figure, carried.name)
        candidates = [
            Candidate(each.id, odds([each] * weapon.attacks), menu.is_foe(each))
            for each in near
            if not fight.out_of_range(world, figure, weapon, each)
        ]
        nothing = "Nothing is in reach." if weapon.reach else "Nothing is in sight."
        objection = "" if candidates else nothing
    label = "Strike" if weapon.reach == 1 else "Throw" if weapon.used_up else "Shoot"
    hint = multiple(carried.name.capitalize(), weapon.attacks)
    slot = FiguresSlot(candidates, weapon.attacks)
    return Offer(action, label, weapon.icon, hint, (slot,), objection)


def _move(menu: Menu) -> Offer:
    move, run = menu.world.speeds(menu.figure)
    slot = ground_in_reach(menu.world, menu.figure, move)
    objection = ""
    if not (slot.near or slot.far):
        objection = "Every way is blocked." if run else moves.immobile(menu.world, menu.figure)
    return Offer(menu.action("move"), "Move", "move", f"{move}, or run {run}", (slot,), objection)


def _door(menu: Menu, index: int) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    state, door = world.state.doors[index].state, str(index)
    if doors.stuck(world, figure, index):
        if state == "locked":
            yield menu.offer("pick lock", "Pick lock", "key", "Lockpicking", door)
        strength = attribute_check(world.rules, figure, "str").target
        yield menu.offer("force", "Force door", "force", f"STR: {strength} or less", door)
    elif state == "open":
        yield world.doors.offer(menu, index)
    elif state == "barred":
        yield world.doors.offer(menu, index, "Lifts the bar")
    elif state == "shut":
        yield world.doors.offer(menu, index)
        yield menu.offer("bar", "Bar door", "bar", "Slows them down", door)


def _searching(menu: Menu) -> Iterator[Offer]:
    for cache in kit.caches_at(menu.world, menu.figure):
        label = "Search" if cache.stash else "Pick up"
        rolls = [f"{each.target} or less" for each in kit.checks(menu.world, menu.figure, cache)]
        hint = ", ".join([capital(cache.name), *rolls])
        offer = menu.offer("search", label, "search", hint, str(cache.id))
        yield replace(offer, at=menu.world.board.grid.centres[cache.cell])


def _kit(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    gun = world.in_hand(figure)
    if (weapon := world.rules.weapons[gun.name]).rounds:
        hint = counted(figure.gear.spares, "spare")
        if weapon.reload_rounds > 1:
            done = figure.progress if figure.chore == "reload" else 0
            hint = f"Round {done + 1} of {weapon.reload_rounds}"
        offer = menu.offer("reload", "Reload", "reload", hint)
        yield replace(offer, minor=gun.loaded == weapon.rounds)
    if put_away := dict.fromkeys(each.name for each in figure.gear.weapons[1:]):
        slot = ChoiceSlot([Choice(name, name.capitalize()) for name in put_away])
        yield Offer(menu.action("draw"), "Get out", "swap", "Another weapon", (slot,))
    if things := kit.belongings(figure.gear):
        slot = ChoiceSlot([Choice(thing, thing.capitalize()) for thing in things])
        give = menu.action("give", things[0])
        for offer in menu.offer_on(neighbours, give, "Give", "give"):
            yield replace(offer, slots=(slot, *offer.slots), minor=True)


def _healing(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    """With a patient at hand who can't be treated, the offer says why."""
    heal = menu.action("heal")
    patients = [each for each in neighbours if each.injuries and not menu.is_foe(each)]
    if healing := list(menu.offer_on(patients, heal, "Heal", "heal", "Once a day")):
        yield from healing
    elif patients:
        action = replace(heal, figures=(patients[0].id,))
        yield Offer(action, "Heal", "heal", objection=menu.objection(action), minor=True)


def _care(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    figure = menu.figure
    near = [figure, *neighbours]
    burning, down = [each for each in near if each.burning], [each for each in near if each.down]
    yield from menu.offer_on(burning, menu.action("put out"), "Put out", "extinguish", "The fire")
    yield from menu.offer_on(down, menu.action("help up"), "Help up", "help", "Saves their turn")
    for medicine, hint in _MEDICINES.items():
        if medicine in figure.gear.items:
            dose = menu.action("dose", medicine)
            for offer in menu.offer_on(near, dose, f"Use {medicine}", "pill", hint):
                yield replace(offer, minor=True)
    if figure.side == "party":
        examine = menu.offer("examine", "Check for bites", "examine", "In private")
        yield replace(examine, minor=not figure.injuries)
