"""The kinds of vehicle, as a table of house rules."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Literal, TypeAlias

from shamble.core.inventions.house import Row
from shamble.core.options import option, table_of

D6 = 6

Look: TypeAlias = Literal["car", "truck", "wagon", "tank"]


class VehicleKind(Row, frozen=True, kw_only=True):
    look: Annotated[Look, option("Looks like", "ruling")]
    seats: Annotated[int, option("Seats", "ruling", 1, 20)]
    speed: Annotated[int, option("Speed", "ruling", 1, 48)]
    sweep: Annotated[int, option("Rams this far from its path", "ruling", 0, 3)] = 1
    hits: Annotated[int, option("Hits on each foe rammed", "ruling", 0, 10)]
    damage: Annotated[int, option("Damage added to a ram's hits", "ruling", -20, 50)]
    hull: Annotated[int, option("Dents that wreck it", "ruling", 1, 99)]
    dented_on: Annotated[int, option("A d6 dents it at or under", "ruling", 0, D6)] = 2
    crash: Annotated[int, option("Hits on each rider in a wreck", "ruling", 0, 10)]
    crash_damage: Annotated[int, option("Damage added to a wreck's hits", "ruling", -20, 50)] = 0
    armoured: Annotated[bool, option("Stops bullets", "ruling")] = False
    loud: Annotated[bool, option("Loud", "ruling")] = True


Fleet: TypeAlias = Annotated[dict[str, VehicleKind], option("Vehicles", "ruling")]


def fleet(
    speed: int = 10, hits: int = 1, damage: int = 1, crash: int = 1, crash_damage: int = 0
) -> Fleet:
    """The four usual kinds, from a car's numbers in one game's own units and steps."""
    kind = partial(VehicleKind, hits=hits, damage=damage, crash=crash, crash_damage=crash_damage)
    return {
        "car": kind(look="car", seats=4, speed=speed, hull=4),
        "truck": kind(look="truck", seats=12, speed=speed * 5 // 6, hull=6),
        "wagon": kind(look="wagon", seats=6, speed=speed * 3 // 4, hull=3, sweep=0),
        "tank": kind(
            look="tank",
            seats=7,
            speed=speed * 3 // 4,
            hits=hits + 1,
            hull=8,
            dented_on=1,
            armoured=True,
        ),
    }


_USUAL = fleet()


def kinds_under(rules: object) -> Mapping[str, VehicleKind]:
    return table_of(rules, "vehicles", VehicleKind) or _USUAL
