from functools import partial

from icepool import d
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.kit import Action
from tests.conformance.duel import Duel


def duel(shell, kind, inches, hits_on, brews_up_on, cover=False, moved=False):
    props = [{"kind": "wreck", "at": [5, 2], "angle": 90}] if cover else []
    scenario = catalogue.conformed(
        {
            "game": "tanks",
            "title": "Range",
            "goal": {"kind": "last", "rounds": 1, "text": "Fire"},
            "start": [1, 1, 2, 2],
            "map": {"size": [30, 4], "props": props},
        }
    )
    world = catalogue.game("tanks").setup(replace(scenario, players=1), SeededReferee(0))
    [tank] = world.party()
    tank.moved = moved
    target = world.add(kind, (tank.at[0] + 100 * (inches + 1), tank.at[1]))
    flags = {"weapon": shell, "target": kind, "range": inches, "cover": cover, "moved": moved}
    kills = (d(6) >= hits_on) & (d(6) >= brews_up_on)
    return Duel(flags, kills, world, Action(tank.id, "fire", shell, (target.id,)), target.id)


DUELS = {
    "close": partial(duel, "solid shot", "medium tank", 12, hits_on=3, brews_up_on=6),
    "far, in cover": partial(duel, "solid shot", "scout car", 13, 6, 4, cover=True),
    "on the move": partial(duel, "high explosive", "scout car", 8, 4, 6, cover=True, moved=True),
}
