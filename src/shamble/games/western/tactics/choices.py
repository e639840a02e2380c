"""The best use of a turn's action from a given square."""

from functools import lru_cache
from typing import TypeAlias

from shamble.board.board import UNREACHABLE, Board
from shamble.board.paths import door_ahead
from shamble.core.actions import Action
from shamble.engine.attacks import Attempt, Engagement
from shamble.engine.others import ENEMIES
from shamble.games.western.dynamite import blast_dice, share_dice
from shamble.games.western.odds import share_taken
from shamble.games.western.previews import GOOD_ENOUGH, best_volley
from shamble.games.western.rules import D6, DYNAMITE
from shamble.games.western.state import Carried, Figure
from shamble.games.western.tactics.course import course_for
from shamble.games.western.tactics.gunnery import CRIPPLING, gunnery
from shamble.games.western.tactics.outlook import Foe, Outlook, foes_on, wants
from shamble.games.western.world import World

# Values, in dice of harm to the party.
_WEAPON, _OPEN_DOOR = 2.5, 2.0
_STICK, _URGH = 1.8, 0.3
_TARGETS_WEIGHED = 3

# An action's value, the action, and any gun that must be in hand for it.
Idea: TypeAlias = tuple[float, Action, Carried | None]


def free_shot(world: World, figure: Figure) -> Action | None:
    """At the greatest prize in range."""
    squares, bullets, effect, _ = gunnery(world, figure, figure.guns[0])
    foes = foes_on(world, figure, world.board.in_range(figure.cell, squares, world.shut))
    if not world.book.plain:
        idea = _true_shot(world, figure, figure.guns[0], figure.cell, foes)
        return idea[1] if idea else None
    return _shot(world, figure, foes[0][2], bullets) if foes and effect else None


def _true_shot(
    world: World, figure: Figure, gun: Carried, cell: int, foes: list[Foe]
) -> Idea | None:
    """Under inventions the odds differ from foe to foe, and from square to square."""
    best: Idea | None = None
    most, moved = 0.0, figure.moved or cell != figure.cell
    for prize, _, place, _ in foes[:_TARGETS_WEIGHED] if world.can_attack(figure) else ():
        if CRIPPLING * GOOD_ENOUGH * prize <= most or not gun.loaded:
            break
        away, target = world.grid.distance(cell, place), world.at[place]
        bare = Engagement(attacker=figure, target=target, weapon=gun.name, range=away, moved=moved)
        bullets, taken = best_volley(world, world.book.adjusted(bare, world.moment()), gun.loaded)
        if (value := min(1, CRIPPLING * taken) * prize) > most:
            most, best = value, (value, _shot(world, figure, place, bullets), gun)
    return best


def _shot(world: World, figure: Figure, place: int, bullets: int) -> Action:
    return Action(figure.id, "shoot", figures=(world.at[place].id,), number=bullets)


class Choices:
    __slots__ = ("_guns", "figure", "outlook", "world")

    def __init__(self, outlook: Outlook) -> None:
        world, figure = outlook.world, outlook.figure
        self.outlook, self.world, self.figure = outlook, world, figure
        guns = figure.guns[:1] if figure.free_shot else figure.guns
        self._guns = [(gun, gunnery(world, figure, gun)) for gun in guns]

    def best(self, cell: int) -> Idea | None:
        """The best action from a square, if any does good. In a tie, the gun in hand is used."""
        best = self._gunplay(cell)
        if not self.figure.acted:
            for idea in (self._throw(cell), self._chore(cell)):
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
                    if not world.book.plain:
                        foes = [each for each in self.outlook.foes if covered >> each[2] & 1]
                        if (idea := _true_shot(world, figure, gun, cell, foes)) and idea[0] > most:
                            most, best = idea[0], idea
                    elif effect * prize > most:
                        most = effect * prize
                        best = most, _shot(world, figure, place, bullets), gun
                    break
            if best_load:
                urgh = self._urgh(cell) if urgh is None else urgh
                value, bullets = best_load(prize, urgh)
                if value > most:
                    most, best = value, (value, Action(figure.id, "reload", number=bullets), gun)
        return best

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
        if not (self.figure.dynamite and self.outlook.foes and self.world.can_attack(self.figure)):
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
        if world.book.plain:
            heads = rules.dynamite_dice * max(0, 7 - rules.head_from) / 6
            value = min(1, CRIPPLING * heads / len(caught)) * sum(prize for prize, _ in caught)
        else:
            value = self._true_blast(cell, centre, caught)
        return value - _STICK, Action(self.figure.id, "throw", place=centre), None

    def _true_blast(self, cell: int, centre: int, caught: list[tuple[float, Figure]]) -> float:
        world, figure, value = self.world, self.figure, 0.0
        away, moved = world.grid.distance(cell, centre), figure.moved or cell != figure.cell
        bare = Attempt(attacker=figure, weapon=DYNAMITE, manner="throw", range=away, moved=moved)
        throw = world.book.adjusted(bare, world.moment())
        dealt = round(blast_dice(world.rules, throw) / len(caught))
        for prize, foe in caught:
            dice = share_dice(throw, world.catching(throw, foe), dealt) * throw.times
            taken = share_taken(world.hits, D6, dice, foe.as_victim(world.rules))
            value += min(1, CRIPPLING * taken) * prize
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
                return _OPEN_DOOR, Action(self.figure.id, "open", str(door)), None
        return None


@lru_cache(256)
def _doorways(board: Board, shut: int) -> int:
    """The squares beside a shut door, as a mask."""
    doorways = enumerate(board.doorways)
    return sum({1 << cell for cell, steps in doorways for _, door in steps if shut >> door & 1})
