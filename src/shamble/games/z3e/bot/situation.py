"""What one figure knows as its turn begins."""

from math import inf

from shamble.games.z3e.rules import Rules
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World
from shamble.kit import Action
from shamble.kit.attacks import Engagement, by_identity, total
from shamble.kit.grid import UNREACHABLE

# Zombies shuffle a hex a round, so with none this near there is a round to spare.
ELBOW_ROOM = 2
# With none this near there is time for an errand.
BREATHING_SPACE = 4


@by_identity
def _harmless_at(rules: Rules) -> dict[str, float]:
    """A zombie is harmless once it is helpless, or too injured to hit."""
    always_hit = rules.zombies_always_hit_on_1 or rules.natural_rolls
    return {
        name: inf
        if kind.living
        else max(1, min(rules.helpless_at, inf if always_hit else kind.to_hit))
        for name, kind in rules.kinds.items()
    }


def _harmless_to(world: World, me: Figure, foes: list[Figure]) -> dict[str, float]:
    """The same, but a kind that inventions now help to hit is harmless only once helpless."""
    usual = _harmless_at(world.rules)
    if not world.book.is_general:
        return usual
    injured = (each for each in foes if each.injuries >= usual[each.kind])
    helped = (each.kind for each in injured if _is_helped(world, each, me))
    return usual | dict.fromkeys(helped, max(1, world.rules.helpless_at))


def _is_helped(world: World, zombie: Figure, prey: Figure) -> bool:
    """Whether inventions may add to its to-hit, if it bites from the next hex."""
    teeth = world.kind(zombie).weapon
    manner = world.rules.weapons[teeth].manner
    bite = Engagement(attacker=zombie, target=prey, weapon=teeth, manner=manner, range=1)
    bite = world.book.adjusted(bite, world.moment())
    return total(bite.modifiers) > 0 or any(each.then.to_hit > 0 for each in bite.house.undecided)


class Situation:
    """Other figures reach the bot only through this, and it holds no hidden ones."""

    __slots__ = (
        "_threats",
        "allies",
        "danger",
        "foes",
        "harmless_at",
        "held",
        "me",
        "steps",
        "taken",
        "view",
        "weapon",
        "world",
    )

    def __init__(self, world: World, me: Figure) -> None:
        self.world, self.me = world, me
        self.held = world.in_hand(me)
        self.weapon = world.rules.wielded(self.held.name, me.kind)
        self.steps = steps = world.board.field(me.cell)
        self.view = world.board.view(me.cell, world.shut)
        """The cells in its own line of sight, as a mask."""

        self.taken = taken = world.known_to(me.side)
        """The cells that it knows to be occupied."""
        sides, others = ALLIES[me.side], dict(taken)
        self.allies: list[Figure] = []
        for each in world.living:
            if each.side in sides and each.cell in others:
                del others[each.cell]
                if each is not me:
                    self.allies.append(each)
        self.foes = list(map(others.__getitem__, sorted(others, key=steps.__getitem__)))
        """Nearest first."""
        self.harmless_at = harmless_at = _harmless_to(world, me, self.foes)
        """For each kind of figure, the injuries that leave it only in the way."""
        self._threats: list[Figure] | None = None
        self.danger = UNREACHABLE
        """Steps to the nearest threat."""
        for foe in self.foes:
            if foe.injuries < harmless_at[foe.kind]:
                self.danger = steps[foe.cell]
                break

    @property
    def threats(self) -> list[Figure]:
        """The foes that aren't harmless, nearest first."""
        if self._threats is None:
            harmless_at = self.harmless_at
            self._threats = [each for each in self.foes if each.injuries < harmless_at[each.kind]]
        return self._threats

    def harmless(self, foe: Figure) -> bool:
        return foe.injuries >= self.harmless_at[foe.kind]

    def biting(self) -> list[Figure]:
        """The threats that are beside it and on their feet."""
        found = []
        for foe in self.foes:
            if self.steps[foe.cell] > 1:
                break
            if not (foe.down or self.harmless(foe)) and self.world.adjacent(self.me, foe):
                found.append(foe)
        return found

    def act(self, verb: str, choice: str = "", other: Figure | None = None) -> Action:
        return Action(self.me.id, verb, choice, (other.id,) if other else ())

    def fire_at(self, targets: list[int], attacks: int, weapon: str = "") -> Action:
        """So many attacks, dealt round these targets."""
        return Action(self.me.id, "attack", weapon, tuple((targets * attacks)[:attacks]))

    def move_to(self, cell: int) -> Action:
        return Action(self.me.id, "move", place=cell)

    def within(self, steps: int, figures: list[Figure]) -> list[Figure]:
        away = self.steps
        return [each for each in figures if away[each.cell] <= steps]

    def beside(self, figures: list[Figure]) -> list[Figure]:
        away, me, adjacent = self.steps, self.me, self.world.adjacent
        return [each for each in figures if away[each.cell] <= 1 and adjacent(me, each)]

    def comrades(self) -> list[Figure]:
        """The rest of its own side who can move."""
        side, speeds = self.me.side, self.world.speeds
        return [each for each in self.allies if each.side == side and speeds(each)[1]]

    def nearest_to(self, cell: int, rivals: list[Figure]) -> bool:
        """Whether a job at this cell falls to this figure, so that only one goes to do it."""
        steps = self.world.board.field(cell)
        mine = steps[self.me.cell], self.me.id
        return all(mine < (steps[each.cell], each.id) for each in rivals)
