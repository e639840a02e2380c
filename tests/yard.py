"""A small scenario for tests that are about something other than the rules."""

import tomllib

from shamble.core import catalogue

YARD = """\
format = 1
game = "z3e"
title = "Back Yard"
players = 2
start = [1, 4, 2, 1]

[goal]
kind = "defeat"
text = "Clear the yard"

[[party]]
name = "Ann"
weapons = ["automatic rifle"]
spares = 9

[[party]]
name = "Zoë"
weapons = ["rifle", "axe"]
spares = 9

[[bands]]
area = [6, 2, 3, 5]
count = 8

[rules]
injure_from = 3

[map]
size = [14, 9]
buildings = [
  { name = "Shed", area = [10, 1, 3, 4] },
]
doors = [
  { at = [10, 2.5] },
]
"""

# One zombie beside the party that always hits and kills five times in six: questions come at once.
DEADLY = {
    "bands": [{"area": [0, 4, 1, 1], "count": 1}],
    "foes": 1,
    "rules": {"kinds.zombie.to_hit": 6, "kinds.zombie.damage": 4},
}


def yard(**changes):
    return catalogue.scenario_from(tomllib.loads(YARD) | changes)
