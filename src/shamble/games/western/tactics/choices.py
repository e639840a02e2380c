"""The best use of a turn's action from a given square."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from shamble.board.board import UNREACHABLE
from shamble.board.paths import door_ahead
from shamble.core.actions import Action
from shamble.games.western.dynamite import blast_cells
from shamble.games.western.previews import bullets_to_fire, kill_chance
from shamble.games.western.race import earns_free_shot, untimed_seated, urgh_odds
from shamble.games.western.state import Carried, Figure
from shamble.games.western.tactics.outlook import Outlook

# Values, in dice of harm to the party.
_WALKER, _CRAWLER, _WEAPON, _OPEN_DOOR = 2.0, 0.8, 2.5, 2.0
_LOADED_GUN, _STICK, _URGH = 1.5, 2.5, 0.3
# A shot that doesn't kill mostly cripples.
_CRIPPLING = 1.25


class Idea(NamedTuple):
    value: float
    action: Action
    gun: Carried | None = None
    """What must be in hand for it."""


class _Load(NamedTuple):
    """A reload of so many bullets."""

    bullets: int
    chance: float
    gain: float
    free_shot: float
    """The effect of the free shot that it would earn."""


class Choices:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.world, self.figure = outlook, outlook.world, outlook.figure
        figure = self.figure
        guns = figure.guns[:1] if figure.free_shot else [] if figure.acted else figure.guns
        self._guns = [(gun, *self._volley(gun), list(self._loads(gun))) for gun in guns]

    def best(self, cell: int, ending_on: int) -> Idea | None:
        """The best action from `cell`, if any does good. In a tie, the gun in hand is used."""
        ideas = list(self._gunplay(cell, ending_on))
        if not self.figure.acted:
            ideas += [*self._throws(cell), *self._chores(cell)]
        return max((each for each in ideas if each.value > 0), key=lambda i: i.value, default=None)

    def _gunplay(self, cell: int, ending_on: int) -> Iterator[Idea]:
        world, outlook, me = self.world, self.outlook, self.figure.id
        steps = world.board.field(cell)
        nearest = min((steps[each.cell] for each in outlook.zombies), default=UNREACHABLE)
        roused = (each for each in outlook.zombies if steps[each.cell] == nearest)
        urgh = sum(_URGH + outlook.threat(each, nearest) for each in roused)
        for gun, bullets, effect, loads in self._guns:
            reach = world.gun(gun).range
            prizes = [
                (self._prize(each, ending_on), -each.id)
                for each in outlook.zombies
                if world.in_range(cell, each.cell, reach)
            ]
            prize, target = max(prizes, default=(0, 0))
            if prizes and bullets:
                shot = Action(me, "shoot", figures=(-target,), number=bullets)
                yield Idea(effect * prize, shot, gun)
            for load in loads:
                prospect = load.chance * load.free_shot * prize
                gain = load.gain / 4 + prospect if prospect else load.gain
                value = gain - (1 - load.chance) * urgh
                yield Idea(value, Action(me, "reload", number=load.bullets), gun)

    def _throws(self, cell: int) -> Iterator[Idea]:
        if not self.figure.dynamite:
            return
        world = self.world
        for centre, (value, cells) in self._blasts.items():
            if cell not in cells and world.in_range(cell, centre, world.rules.dynamite_range):
                yield Idea(value, Action(self.figure.id, "throw", place=centre))

    def _chores(self, cell: int) -> Iterator[Idea]:
        world, outlook = self.world, self.outlook
        for loot in world.loot_at(cell):
            if outlook.wants(loot, self.figure):
                yield Idea(_WEAPON, Action(self.figure.id, "take", str(loot.id)))
        door = door_ahead(world.board, outlook.course, cell, world.shut)
        if door is not None and outlook.under_way(cell):
            yield Idea(_OPEN_DOOR, Action(self.figure.id, "open", str(door)))

    def _prize(self, zombie: Figure, cell: int) -> float:
        """What it is worth to be rid of a zombie, for someone who ends the turn on `cell`."""
        world, outlook = self.world, self.outlook
        steps = min(world.board.field(cell)[zombie.cell], outlook.nearest_friend[zombie])
        return (_WALKER if world.pace(zombie) else _CRAWLER) + outlook.threat(zombie, steps)

    def _effect(self, gun: Carried, bullets: int) -> float:
        chance = float(kill_chance(self.world, self.figure, gun, bullets)) if bullets else 0
        return min(1, _CRIPPLING * chance)

    def _volley(self, gun: Carried) -> tuple[int, float]:
        bullets = bullets_to_fire(self.world, self.figure, gun)
        return bullets, self._effect(gun, bullets)

    def _loads(self, gun: Carried) -> Iterator[_Load]:
        world, rules = self.world, self.world.rules
        room = 0 if self.figure.acted else world.gun(gun).holds - gun.loaded
        effects = [self._effect(gun, gun.loaded + more) for more in range(room + 1)]
        race = [
            (untimed_seated(rules, room, n), float(p)) for n, p in urgh_odds(rules.gm_sides).items()
        ]
        for bullets in range(1, room + 1):
            chance = sum(p for seated, p in race if seated >= bullets)
            gain = sum(p * effects[min(seated, bullets)] for seated, p in race) - effects[0]
            free_shot = effects[bullets] if earns_free_shot(world, gun, bullets) else 0
            yield _Load(bullets, chance, _LOADED_GUN * gain, free_shot)

    @cached_property
    def _blasts(self) -> dict[int, tuple[float, list[int]]]:
        """The value and the squares of a blast at each place that spares every friend."""
        world, outlook, blasts = self.world, self.outlook, {}
        heads = world.rules.dynamite_dice * max(0, 7 - world.rules.head_from) / 6
        places = (c for each in outlook.zombies for c in (each.cell, *world.board.links[each.cell]))
        for centre in dict.fromkeys(places):
            cells = blast_cells(world, centre)
            prizes = [self._prize(z, self.figure.cell) for z in outlook.zombies if z.cell in cells]
            if prizes and not any(friend.cell in cells for friend in outlook.friends):
                share = min(1, _CRIPPLING * heads / len(prizes))
                blasts[centre] = share * sum(prizes) - _STICK, cells
        return blasts
