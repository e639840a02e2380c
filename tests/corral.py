"""A small western scenario, for tests of the race and the deal."""

import tomllib

from shamble.core import catalogue

CORRAL = """\
game = "western"
title = "Corral"
players = 1
foes = 3
start = [1, 3, 1, 1]
goal = { kind = "last", text = "Last the night", rounds = 9 }
party = [{ name = "Belle", weapons = ["pistol", "dynamite"] }]
bands = [{ area = [5, 2, 1, 3], count = 3 }]

[rules]
zombie_move = 0
limping_move = 0
blow_through = false

[map]
size = [10, 7]
"""


def corral(**rules):
    return catalogue.adjust(catalogue.scenario_from(tomllib.loads(CORRAL)), rules)
