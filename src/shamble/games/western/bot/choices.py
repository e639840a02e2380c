"""The best use of a turn's action from a given square."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeAlias

from shamble.games.western.bot.outlook import Outlook, course_for, wants
from shamble.games.western.dynamite import blast_dice, blasts, share_dice
from shamble.games.western.odds import (
    GOOD_ENOUGH,
    best_volley,
    bullets_to_fire,
    kill_chance,
    share_taken,
)
from shamble.games.western.race import earns_free_shot, loaded_chance, untimed_seated, urgh_odds
from shamble.games.western.rules import D6, DYNAMITE, Rules
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World
from shamble.kit import Action
from shamble.kit.attacks import Attempt, Engagement, by_identity
from shamble.kit.engine import ENEMIES, way_through
from shamble.kit.grid import UNREACHABLE, Board, door_ahead

# A quick hand does better to wait, and race for a free shot.
_LOADED_GUN, _FOR_A_QUICK_HAND = 1.5, 0.7
# A shot that doesn't kill mostly cripples.
_CRIPPLING = 1.25
_WEAPON, _OPEN_DOOR = 2.5, 2.0
_STICK, _URGH = 1.8, 0.3
_TARGETS_WEIGHED = 3

# An action's value, the action, and any gun that must be in hand for it.
Idea: TypeAlias = tuple[float, Action, Carried | None]


class Load(NamedTuple):
    """A reload of so many bullets."""

    bullets: int
    chance: float
    gain: float
    free_shot: float
    """The effect of the free shot that it would earn."""

    def value(self, prize: float, urgh: float) -> float:
        """Given what the best target is worth, and what losing the race would cost."""
        prospect = self.chance * self.free_shot * prize
        gain = self.gain / 4 + prospect if prospect else self.gain
        return gain - (1 - self.chance) * urgh


class Gunnery(NamedTuple):
    range: int
    bullets: int
    """How many to fire."""
    effect: float
    best_load: Callable[[float, float], tuple[float, int]] | None
    """From a prize and the cost of URGH to a value and its bullets. None if it can't reload."""


def _gunnery(world: World, figure: Figure, gun: Carried) -> Gunnery:
    known, key = _worked_out(world.rules), (gun.name, gun.loaded, figure.body.arms, figure.acted)
    if (uses := known.get(key)) is None:
        bullets = bullets_to_fire(world, figure, gun)
        effect = _effect(world, figure, gun, bullets)
        loads = () if figure.acted else tuple(_loads(world, figure, gun))
        best_load = lru_cache(256)(partial(_best_load, loads)) if loads else None
        uses = known[key] = Gunnery(world.gun(gun).range, bullets, effect, best_load)
    return uses


@by_identity
def _worked_out(rules: Rules) -> dict[tuple[str, int, bool, bool], Gunnery]:
    return {}


def _best_load(loads: tuple[Load, ...], prize: float, urgh: float) -> tuple[float, int]:
    best = max(loads, key=lambda load: load.value(prize, urgh))
    return best.value(prize, urgh), best.bullets


def _effect(world: World, figure: Figure, gun: Carried, bullets: int) -> float:
    return min(1, _CRIPPLING * kill_chance(world, figure, gun, bullets)) if bullets else 0


def _loads(world: World, figure: Figure, gun: Carried) -> Iterator[Load]:
    rules, room = world.rules, world.gun(gun).holds - gun.loaded
    effects = [_effect(world, figure, gun, gun.loaded + more) for more in range(room + 1)]
    race = [
        (untimed_seated(rules, room, n), float(p)) for n, p in urgh_odds(rules.gm_sides).items()
    ]
    quick = 2 * loaded_chance(rules, rules.free_shot_from) > 1
    worth = _FOR_A_QUICK_HAND if quick else _LOADED_GUN
    for bullets in range(1, room + 1):
        chance = sum(p for seated, p in race if seated >= bullets)
        gain = sum(p * effects[min(seated, bullets)] for seated, p in race) - effects[0]
        free_shot = effects[bullets] if earns_free_shot(world, gun, bullets) else 0
        yield Load(bullets, chance, worth * gain, free_shot)


class Choices:
    __slots__ = ("_guns", "figure", "outlook", "world")

    def __init__(self, outlook: Outlook) -> None:
        world, figure = outlook.world, outlook.figure
        self.outlook, self.world, self.figure = outlook, world, figure
        guns = figure.guns[:1] if figure.free_shot else figure.guns
        self._guns = [(gun, _gunnery(world, figure, gun)) for gun in guns]

    def best(self, cell: int) -> Idea | None:
        """The best action from a square, if any does good. In a tie, the gun in hand is used."""
        best = self._gunplay(cell)
        if not self.figure.acted:
            throw = self._throw(cell) if self.figure.dynamite else None
            for idea in (throw, self._chore(cell)):
                if idea and idea[0] > (best[0] if best else 0):
                    best = idea
        return best

    def vantages(self) -> list[int]:
        """For each thing that there might be to do, a mask of the squares to do it from."""
        in_range, shut, outlook = self.world.board.in_range, self.world.shut, self.outlook
        masks = []
        if outlook.foes:
            covered = 0
            for _, _, place, _ in outlook.foes:
                covered |= in_range(place, outlook.range, shut)
            masks.append(covered)
            _, _, dearest, _ = outlook.foes[0]
            for _, uses in self._guns:
                masks.append(in_range(dearest, uses.range, shut))
        for loot in outlook.wanted:
            if outlook.steps[loot.cell] <= self.world.rules.move + 1:
                masks.append(in_range(loot.cell, 1, shut))
        if shut:
            masks.append(_doorways(self.world.board, shut))
        return masks

    def _gunplay(self, cell: int) -> Idea | None:
        world, figure = self.world, self.figure
        best: Idea | None = None
        most, urgh = 0.0, None
        for gun, (squares, bullets, effect, best_load) in self._guns:
            covered, prize = world.board.in_range(cell, squares, world.shut), 0.0
            for value, _, place, _ in self.outlook.foes:
                if covered >> place & 1:
                    prize = value
                    if not world.book.plain and (true := self._true_shot(gun, cell, covered)):
                        value, place, bullets = true
                    else:
                        value *= effect
                    if value > most:
                        shot = Action(
                            figure.id, "shoot", figures=(world.at[place].id,), number=bullets
                        )
                        most, best = value, (value, shot, gun)
                    break
            if best_load:
                urgh = self._urgh(cell) if urgh is None else urgh
                value, bullets = best_load(prize, urgh)
                if value > most:
                    most, best = value, (value, Action(figure.id, "reload", number=bullets), gun)
        return best

    def _true_shot(self, gun: Carried, cell: int, covered: int) -> tuple[float, int, int] | None:
        """Its value, its target's square and its bullets, if inventions change the odds."""
        world, figure, best = self.world, self.figure, (0.0, cell, 0)
        foes = [each for each in self.outlook.foes if covered >> each[2] & 1][:_TARGETS_WEIGHED]
        if not (gun.loaded and world.can_attack(figure)):
            return best
        bare = (
            Engagement(target=world.at[place], weapon=gun.name, **self._from(cell, place))
            for _, _, place, _ in foes
        )
        shots = [world.book.adjusted(shot, world.moment()) for shot in bare]
        if not any(shot.is_altered for shot in shots):
            return None
        for (prize, _, place, _), shot in zip(foes, shots, strict=True):
            if _CRIPPLING * GOOD_ENOUGH * prize <= best[0]:
                break
            bullets, taken = best_volley(world, shot, gun.loaded)
            if (value := min(1, _CRIPPLING * taken) * prize) > best[0]:
                best = value, place, bullets
        return best

    def _from(self, cell: int, place: int) -> dict[str, Any]:
        """The facts of an attack that it would make from a square."""
        figure, away = self.figure, self.world.grid.distance(cell, place)
        return {"attacker": figure, "range": away, "moved": figure.moved or cell != figure.cell}

    def _urgh(self, cell: int) -> float:
        """What it would cost to lose a race to reload."""
        steps, nearest, cost = self.world.board.field(cell), UNREACHABLE, 0.0
        for _, _, place, menace in self.outlook.foes:
            if (away := steps[place]) <= nearest:
                threat = _URGH + menace.threats[away] if away < menace.reach else _URGH
                nearest, cost = away, cost + threat if away == nearest else threat
        return cost

    def _throw(self, cell: int) -> Idea | None:
        """At the greatest prizes that one blast can catch, sparing every friend."""
        if not (self.outlook.foes and self.world.can_attack(self.figure)):
            return None
        world, rules, in_range = self.world, self.world.rules, self.world.board.in_range
        spread, shut = rules.dynamite_blast, world.shut
        # Sight is symmetric, so the blasts that catch a square are centred on those it would catch.
        centres = in_range(cell, rules.dynamite_range, shut) & ~in_range(cell, spread, shut)
        for each in world.living:
            friend = each is not self.figure and each.side not in ENEMIES["party"]
            if friend and world.seen(each):
                centres &= ~in_range(each.cell, spread, shut)
        catches, one, two = [], 0, 0
        for prize, _, place, _ in self.outlook.foes:
            if catch := centres & in_range(place, spread, shut):
                catches.append((prize, catch, place))
                one, two = one | catch, two | one & catch
        if not (centres := two or one):
            return None
        caught = []
        for prize, catch, place in catches:
            if centres & catch:
                centres &= catch
                caught.append((prize, world.at[place]))
        centre = centres.bit_length() - 1
        if world.book.plain or (value := self._true_blast(cell, centre, caught)) is None:
            heads = rules.dynamite_dice * max(0, 7 - rules.head_from) / 6
            value = min(1, _CRIPPLING * heads / len(caught)) * sum(prize for prize, _ in caught)
        return value - _STICK, Action(self.figure.id, "throw", place=centre), None

    def _true_blast(
        self, cell: int, centre: int, caught: list[tuple[float, Figure]]
    ) -> float | None:
        """Its value, if inventions change the odds."""
        world, value = self.world, 0.0
        bare = Attempt[Figure](weapon=DYNAMITE, manner="throw", **self._from(cell, centre))
        throw = world.book.adjusted(bare, world.moment())
        hits = [world.catching(throw, foe) for _, foe in caught]
        if not any(each.is_altered for each in (throw, *hits)):
            return None
        dealt = round(blast_dice(world.rules, throw) / len(caught))
        for (prize, foe), hit in zip(caught, hits, strict=True):
            dice = share_dice(throw, hit, dealt) * blasts(throw)
            taken = share_taken(world.hits, D6, dice, foe.as_victim(world.rules))
            value += min(1, _CRIPPLING * taken) * prize
        return value

    def _chore(self, cell: int) -> Idea | None:
        world, outlook = self.world, self.outlook
        for loot in world.loot_at(cell) if outlook.wanted else ():
            if wants(world, self.figure, loot):
                return _WEAPON, Action(self.figure.id, "take", str(loot.id)), None
        if world.board.doorways[cell]:
            way, enough, _ = course_for(outlook)
            door = door_ahead(world.board, way, cell, world.shut)
            if door is not None and way[cell] > enough:
                opening = way_through(world, self.figure, door)
                return (_OPEN_DOOR, opening, None) if opening else None
        return None


@lru_cache(256)
def _doorways(board: Board, shut: int) -> int:
    """The squares beside a shut door, as a mask."""
    doorways = enumerate(board.doorways)
    return sum({1 << cell for cell, steps in doorways for _, door in steps if shut >> door & 1})
