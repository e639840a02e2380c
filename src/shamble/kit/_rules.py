"""What a kit game declares: its house rules, its kinds of foe, and its two sides."""

from collections.abc import Callable, Mapping, Sequence
from inspect import get_annotations
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, TypeVar

from msgspec import Struct

from shamble.core.actions import Action
from shamble.core.inventions.house import FoeRow, HouseRules, WeaponRow
from shamble.core.inventions.model import Manner
from shamble.core.options import option, table_of
from shamble.core.words import ZOMBIES, Words

Bands: TypeAlias = Callable[[Any, Any, Action], Sequence[float]]
"""From the rules, an attacker and its action to the distances up to which its numbers hold."""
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


class BaseRules(HouseRules, frozen=True, kw_only=True):
    """The house rules of a game with `kinds` extend these. Each needs an `option` and a default."""

    speed: Annotated[int, option("A player's move", "ruling", 1, 20, "Moving")] = 3

    def foe_rows(self) -> Mapping[str, FoeRow]:
        """A game may use the name `kinds` for something else, and then has only the one kind."""
        return super().foe_rows() or {self.vocabulary.words.foe: AlikeKind()}


class Rules(BaseRules, frozen=True, kw_only=True):
    """Those of a game whose foes are all alike extend these."""

    zombie_speed: Annotated[int, option("A zombie's move", "ruling", 1, 20, "Moving")] = 2


R = TypeVar("R", bound=BaseRules)


class Row(Struct, frozen=True, kw_only=True):
    """The base for the rows of a table of house rules, such as weapons."""

    rulings: tuple[str, ...] = ()


class Weapon(WeaponRow, frozen=True, kw_only=True):
    """A row of the table of weapons, which may have any name."""

    def __init_subclass__(cls) -> None:
        cls.enforces |= {"to_hit", "damage", "blast"}.intersection(get_annotations(cls))


class _Foe(FoeRow, frozen=True, kw_only=True):
    # A trait that is declared again with no `option` is left out of the form.
    headshots: bool = True


class Kind(_Foe, frozen=True, kw_only=True):
    """A row of the table `kinds`: one kind of foe."""

    speed: Annotated[int, option("Move", "author", 1, 20)] = 2
    reach: Annotated[int, option("Range", "author", 1, 100)] = 1
    range: int = 0
    look: Look | None = None
    """None for that of its force."""

    aliases: ClassVar[Mapping[str, str]] = {"range": "reach"}
    enforces: ClassVar[frozenset[str]] = frozenset({"speed"})

    def __init_subclass__(cls) -> None:
        cls.enforces |= {"armour"}.intersection(get_annotations(cls))


class AlikeKind(_Foe, frozen=True, kw_only=True):
    """A row of the `kinds` that a game on `Rules` is given, so that players can invent others."""

    look: Annotated[Look, option("Drawn as", "ruling")] = "zombie"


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
    manners: tuple[Manner, ...]
    """Those of its attacks. It has none here if it rolls them in its own way."""
    bands: Bands | None = None

    def words(self) -> Words:
        enemy = self.enemy
        return ZOMBIES if enemy is THE_DEAD else Words(enemy.one, enemy.many, "the enemy", False)

    def kinds(self, rules: BaseRules) -> Mapping[str, Kind]:
        """The commonest first. Empty if the rules say nothing of their foes."""
        if own := own_kinds(rules):
            return own
        if not isinstance(rules, Rules):
            return {}
        usual, rows = rules.zombie_speed, alike_kinds(rules)
        return {
            name: Kind(speed=row.speed or usual, reach=row.range or 1, look=row.look)
            for name, row in rows.items()
        } or {self.enemy.one: Kind(speed=usual)}


def own_kinds(rules: BaseRules) -> Mapping[str, Kind]:
    return table_of(rules, "kinds", Kind)


def alike_kinds(rules: BaseRules) -> Mapping[str, AlikeKind]:
    return table_of(rules, "kinds", AlikeKind)
