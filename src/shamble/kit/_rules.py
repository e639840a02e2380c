"""What a kit game declares: its house rules, its kinds of foe, and its two sides."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Struct

from shamble.core.options import option
from shamble.core.words import ZOMBIES, Words

Space: TypeAlias = Literal["squares", "hexes", "inches"]
Look: TypeAlias = Literal[
    "survivor",
    "cowboy",
    "soldier",
    "raider",
    "zombie",
    "fast",
    "tank",
    "ghoul",
    "goon",
    "armoured car",
    "medium tank",
    "heavy tank",
]


class BaseRules(Struct, frozen=True, kw_only=True):
    """The house rules of a game with `kinds` extend these. Each needs an `option` and a default."""

    speed: Annotated[int, option("A player's move", "ruling", 1, 20, "Moving")] = 3


class Rules(BaseRules, frozen=True, kw_only=True):
    """Those of a game whose foes are all alike extend these."""

    zombie_speed: Annotated[int, option("A zombie's move", "ruling", 1, 20, "Moving")] = 2


R = TypeVar("R", bound=BaseRules)


class Row(Struct, frozen=True, kw_only=True):
    """The base for the rows of a table of house rules, such as weapons."""

    rulings: tuple[str, ...] = ()


class Kind(Row, frozen=True, kw_only=True):
    """A row of the table `kinds`: one kind of foe."""

    speed: Annotated[int, option("Move", "author", 1, 20)] = 2
    reach: Annotated[int, option("Range", "author", 1, 100)] = 1
    look: Look | None = None
    """None for that of its force."""


class Force(Struct, frozen=True):
    """What one side is called, and how it is drawn."""

    one: str
    many: str
    look: Look
    names: tuple[str, ...] = ()
    """For the party's figures, by seat."""
    hurt: str = "wounded"
    killed: str = "killed"


SURVIVORS = Force(
    "survivor", "survivors", "survivor", ("Ada", "Bram", "Cleo", "Dev", "Edie", "Fitz")
)
THE_DEAD = Force(ZOMBIES.foe, ZOMBIES.foes, "zombie", killed="put down")


class Design(Struct, frozen=True):
    """The choices that `Game` is made with."""

    space: Space
    doors: bool
    alternate: bool
    move_and_act: bool
    party: Force
    enemy: Force

    def words(self) -> Words:
        enemy = self.enemy
        return ZOMBIES if enemy is THE_DEAD else Words(enemy.one, enemy.many, "the enemy", False)

    def kinds(self, rules: BaseRules) -> Mapping[str, Kind]:
        """The commonest first. Empty if the rules say nothing of their foes."""
        if own := own_kinds(rules):
            return own
        return {self.enemy.one: Kind(speed=rules.zombie_speed)} if isinstance(rules, Rules) else {}


def own_kinds(rules: BaseRules) -> Mapping[str, Kind]:
    """A game may use the name `kinds` for something else."""
    table = getattr(rules, "kinds", None)
    is_of_foes = isinstance(table, dict) and all(isinstance(row, Kind) for row in table.values())
    return table if table and is_of_foes else {}
