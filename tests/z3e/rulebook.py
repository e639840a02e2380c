"""The table of weapons, copied from the rules and not from the game's data."""

from typing import NamedTuple


class Weapon(NamedTuple):
    kind: str
    to_hit: int = 0
    damage: int | None = 0
    attacks: int = 1
    reach: int | None = None


WEAPONS = {
    "pistol": Weapon("handguns"),
    "club": Weapon("blunt", reach=1),
    "axe": Weapon("blades", damage=1, reach=1),
    "epee": Weapon("blades", attacks=2, reach=1),
    "rifle": Weapon("rifles", to_hit=1),
    "automatic rifle": Weapon("automatic rifles", attacks=3),
    "chainsaw": Weapon("chainsaws", damage=1, attacks=3, reach=1),
    "sniper rifle": Weapon("rifles", damage=1),
    "machine gun": Weapon("heavy", damage=1, attacks=6),
    "rocket launcher": Weapon("heavy", damage=4),
    "grenade": Weapon("thrown", to_hit=-1, damage=3, reach=3),
    "molotov": Weapon("thrown", damage=None, reach=2),
    "shield": Weapon("blunt", damage=None, reach=1),
    "bare hands": Weapon("blunt", damage=-1, reach=1),
}
