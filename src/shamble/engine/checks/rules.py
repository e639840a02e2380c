"""The house rules of checks and stunts, which each game adds to its own."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from msgspec import Struct

from shamble.core.inventions.house import Row
from shamble.core.limits import MOST_IN_A_BAND
from shamble.core.options import option, table_of

SKILL_LEVELS = 2


class Risk(Row, frozen=True, kw_only=True):
    """What a player can stake on a stunt. Distances are in the map's units."""

    backfire: Annotated[int, option("Hits on whoever fails at it", "ruling", 0, 20)]
    hits: Annotated[int, option("Hits on each of those caught", "ruling", 1, 20)]
    damage: Annotated[int, option("Added to the damage of every hit", "ruling", -20, 40)]
    push: Annotated[int, option("Or they are driven back this far", "ruling", 1, 24)]
    catches: Annotated[int, option("The most that it catches", "ruling", 1, MOST_IN_A_BAND)]
    reach: Annotated[int, option("From this far away", "ruling", 1, 100)]


Risks: TypeAlias = Annotated[dict[str, Risk], option("What a stunt risks", "ruling")]
SkillLevels: TypeAlias = Annotated[
    int, option("Levels of difficulty that the named skill is worth", "ruling", 0, 5, "Checks")
]


def risks(
    hits: tuple[int, int, int] = (1, 2, 3), damage: int = 0, stride: int = 1
) -> dict[str, Risk]:
    """The usual three. A game whose hits do little gives more of them, or more damage."""
    stakes = zip(("noise", "limb", "life"), (0, 1, 3), hits, strict=True)
    return {
        name: Risk(
            backfire=backfire,
            hits=dealt,
            damage=damage,
            push=rank * stride,
            catches=4,
            reach=6 * stride,
        )
        for rank, (name, backfire, dealt) in enumerate(stakes, 2)
    }


_USUAL_RISKS = risks()


def risks_under(rules: Struct) -> Mapping[str, Risk]:
    return table_of(rules, "stunts", Risk) or _USUAL_RISKS
