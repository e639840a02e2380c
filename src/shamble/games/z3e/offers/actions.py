"""The offers that take a figure's turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from shamble.core.actions import Candidate, Choice, ChoiceSlot, FiguresSlot, Offer
from shamble.core.grid.moves import ground_in_reach
from shamble.core.names import capital, counted
from shamble.games.z3e.characters import attribute_check
from shamble.games.z3e.offers.menu import Menu
from shamble.games.z3e.phrases import multiple
from shamble.games.z3e.previews import headline_odds
from shamble.games.z3e.rules import BARE_HANDS
from shamble.games.z3e.scenario import CURE, DRUG
from shamble.games.z3e.state import Carried
from shamble.games.z3e.verbs import doors, fight, kit, moves

_MEDICINES = {CURE: "Ends an infection", DRUG: "Slows an infection"}


def action_offers(menu: Menu) -> Iterator[Offer]:
    yield from _fighting(menu)
    yield _move(menu)
    for index in menu.world.board.doors_at(menu.figure.cell):
        yield from _door(menu, index)
    yield from _searching(menu)
    yield from _kit(menu)
    yield from _healing(menu)
    yield from _care(menu)
    if menu.figure.winded:
        yield menu.offer("wait", "Get ready", "ready", "To attack next round")
    else:
        yield menu.offer("wait", "Wait", "wait", "End the turn")


def _fighting(menu: Menu) -> Iterator[Offer]:
    in_hand = menu.world.in_hand(menu.figure)
    neighbours = menu.world.neighbours(menu.figure)
    finish = menu.action("finish")
    yield from menu.offer_on(neighbours, finish, "Finish off", "finish", "A helpless zombie")
    armed = _attack(menu, in_hand)
    yield armed
    if in_hand.name != BARE_HANDS and any(menu.is_foe(each) for each in neighbours):
        yield replace(_attack(menu, Carried(BARE_HANDS)), minor=not armed.objection)


def _attack(menu: Menu, carried: Carried) -> Offer:
    world, figure = menu.world, menu.figure
    weapon, action = world.rules.weapons[carried.name], menu.action("attack", carried.name)
    candidates = [
        Candidate(each.id, headline_odds(world, figure, carried.name, each), menu.is_foe(each))
        for each in menu.allowed_on(action, world.known_to(figure.side).values())
    ]
    objection = ""
    if reasons := fight.unready(figure, carried, weapon):
        objection = reasons[0]
    elif not candidates:
        objection = "Nothing is in reach." if weapon.reach else "Nothing is in sight."
    label = "Strike" if weapon.reach == 1 else "Throw" if weapon.used_up else "Shoot"
    hint = multiple(carried.name.capitalize(), weapon.attacks)
    slot = FiguresSlot(candidates, weapon.attacks)
    return Offer(action, label, weapon.icon, hint, (slot,), objection)


def _move(menu: Menu) -> Offer:
    move, run = menu.world.speeds(menu.figure)
    slot = ground_in_reach(menu.world, menu.figure, move)
    objection = ""
    if not (slot.near or slot.far):
        objection = "Every way is blocked." if run else moves.immobile(menu.figure)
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
        yield menu.offer("shut", "Shut door", "door", choice=door)
    elif state == "barred":
        yield menu.offer("open", "Open door", "door", "Lifts the bar", door)
    elif state == "shut":
        yield menu.offer("open", "Open door", "door", choice=door)
        yield menu.offer("bar", "Bar door", "bar", "Slows them down", door)


def _searching(menu: Menu) -> Iterator[Offer]:
    for cache in kit.caches_at(menu.world, menu.figure):
        label = "Search" if cache.stash else "Pick up"
        rolls = [f"{each.target} or less" for each in kit.checks(menu.world, menu.figure, cache)]
        hint = ", ".join([capital(cache.name), *rolls])
        offer = menu.offer("search", label, "search", hint, str(cache.id))
        yield replace(offer, at=menu.world.board.grid.centres[cache.cell])


def _kit(menu: Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    gun = world.in_hand(figure)
    if (weapon := world.rules.weapons[gun.name]).rounds:
        hint = counted(figure.gear.spares, "spare")
        if weapon.reload_rounds > 1:
            done = figure.progress if figure.task == "reload" else 0
            hint = f"Round {done + 1} of {weapon.reload_rounds}"
        offer = menu.offer("reload", "Reload", "reload", hint)
        yield replace(offer, minor=gun.loaded == weapon.rounds)
    if put_away := dict.fromkeys(each.name for each in figure.gear.weapons[1:]):
        slot = ChoiceSlot([Choice(name, name.capitalize()) for name in put_away])
        yield Offer(menu.action("draw"), "Get out", "swap", "Another weapon", (slot,))
    if things := kit.belongings(figure.gear):
        slot = ChoiceSlot([Choice(thing, thing.capitalize()) for thing in things])
        give = menu.action("give", things[0])
        for offer in menu.offer_on(world.neighbours(figure), give, "Give", "give"):
            yield replace(offer, slots=(slot, *offer.slots), minor=True)


def _healing(menu: Menu) -> Iterator[Offer]:
    """With a patient at hand who can't be treated, the offer says why."""
    neighbours, heal = menu.world.neighbours(menu.figure), menu.action("heal")
    patients = [each for each in neighbours if each.injuries and not menu.is_foe(each)]
    if healing := list(menu.offer_on(patients, heal, "Heal", "heal", "Once a day")):
        yield from healing
    elif patients:
        action = replace(heal, figures=(patients[0].id,))
        yield Offer(action, "Heal", "heal", objection=menu.objection(action), minor=True)


def _care(menu: Menu) -> Iterator[Offer]:
    figure = menu.figure
    near = [figure, *menu.world.neighbours(figure)]
    yield from menu.offer_on(near, menu.action("put out"), "Put out", "extinguish", "The fire")
    yield from menu.offer_on(near, menu.action("help up"), "Help up", "help", "Saves their turn")
    for medicine, hint in _MEDICINES.items():
        if medicine in figure.gear.items:
            dose = menu.action("dose", medicine)
            for offer in menu.offer_on(near, dose, f"Use {medicine}", "pill", hint):
                yield replace(offer, minor=True)
    examine = menu.offer("examine", "Check for bites", "examine", "In private")
    yield replace(examine, minor=not figure.injuries)
