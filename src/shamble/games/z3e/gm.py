"""What is this game's own in the GM's tools, and in a character who is kept for the next game."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from shamble.games.z3e.characters import pick_name, score
from shamble.games.z3e.infection import cure, pass_hours
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS, SURVIVOR, ZOMBIE
from shamble.games.z3e.scenario import SPARE, item_name
from shamble.games.z3e.sheets import inventory
from shamble.games.z3e.state import Cache, Carried, Figure, Gear, State
from shamble.games.z3e.world import DAY, World
from shamble.kit import Choice, IllegalMoveError, Referee, look_up
from shamble.kit.engine import Field, Levers, commas
from shamble.kit.reading import LAST_DAY, InputError, plain, shown
from shamble.kit.showing import counted

_USUAL_HOURS = 7
_GEAR = "Gear and skills"


class Z3eLevers(Levers[World, Figure, int]):
    keeps_time = True

    def zombie_kinds(self) -> list[str]:
        return [name for name, kind in self.world.rules.kinds.items() if not kind.living]

    def foe_kinds(self) -> list[Choice]:
        names = sorted(self.world.rules.kinds, key=lambda name: (name != ZOMBIE, name == SURVIVOR))
        return [Choice(n, "Hostile survivor" if n == SURVIVOR else n.capitalize()) for n in names]

    def people(self) -> list[Choice]:
        """A hostile is one of the game's own kinds."""
        return [each for each in super().people() if each.value != "hostile"]

    def fields(self, figure: Figure) -> Iterator[Field]:
        def set_down(down: bool) -> None:
            figure.down = "staggered" if down else ""

        def set_hunting(hunting: bool) -> None:
            figure.prey, figure.sense = None, "drawn"
            figure.lure = self.world.nearest_of_party(figure.cell) if hunting else None

        yield Field("down", "Loses the next turn", bool(figure.down), set_down)
        yield from super().fields(figure)
        if figure.living:
            for fields in (_infection, _weapons, _sheet):
                yield from fields(self.world, figure)
        else:
            yield Field("hunting", "On the hunt", figure.lure is not None, set_hunting, secret=True)

    def gear(self, figure: Figure) -> list[Choice]:
        return self.loot() if figure.living else []

    def loot(self) -> list[Choice]:
        return self.choices(self.world.scenario.loot_names())

    def give(self, figure: Figure, thing: str) -> None:
        self._stow(figure.gear, thing)

    def leave(self, thing: str, place: int) -> None:
        world = self.world
        number = len(world.scenario.stashes) + world.new_id(place)
        world.state.caches.append(cache := Cache(number, place, f"the {thing}", Gear()))
        self._stow(cache.gear, thing)

    def _stow(self, gear: Gear, thing: str) -> None:
        if thing in self.world.rules.weapons:
            gear.weapons.append(Carried.issued(thing, self.world.rules))
        elif thing == SPARE:
            gear.spares += 1
        else:
            gear.items.append(thing)

    def pass_hours(self, hours: int, referee: Referee) -> None:
        pass_hours(self.world, hours, "", referee)

    def curable(self, figure: Figure) -> bool:
        return figure.living

    def cure(self, figure: Figure) -> None:
        cure(self.world, figure)

    def settle(self, referee: Referee) -> None:
        """A long action waits for the figure's turn to come."""

    def foes_turn(self) -> bool:
        world = self.world
        return not any(world.yet_to_act(each) and each.able for each in world.party())

    def foes_due(self) -> list[Figure]:
        world = self.world
        waiting = filter(world.yet_to_act, world.foes()) if self.foes_turn() else ()
        return [foe for foe in waiting if foe.able and not world.helpless(foe)]

    @contextmanager
    def withholding(self, figure: Figure) -> Iterator[None]:
        points, owed = figure.points, figure.owed
        try:
            figure.points, figure.owed = 0, []
            yield
        finally:
            figure.points, figure.owed = points, owed

    def summary(self, figure: Figure) -> str:
        notes = [*map(pick_name, figure.specialisations), *inventory(figure.gear)]
        if figure.injuries:
            notes.append(counted(figure.injuries, "injury"))
        return ", ".join(notes)

    def adapt(self, veteran: Figure, seated: Figure, then: State) -> None:
        """Weapons that this table's rules lack stay behind, and so does any copy of the prize."""
        world, gear, prize = self.world, veteran.gear, self.world.scenario.goal.prize
        gear.weapons = [each for each in gear.weapons if each.name in world.rules.weapons]
        gear.items = [item for item in gear.items if item != prize]
        gear.items += [item for item in seated.gear.items if item == prize]
        shift = world.state.hour - then.hour
        veteran.bites = [hour + shift for hour in veteran.bites]
        if veteran.dies_at is not None:
            veteran.dies_at += shift

    def has_joined(self, friend: Figure) -> bool:
        return friend.following or self.world.seen(friend)

    def calendar(self) -> dict[str, Any]:
        """A game with contacts shows its deck's day and time in place of the clock."""
        day = min(self.world.state.hour // DAY + 1, LAST_DAY)
        return super().calendar() or {"day": day, "time": self.world.time_of_day()}

    def carry_world(self, earlier: World) -> None:
        day = earlier.levers.calendar()["day"]
        self.world.state.hour = (day - 1) * DAY + earlier.state.hour % DAY


def _infection(world: World, figure: Figure) -> Iterator[Field]:
    def set_hours(left: int) -> None:
        figure.dies_at = world.state.hour + left

    def set_infected(infected: bool) -> None:
        if infected:
            set_hours(_USUAL_HOURS)
        else:
            cure(world, figure, openly=False)

    yield Field("infected", "Infected", figure.dies_at is not None, set_infected, secret=True)
    if figure.dies_at is not None:
        hours = figure.dies_at - world.state.hour
        yield Field("hours", "Hours to live", hours, set_hours, least=1, most=999, secret=True)


def _weapons(world: World, figure: Figure) -> Iterator[Field]:
    gear, weapons, held = figure.gear, world.rules.weapons, world.in_hand(figure)
    issued = partial(Carried.issued, rules=world.rules)

    def set_put_away(text: str) -> None:
        """Those that it has already keep what is in them."""
        known = [name for name in weapons if name != BARE_HANDS]
        names = [look_up(each, known, "weapon") for each in commas(text, "A weapon")]
        had, gear.weapons[1:] = gear.weapons[1:], []
        for name in names:
            own = next((n for n, carried in enumerate(had) if carried.name == name), None)
            gear.weapons.append(issued(name) if own is None else had.pop(own))

    def set_in_hand(name: str) -> None:
        if name == BARE_HANDS and gear.weapons[1:]:
            waiting = gear.weapons[1].name
            raise IllegalMoveError(f"The {waiting} would come to hand. Clear what is put away too.")
        gear.weapons[:1] = [] if name == BARE_HANDS else [issued(name)]

    private = partial(Field, group=_GEAR, private=True)
    if gear.weapons:
        others = ", ".join(each.name for each in gear.weapons[1:])
        yield private("put_away", "Put away, with commas", others, set_put_away)
    yield Field("weapon", "In hand", held.name, set_in_hand, choices=weapons, group=_GEAR)
    if gear.weapons and (rounds := weapons[held.name].rounds):
        yield Field.of(held, "loaded", "Rounds loaded", most=rounds, group=_GEAR, private=True)


def _sheet(world: World, figure: Figure) -> Iterator[Field]:
    def set_items(text: str) -> None:
        figure.gear.items = list(map(item_name, commas(text, "An item")))

    def set_skills(text: str) -> None:
        skills = dict.fromkeys(map(plain, commas(text, "A skill")))
        figure.picks = [each for each in skills if each and each not in figure.granted]

    def set_score(name: str, value: int) -> None:
        figure.rolled[name] = figure.rolled.get(name, 0) + value - score(world.rules, figure, name)

    private = partial(Field, group=_GEAR, private=True)
    yield private("items", "Items, with commas", ", ".join(figure.gear.items), set_items)
    yield private("picks", "Skills, with commas", ", ".join(figure.picks), set_skills)
    attribute = partial(private, group="Attributes", least=-1, most=9)
    for name in ATTRIBUTES:
        present = score(world.rules, figure, name)
        yield attribute(name, name.upper(), present, partial(set_score, name))


def refit(world: World) -> None:
    """Follow a change of house rules. Raises `InputError` if they have lost something in play."""
    rules, state = world.rules, world.state
    named_at_the_end = (each.figure for each in state.departed if each.figure.side != "hostile")
    everyone = [*state.figures.values(), *named_at_the_end]
    for figure in everyone:
        kind = rules.kinds.get(figure.kind)
        if kind is None or kind.living == (figure.side == "zombie"):
            problem = f"{shown(figure.kind)} is in play, so it must stay, living or dead as it is"
            raise InputError(problem, ("rules", "kinds"))
    for gear in [each.gear for each in everyone] + [each.gear for each in state.caches]:
        for carried in gear.weapons:
            if carried.name not in rules.weapons:
                problem = f"{shown(carried.name)} is in play, so it must stay"
                raise InputError(problem, ("rules", "weapons"))
            rounds = rules.weapons[carried.name].rounds
            carried.loaded = rounds if carried.limitless else min(carried.loaded, rounds)
            carried.limitless = not rounds
