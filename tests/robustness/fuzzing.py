"""How hard to try, and values that are awkward wherever they are put."""

import os
from copy import deepcopy
from random import Random

from hypothesis import HealthCheck, settings

# SHAMBLE_FUZZ=20 tries twenty times as many cases, on other seeds.
EFFORT = int(os.environ.get("SHAMBLE_FUZZ", "0"))


def trying(cases, **more):
    return settings(
        max_examples=cases * (EFFORT or 1),
        derandomize=not EFFORT,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        **more,
    )


AWKWARD = [
    *(None, True, 0, -1, 1, 7, 0.5, -0.0, 1e-9, 299, 2**31, 2**63, -(10**30), 1e308),
    *("", " ", "x", "0", "-1", "nan", "\0", "²", "٣", "a.b", "../x", "{0}%s", "é" * 500),
    *([], [0], [[]], [-1, -1], [0, 0, 0, 0], [10**9, 10**9], [[0, 0], [0, 0]], [1] * 70),
    *({}, {"": ""}, {"like": "x"}, [{}], [None]),
]


def edge_of(option, random):
    """A value at one of an option's bounds, one of its choices, or an awkward one."""
    return random.choice([*option.choices, option.least, option.most, random.choice(AWKWARD)])


def spoilt(value, random):
    """Plain data with one part of it replaced, removed or doubled."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.08:
        alike = [each for each in AWKWARD if type(each) is type(value)]
        return deepcopy(random.choice(random.choice([alike, alike, AWKWARD])))
    value = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if (luck := random.random()) < 0.08:
        del value[key]
    elif luck < 0.16 and isinstance(value, list):
        value.append(value[key])
    else:
        value[key] = spoilt(value[key], random)
    return value


def damaged(file, random):
    """Bytes with a few changed, cut out, or cut off."""
    at = random.randrange(len(file))
    rest = random.choice([file[at + 1 :], file[at + 1 :], file[at + 9 :], b""])
    return file[:at] + random.randbytes(random.choice([0, 1, 1, 1])) + rest


def cases(count):
    """A seeded source of chance for each case."""
    return [Random(EFFORT * 10**6 + seed) for seed in range(count * (EFFORT or 1))]
