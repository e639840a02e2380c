"""What a GM can edit."""

from collections.abc import Callable, Iterator
from functools import partial

from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_NAME
from shamble.core.names import look_up, plain
from shamble.core.verbs import typed
from shamble.engine.gm.forms import Field, attribute, field
from shamble.engine.gm.stock import busy_field
from shamble.games.z3e.characters import score
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS
from shamble.games.z3e.scenario import item_name
from shamble.games.z3e.state import Carried, Figure
from shamble.games.z3e.verbs.care import cure
from shamble.games.z3e.world import World

_USUAL_HOURS = 7


def figure_fields(world: World, figure: Figure) -> list[Field]:
    def set_down(down: bool) -> None:
        figure.down = "staggered" if down else ""

    living, stranger = figure.side != "zombie", figure.side not in ("party", "friend")
    fields = [
        attribute(figure, "name", "Name", least=int(living), most=LONGEST_NAME),
        attribute(figure, "injuries", "Injuries", most=99),
        field("down", "Loses the next turn", bool(figure.down), set_down),
        attribute(figure, "winded", "Must get ready"),
        attribute(figure, "burning", "Burning"),
    ]
    if world.rules.armour:
        fields.append(attribute(figure, "armour", "Armour", most=6, secret=stranger))
    if not living:
        hunt = partial(_set_hunting, world, figure)
        return [
            *fields,
            field("hunting", "On the hunt", figure.lure is not None, hunt, secret=True),
        ]
    if figure.task:
        fields.append(busy_field(figure))
    return [*fields, *_infection(world, figure), *_sheet(world, figure, stranger)]


def _set_hunting(world: World, zombie: Figure, hunting: bool) -> None:
    zombie.prey, zombie.sense = None, "drawn"
    zombie.lure = world.nearest_of_party(zombie.cell) if hunting else None


def _infection(world: World, figure: Figure) -> Iterator[Field]:
    now = world.state.hour

    def set_hours(left: int) -> None:
        figure.dies_at = now + left

    def set_infected(infected: bool) -> None:
        if infected:
            set_hours(_USUAL_HOURS)
        else:
            cure(world, figure, openly=False)

    yield field("infected", "Infected", figure.dies_at is not None, set_infected, secret=True)
    if figure.dies_at is not None:
        hours = figure.dies_at - now
        yield field("hours", "Hours to live", hours, set_hours, least=1, most=999, secret=True)


def _weapons(world: World, figure: Figure, stranger: bool) -> Iterator[Field]:
    gear, weapons = figure.gear, world.rules.weapons

    def issued(name: str) -> Carried:
        return Carried(name, weapons[name].rounds)

    def set_put_away(text: str) -> None:
        """Those that it has already keep what is in them."""
        known = [name for name in weapons if name != BARE_HANDS]
        names = [look_up(each, known, "weapon") for each in _listed(text, "A weapon")]
        had, gear.weapons[1:] = gear.weapons[1:], []
        for name in names:
            own = next((n for n, carried in enumerate(had) if carried.name == name), None)
            gear.weapons.append(issued(name) if own is None else had.pop(own))

    def set_in_hand(name: str) -> None:
        if name == BARE_HANDS and gear.weapons[1:]:
            waiting = gear.weapons[1].name
            raise IllegalMoveError(f"The {waiting} would come to hand. Clear what is put away too.")
        gear.weapons[:1] = [] if name == BARE_HANDS else [issued(name)]

    held = world.in_hand(figure)
    if gear.weapons:
        others = ", ".join(each.name for each in gear.weapons[1:])
        yield field("put_away", "Put away, with commas", others, set_put_away, secret=stranger)
    yield field("weapon", "In hand", held.name, set_in_hand, choices=weapons)
    if gear.weapons and (rounds := weapons[held.name].rounds):
        yield attribute(held, "loaded", "Rounds loaded", most=rounds, secret=stranger)


def _sheet(world: World, figure: Figure, stranger: bool) -> Iterator[Field]:
    """The party can't read a stranger's sheet, so it hears of no change to one."""
    gear = figure.gear

    def set_skills(text: str) -> None:
        skills = dict.fromkeys(map(plain, _listed(text, "A skill")))
        figure.picks = [each for each in skills if each and each not in figure.granted]

    def set_items(text: str) -> None:
        gear.items = list(map(item_name, _listed(text, "An item")))

    yield from _weapons(world, figure, stranger)
    yield attribute(gear, "spares", "Spare reloads", most=99, secret=stranger)
    yield field("items", "Items, with commas", ", ".join(gear.items), set_items, secret=stranger)
    yield attribute(figure, "points", "Skill points", most=20, secret=stranger)
    yield field(
        "picks", "Skills, with commas", ", ".join(figure.picks), set_skills, secret=stranger
    )
    for each in ATTRIBUTES:
        present, change = score(world.rules, figure, each), _scoring(world, figure, each)
        yield field(each, each.upper(), present, change, least=-1, most=9, secret=stranger)


def _listed(text: str, what: str) -> list[str]:
    return [typed(each, what, LONGEST_NAME) for each in text.split(",") if each.strip()]


def _scoring(world: World, figure: Figure, name: str) -> Callable[[int], None]:
    def change(value: int) -> None:
        figure.rolled[name] = figure.rolled.get(name, 0) + value - score(world.rules, figure, name)

    return change
