"""What one figure knows as its turn begins."""

from shamble.board.board import UNREACHABLE
from shamble.core.actions import Action
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World

# Zombies shuffle a hex a round, so with none this near there is a round to spare.
ELBOW_ROOM = 2
# With none this near there is time for an errand.
BREATHING_SPACE = 4


class Situation:
    """Other figures reach the bot only through this, and it holds no hidden ones."""

    __slots__ = (
        "allies",
        "danger",
        "foes",
        "held",
        "me",
        "steps",
        "taken",
        "threats",
        "view",
        "weapon",
        "world",
    )

    def __init__(self, world: World, me: Figure) -> None:
        self.world, self.me = world, me
        self.held = world.in_hand(me)
        self.weapon = world.rules.weapons[self.held.name]
        self.steps = steps = world.board.field(me.cell)
        self.view = world.board.view(me.cell, world.shut)
        """The cells in its own line of sight, as a mask."""

        self.taken = world.known_to(me.side)
        """The cells that it knows to be occupied."""
        sides = ALLIES[me.side]
        self.allies = [
            each
            for each in world.living
            if each.side in sides and each is not me and each.cell in self.taken
        ]
        self.foes = [each for each in self.taken.values() if each.side not in sides]
        """Nearest first."""
        self.foes.sort(key=lambda each: steps[each.cell])

        # A zombie too injured to hit is only in the way.
        rules, kinds = world.rules, world.rules.kinds
        always_hit = rules.zombies_always_hit_on_1 or rules.natural_rolls
        self.threats = [
            each
            for each in self.foes
            if not each.injuries
            or (
                (always_hit or each.injuries < kinds[each.kind].to_hit) and not world.helpless(each)
            )
            or each.side != "zombie"
        ]
        self.danger = steps[self.threats[0].cell] if self.threats else UNREACHABLE
        """Steps to the nearest threat."""

    def act(self, verb: str, choice: str = "", *figures: Figure) -> Action:
        return Action(self.me.id, verb, choice, tuple([each.id for each in figures]))

    def move_to(self, cell: int) -> Action:
        return Action(self.me.id, "move", place=cell)

    def within(self, steps: int, figures: list[Figure]) -> list[Figure]:
        away = self.steps
        return [each for each in figures if away[each.cell] <= steps]

    def beside(self, figures: list[Figure]) -> list[Figure]:
        return [each for each in self.within(1, figures) if self.world.adjacent(self.me, each)]

    def comrades(self) -> list[Figure]:
        """The rest of its own side who can move."""
        side, speeds = self.me.side, self.world.speeds
        return [each for each in self.allies if each.side == side and speeds(each)[1]]

    def nearest_to(self, cell: int, rivals: list[Figure]) -> bool:
        """Whether a job at this cell falls to this figure, so that only one goes to do it."""
        steps = self.world.board.field(cell)
        mine = steps[self.me.cell], self.me.id
        return all(mine < (steps[each.cell], each.id) for each in rivals)
