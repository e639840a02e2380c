"""The author's weapons and calibres, figure for figure."""

import pytest

from shamble.games.czft.attacks import damage_at
from shamble.games.czft.dice import dice
from shamble.games.czft.setting import usual_rules

S, SB, SA, SBA = ("single",), ("single", "burst"), ("single", "auto"), ("single", "burst", "auto")


@pytest.mark.parametrize(
    ("name", "ranges", "damage", "rate", "magazine", "kilos", "modes"),
    [
        ("heavy pistol", (8, 12, 16), "1D10+1D6", 3, 7, (0.2, 1.5), S),
        ("machine pistol", (8, 13, 17), "1D8+4", 3, 21, (0.25, 2), SB),
        ("smg", (18, 28, 40), "1D8+6", 3, 30, (0.5, 3), SBA),
        ("silenced smg", (18, 28, 40), "1D8+6", 3, 30, (0.5, 3.5), SBA),
        ("shotgun", (8, 14, 20), "4D8+8", 2, 8, (0.25, 4), S),
        ("auto shotgun", (8, 14, 20), "4D8+8", 2, 25, (1, 5), SBA),
        ("assault rifle 1", (20, 40, 60), "1D8+6", 4, 30, (0.5, 4), SBA),
        ("assault rifle 2", (20, 40, 60), "1D10+8", 3, 21, (0.5, 5), SBA),
        ("assault rifle type 1", (55, 82, 109), "1D8+6", 4, 30, (0.4, 3.6), SA),
        ("six round grenade launcher", (20, 45, 75), "4D10", 2, 6, (6 * 0.5, 6), S),
    ],
)
def test_a_listed_weapon(name, ranges, damage, rate, magazine, kilos, modes):
    gun = usual_rules().weapons[name]
    assert (gun.ranges, gun.rate, gun.magazine, gun.modes) == (ranges, rate, magazine, modes)
    assert (gun.magazine_kg, gun.kg) == kilos
    assert damage_at(gun, usual_rules().calibres[gun.calibre], 0) == dice(damage)


def test_the_listed_calibres():
    calibres = [each for each in usual_rules().calibres.values() if each.theme == "modern"]
    assert {each.title: (each.damage[-1], each.half_armour) for each in calibres if each.title} == {
        "9mmP": ("1D8+3", False),
        ".45ACP": ("1D8+6", False),
        "5.56N": ("1D8+6", False),
        "5.45B": ("1D8+6", False),
        "7.62N": ("1D10+8", False),
        "7.62S": ("1D10+7", False),
        "5.7mm": ("1D6+3", True),
        "4.6x30mm": ("1D6+3", True),
        ".338 Lapua": ("2D8+10", False),
        ".50": ("3D10+10", False),
    }
