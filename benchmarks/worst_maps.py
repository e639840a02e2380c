"""Scenarios at the limits of a map's size, walls, doors and props, each hard in its own way."""

from itertools import product
from math import cos, sin, tau
from random import Random

from shamble.board.layout import LARGEST_SIDE, LONGEST_WALLS, MOST_FEATURES
from shamble.core.limits import MOST_OTHERS, MOST_PLAYERS

SIDE = LARGEST_SIDE
MIDDLE = SIDE // 2
PARTIES = {
    "skirmish": [{"weapon": "famas"}],
    "czft": [{"role": "rifleman"}],
    "z3e": [{"name": name, "weapons": ["rifle"], "spares": 12} for name in "ABCDEF"],
    "western": [{"name": name, "weapons": ["rifle"]} for name in "ABCDEF"],
}


def scattered(random, count=MOST_FEATURES):
    """Whole-numbered spots anywhere but in the clearing where the party starts."""
    spots = product(range(2, SIDE - 6), repeat=2)
    outside = [(x, y) for x, y in spots if max(abs(x - MIDDLE), abs(y - MIDDLE)) > 10]
    return random.sample(outside, count)


def walls(random):
    """Short walls everywhere, one in ten of them a door."""
    lines = []
    for x, y in scattered(random):
        length = random.choice((2, 3, 4))
        lines.append([[x, y], random.choice(([x + length, y], [x, y + length]))])
    return {
        "walls": [{"line": line} for number, line in enumerate(lines) if number % 10],
        "doors": [{"at": a, "to": b} for a, b in lines[::10]],
    }


def posts(random):
    """The smallest obstacles, so that each has the most others in view."""
    return {"walls": [{"line": [[x, y], [x + 0.1, y]]} for x, y in scattered(random)]}


def props(random):
    kinds = ("barrel", "tree", "car", "crate")
    return {
        "props": [
            {"kind": random.choice(kinds), "at": spot, "angle": random.randrange(180)}
            for spot in scattered(random)
        ]
    }


def maze(random, pitch=5):
    """One way between any two places, of up to thousands of turns."""
    cells = SIDE // pitch
    standing = {
        ((x, y), (x + dx, y + dy))
        for x, y, (dx, dy) in product(range(cells), range(cells), ((1, 0), (0, 1)))
        if max(x + dx, y + dy) < cells
    }
    trail, seen = [(0, 0)], {(0, 0)}
    while trail:
        x, y = here = trail[-1]
        steps = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        if fresh := [s for s in steps if s not in seen and min(s) >= 0 and max(s) < cells]:
            trail.append(there := random.choice(fresh))
            seen.add(there)
            standing.remove((min(here, there), max(here, there)))
        else:
            trail.pop()
    return {
        "walls": [
            {"line": [[x * pitch, y * pitch], [(a + 1) * pitch, (b + 1) * pitch]]}
            for (a, b), (x, y) in sorted(standing)
        ]
    }


def rooms(random, pitch=7):
    """A shut door in every wall of every room."""
    lines = range(pitch, SIDE, pitch)
    doorways = [(at, along - pitch / 2) for at in lines for along in lines]
    return {
        "walls": [{"line": [[at, 0], [at, SIDE]]} for at in lines]
        + [{"line": [[0, at], [SIDE, at]]} for at in lines],
        "doors": [{"at": at} for x, y in doorways for at in ([x, y], [y, x])],
    }


def fences(random):
    """Nearly the greatest length of wall, all of it to be seen over and climbed."""
    count = LONGEST_WALLS // SIDE
    rows = [round(SIDE * (number + 0.5) / count, 1) for number in range(count)]
    rows = [y for y in rows if abs(y - MIDDLE) > 8]
    return {"walls": [{"line": [[0, y], [SIDE, y]], "kind": "fence"} for y in rows]}


def penned(random):
    """Short walls, and a hedge round the party: they can be seen and heard, but not reached."""
    low, high = MIDDLE - 4, MIDDLE + 4
    hedge = [[low, low], [high, low], [high, high], [low, high], [low, low]]
    layout = walls(random)
    return layout | {"walls": [*layout["walls"], {"line": hedge, "kind": "hedge"}]}


def diagonals(random):
    """The longest walls, each of whose boxes covers much of the map."""
    ends = [end for end in range(4, SIDE - 24, 3) if random.random() < 0.9]
    lines = [[[2, end], [end, 2]] for end in ends]
    lines += [[[SIDE - x, SIDE - y] for x, y in line] for line in lines]
    return {"walls": [{"line": line} for line in lines]}


def pillars(random, sides=16):
    """Round pillars, traced as a map-making program traces them."""
    turns = [tau * (number % sides) / sides for number in range(sides + 1)]
    return {
        "walls": [
            {"line": [[round(x + cos(turn), 2), round(y + sin(turn), 2)] for turn in turns]}
            for x, y in scattered(random)
        ]
    }


MAPS = {
    each.__name__: each
    for each in (walls, posts, props, maze, rooms, fences, penned, diagonals, pillars)
}


def scenario(game, name, foes, people=False):
    """With `people`, there are also bystanders, friends and living enemies all over the map."""
    random, half = Random(name), MIDDLE - 20
    bands = [
        {"area": [0, 0, SIDE, half], "count": 25},
        {"area": [0, SIDE - half, SIDE, half], "count": 25},
        # The party fires at these, and the noise draws the rest.
        {"area": [MIDDLE - 7, MIDDLE - 7, 14, 4], "count": 1},
    ]
    tables = {
        "game": game,
        "title": name,
        "players": MOST_PLAYERS,
        "party": PARTIES[game],
        "start": [MIDDLE - 2, MIDDLE - 2, 4, 4],
        "foes": foes,
        "goal": {"kind": "last", "text": "Last", "rounds": 100},
        "bands": bands,
        "map": {"size": [SIDE, SIDE], **MAPS[name](random)},
    }
    if people:
        sides = ("bystander", "friend", "hostile")
        spots = enumerate(scattered(random, MOST_OTHERS))
        tables["others"] = [{"side": sides[n % 3], "at": [x + 0.5, y + 0.5]} for n, (x, y) in spots]
        if game == "czft":
            bands.append({"area": [0, 0, SIDE, SIDE], "count": 25, "kind": "militia"})
    return tables
