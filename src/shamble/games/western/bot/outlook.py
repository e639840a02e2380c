"""The foes and the loot that matter to a survivor this turn, and where it is heading."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from shamble.games.western.rules import DYNAMITE, Rules
from shamble.games.western.state import Figure, Loot
from shamble.games.western.world import World
from shamble.kit.attacks import by_identity
from shamble.kit.engine import detour, errands, objective

POINTS = 100
"""To a die of harm. Costs are whole points, so that equal sums tie exactly."""

FURTHEST_MOVE = 8
"""The most that it weighs, however much a status speeds it up."""

_KNOCKED_DOWN = 0.8
_LOOMING = 0.3
_GUNNED_DOWN = 2.0
# The share of a foe's threat that counts when a friend is nearer to it.
_SECOND_CHOICE = 0.35
# What it is worth to be rid of one, apart from its threat.
_WALKER, _CRAWLER = 2.5, 1.0
_DETOUR = 7
_STICKS_WANTED = 2
# What a step toward each of these is worth, in dice of harm to the party.
_TO_THE_EXIT, _TO_LOOT, _TO_A_TARGET, _TO_THE_POST = 0.7, 0.6, 0.25, 0.08
# A step toward the exit is worth more when there are fewer rounds to spare than the margin.
_IN_A_HURRY, _MARGIN = 2.0, 3
_POST_SIZE = 3
_ELBOW_ROOM = 2

# The steps from each square to where the figure is heading, how near will do, and the urge.
Course: TypeAlias = tuple[Sequence[int], int, float]

# All that sets a foe's menace: its kind, its hits and its statuses, or the gun in its hand.
Sort: TypeAlias = tuple[object, ...] | str


class Menace(Struct, eq=False):
    """Its lists are by the steps to the foe."""

    reach: int
    """From this many steps it is no threat."""
    strikes: int
    """From this many it can't attack, and only looms."""
    threats: list[float]
    prizes: list[float]
    """What it is worth to be rid of it. The last is for any further."""
    costs: list[list[int]]
    """The points that it takes from a square, by the steps from it to the nearest friend."""


@by_identity
def _menaces_under(rules: Rules) -> dict[Sort, Menace]:
    """Those that have been worked out so far."""
    return {}


def _menace_of(world: World, foe: Figure) -> Menace:
    threats = _threats(world, foe)
    bounty = _WALKER if foe.living or world.pace(foe) else _CRAWLER
    prizes = [bounty + each for each in (*threats, 0)]
    # It is weighed from up to a run away, for squares that are a run further.
    harmless = [0] * (2 * FURTHEST_MOVE + 1)
    costs = [_costs(threats, friend) + harmless for friend in range(len(threats) + 1)]
    return Menace(len(threats), len(threats) - threats.count(_LOOMING), threats, prizes, costs)


def _costs(threats: list[float], friend: int) -> list[int]:
    return [
        round(POINTS * each * (_SECOND_CHOICE if steps > friend else 1))
        for steps, each in enumerate(threats)
    ]


def _threats(world: World, foe: Figure) -> list[float]:
    rules = world.rules
    if not world.can_attack(foe):
        return []
    if foe.living:
        return [_GUNNED_DOWN] * (world.gun(foe.guns[0]).range + 1) if foe.guns else []
    pace, reach = world.pace(foe), max(rules.claw_range, world.kind(foe).range)
    threats = [float(world.attack_dice(foe, rules.claw_dice))] * (pace + reach + 1)
    if world.can_lunge(foe):
        lunge = world.attack_dice(foe, rules.lunge_dice) + _KNOCKED_DOWN
        threats += [lunge] * (rules.lunge_range - reach) + [_LOOMING] * pace
    return threats


# What it is worth to be rid of a foe, its nearness (to break ties), its square and its menace.
Foe: TypeAlias = tuple[float, int, int, Menace]


class Outlook:
    __slots__ = ("figure", "foes", "range", "steps", "wanted", "world")

    def __init__(self, world: World, figure: Figure, allowance: int) -> None:
        rules, board = world.rules, world.board
        self.world, self.figure, self.steps = world, figure, board.field(figure.cell)
        self.range = max([world.gun(gun).range for gun in figure.guns], default=0)
        """Of its longest gun."""
        alarm = 2 * rules.zombie_move + rules.lunge_range
        horizon = min(allowance, rules.move) + max(alarm, self.range)
        self.foes = _foes_on(world, figure, board.within(figure.cell, horizon))
        """Those that it could attack this turn, or be threatened by."""
        self.wanted = [
            loot
            for loot in world.state.loot
            if self.steps[loot.cell] <= _DETOUR and wants(world, figure, loot)
        ]

    def safe(self) -> bool:
        """Whether no foe could attack it where it stands."""
        return all(self.steps[cell] >= menace.strikes for _, _, cell, menace in self.foes)


def _foes_on(world: World, figure: Figure, squares: int) -> list[Foe]:
    """Those in sight on a mask of squares, with the greatest prize first."""
    steps, menaces, foes = world.board.field(figure.cell), _menaces_under(world.rules), []
    for cell, foe in world.known_to("party").items():
        if not squares >> cell & 1:
            continue
        if foe.side == "zombie":
            sort: Sort = foe.kind, foe.body.legs, foe.body.arms
        elif foe.side == "hostile":
            sort = foe.guns[0].name if foe.guns else ""
        else:
            continue
        if foe.statuses:
            sort = sort, *foe.statuses
        if (menace := menaces.get(sort)) is None:
            menace = menaces[sort] = _menace_of(world, foe)
        away = steps[cell]
        prize = menace.prizes[away if away < menace.reach else -1]
        foes.append((prize, -away, cell, menace))
    foes.sort(reverse=True)
    return foes


def wants(world: World, figure: Figure, loot: Loot) -> bool:
    if loot.weapon.name == DYNAMITE:
        return figure.dynamite < _STICKS_WANTED
    return len(figure.guns) < world.rules.guns_carried


def course_for(outlook: Outlook) -> Course:
    world, figure, steps_to = outlook.world, outlook.figure, outlook.steps.__getitem__
    board, goal = world.board, world.scenario.goal
    if (place := detour(world, figure)) is not None:
        return board.field(place), 0, _TO_THE_EXIT
    wanted = () if goal.area else outlook.wanted
    if wanted and (mine := [each.cell for each in wanted if _first_claim(world, figure, each)]):
        return board.field(min(mine, key=steps_to)), 1, _TO_LOOT
    if (places := errands(world)) and (goal.leads_out or not outlook.foes):
        return board.field(min(places, key=steps_to)), 0, _TO_THE_EXIT
    if world.state.prize is not None:
        return board.field(world.state.prize), 1, _TO_THE_EXIT
    if goal.area:
        return _way_out(world, figure)
    if goal.kind == "defeat" and (
        cells := [foe[2] for foe in outlook.foes] or objective(world, figure)
    ):
        target = min(cells, key=steps_to)
        clear = board.sees(figure.cell, target, world.shut)
        return board.field(target), outlook.range if clear else 0, _TO_A_TARGET
    return board.field(*board.cells_in(world.scenario.start)), _POST_SIZE, _TO_THE_POST


def _way_out(world: World, figure: Figure) -> Course:
    if (far_end := _out_of_the_way(world, figure)) is not None:
        return world.board.field(far_end), 1, _TO_THE_EXIT
    way = world.board.field(*world.goal_cells)
    return way, 0, _IN_A_HURRY if _late(world, figure, way[figure.cell]) else _TO_THE_EXIT


def _out_of_the_way(world: World, figure: Figure) -> int | None:
    """For one who has arrived and may be in the way of a friend, the far end of the goal."""
    if not world.arrived(figure):
        return None
    for friend in world.party():
        trail = world.board.field(friend.cell)
        if not world.arrived(friend) and trail[figure.cell] <= _ELBOW_ROOM:
            return max(world.goal_cells, key=trail.__getitem__)
    return None


def _late(world: World, figure: Figure, steps: int) -> bool:
    """Whether it would miss the deadline, or nearly, if it stopped to act on the way."""
    deadline, walk = world.scenario.goal.deadline, world.speeds(figure)[0]
    return deadline is not None and steps > walk * (deadline - world.state.round - _MARGIN)


def _first_claim(world: World, figure: Figure, loot: Loot) -> bool:
    """Whether no friend who also wants a weapon is nearer to it."""
    trail = world.board.field(loot.cell)
    rivals = (each for each in world.party() if wants(world, each, loot))
    return all(trail[each.cell] >= trail[figure.cell] for each in rivals)
