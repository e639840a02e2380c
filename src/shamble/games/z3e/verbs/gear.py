"""Reloading, getting things out, handing them over, and searching."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.games.z3e.events import Found
from shamble.games.z3e.scenario import SPARE
from shamble.games.z3e.state import Cache, Figure, Gear
from shamble.games.z3e.verbs.common import Menu, out_of_reach, work
from shamble.games.z3e.world import ALLIES, World
from shamble.kit import Action, Choice, ChoiceSlot, IllegalMoveError, Offer, Plan, Preview, Referee
from shamble.kit.engine import Check, Did, Test, number, objections
from shamble.kit.showing import capital, counted


def reload(world: World, figure: Figure, action: Action) -> Plan:
    gun = world.in_hand(figure)
    weapon = world.rules.weapons[gun.name]

    def resolve(referee: Referee) -> None:
        if work(figure, weapon.reload_rounds, "reloading", referee):
            figure.gear.spares = max(0, figure.gear.spares - 1)
            gun.loaded = weapon.rounds
            referee.tell(Did(figure, "{who} reloads the {thing}.", thing=gun.name))
            world.note("reload", figure, gun.name)

    reasons = objections(
        (not weapon.rounds, f"{figure.name} isn't holding a gun."),
        (gun.loaded >= weapon.rounds, f"The {gun.name} is fully loaded."),
        (not figure.gear.spares, f"{figure.name} has no spare ammunition."),
    )
    return Plan(resolve, reasons, waivable=gun.loaded < weapon.rounds)


def draw(world: World, figure: Figure, action: Action) -> Plan:
    """Get out a weapon. The rest of a kind come with it, so grenades follow one another."""
    weapons = figure.gear.weapons
    if all(each.name != action.choice for each in weapons[1:]):
        raise IllegalMoveError(f"{figure.name} has no such weapon put away.")

    def resolve(referee: Referee) -> None:
        weapons.sort(key=lambda each: (each.name != action.choice, -each.loaded))
        referee.tell(Did(figure, "{who} gets out the {thing}.", thing=action.choice))

    return Plan(resolve, [])


def give(world: World, figure: Figure, action: Action) -> Plan:
    other, thing, gear = world.only_target(figure, action), action.choice, figure.gear
    if thing not in belongings(gear):
        raise IllegalMoveError(f"{figure.name} has no such thing.")

    def resolve(referee: Referee) -> None:
        if places := [place for place, each in enumerate(gear.weapons) if each.name == thing]:
            other.gear.weapons.append(gear.weapons.pop(places[-1]))
        elif thing in gear.items:
            gear.items.remove(thing)
            other.gear.items.append(thing)
        else:
            gear.spares -= 1
            other.gear.spares += 1
        referee.tell(Did(figure, "{who} hands {other} the {thing}.", other, thing))

    taker = other is not figure and other.side in ALLIES[figure.side] and other.side != "bystander"
    reasons = objections((not taker, "Choose a comrade."), out_of_reach(world, figure, other))
    preview = partial(Preview, f"Give the {thing} to {other.name or 'it'}")
    return Plan(resolve, reasons, preview, waivable=other is not figure and other.side != "zombie")


def belongings(gear: Gear) -> list[str]:
    things = [*(each.name for each in gear.weapons), *gear.items]
    if gear.spares:
        things.append(SPARE)
    return list(dict.fromkeys(things))


def search(world: World, figure: Figure, action: Action) -> Plan:
    wanted = number(action, "thing to search")
    cache = next((each for each in caches_at(world, figure) if each.id == wanted), None)
    if cache is None:
        raise IllegalMoveError(f"There is no such thing next to {figure.name}.")
    stash = cache.stash

    def resolve(referee: Referee) -> None:
        if stash and not work(figure, stash.rounds, f"busy with {cache.name}", referee):
            return
        world.note("search", figure)
        if not all(each.roll(referee) for each in checks(world, figure, cache, action.modifier)):
            referee.tell(Did(figure, "{who} gets nowhere with {thing}.", thing=cache.name))
            return
        world.state.caches.remove(cache)
        figure.gear.weapons += cache.gear.weapons
        figure.gear.items += cache.gear.items
        figure.gear.spares += cache.gear.spares
        world.note_find()
        referee.tell(Found(figure, cache))

    skill = stash.skill if stash else ""
    lacking = skill and not figure.skilled(skill)
    reasons = objections((lacking, world.checks.lacking(skill)))
    return Plan(resolve, reasons, waivable=True)


def caches_at(world: World, figure: Figure) -> list[Cache]:
    return [cache for cache in world.state.caches if world.touches(figure, cache.cell)]


def checks(world: World, figure: Figure, cache: Cache, modifier: int = 0) -> list[Check]:
    """The rolls that a cache calls for. A task that isn't difficult calls for none."""
    stash, tests = cache.stash, []
    if stash and stash.attribute:
        tests.append(Test(stash.attribute, "normal", modifier, can_be_hopeless=True))
    if stash and stash.difficult:
        # Without its skill, it is a matter of luck, at the same odds.
        skill = stash.skill if figure.skilled(stash.skill) else ""
        tests.append(Test(skill, "hard" if skill else "normal", modifier, can_be_hopeless=True))
    return [world.checks.check(figure, each) for each in tests]


def offers(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    for cache in caches_at(world, figure):
        label = "Search" if cache.stash else "Pick up"
        rolls = [each.odds for each in checks(world, figure, cache)]
        hint = ", ".join([capital(cache.name), *rolls])
        offer = menu.offer("search", label, "search", hint, str(cache.id))
        yield replace(offer, at=world.board.grid.centres[cache.cell])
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
        yield Offer(menu.action("draw"), "Swap", "swap", "Another weapon", (slot,))
    if things := belongings(figure.gear):
        slot = ChoiceSlot([Choice(thing, thing.capitalize()) for thing in things])
        give = menu.action("give", things[0])
        for offer in menu.offer_on(neighbours, give, "Give", "give"):
            yield replace(offer, slots=(slot, *offer.slots), minor=True)
