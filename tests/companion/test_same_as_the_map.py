"""An attack that is measured on a map, and the same one stated at a real table, play alike."""

from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec
import pytest
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.ruleset import play
from shamble.core.saves import loaded, saved
from shamble.engine.companion.ruleset import ruleset_for
from shamble.engine.companion.scenarios import at_real_table
from tests.companion.playing import Dice
from tests.czft import boards as czft
from tests.skirmish import boards as skirmish
from tests.tanks import duels as tanks
from tests.tenpin import duels as tenpin
from tests.western import boards as western
from tests.z3e import boards as z3e

SEEDS = range(12)
# What only a map knows of a figure.
PLACING = {"cell", "at", "facing", "lure", "prey", "sense", "still", "name"}


@dataclass
class Attack:
    """`moves` are made on the map before it, and `stated` is what players say instead."""

    world: object
    action: Action
    stated: dict
    moves: list[Action] = field(default_factory=list)


def rule(then, **conditions):
    return {"when.ours": {"name": "Ours", "on": "attack", "if": conditions, "then": then}}


def amended(world, rules):
    scenario = catalogue.adjust(world.scenario, rules)
    return loaded(world.game, scenario, saved(world))


def in_z3e(hexes, band, rules=None):
    game = z3e.play(z3e.corridor(hexes), A="rifle")
    return Attack(
        amended(game.world, rules or {}), game.action("A", "attack", "z"), {"range": band}
    )


def in_skirmish(inches, band, hedge=False, moved=False, rules=None):
    walls = {"walls": [skirmish.wall((8, 0), (8, 10), kind="hedge")]} if hedge else {}
    game = skirmish.play(A=(4, 5) if moved else (5, 5), z=(6 + inches, 5), map=walls)
    stated = {"range": band, "cover": int(hedge), "moved": "move" * moved}
    moves = [game.action("A", "move", (5, 5))] * moved
    return Attack(amended(game.world, rules or {}), game.action("A", "fire", "z"), stated, moves)


def in_western(squares, band, moved=False, rules=None):
    game = western.play(western.corridor(squares + moved), A="rifle")
    moves = [game.action("A", "move", to=(1, 0))] * moved
    shot, stated = (
        game.action("A", "shoot", "z", number=2),
        {"range": band, "moved": "move" * moved},
    )
    return Attack(amended(game.world, rules or {}), shot, stated, moves)


def in_czft(metres, band, crate=False, moved=False, rules=None):
    props = {"props": [{"kind": "crate", "at": [4 + metres, 5]}]} if crate else {}
    shooter = czft.soldier((2, 5) if moved else (5, 5), rifle=70)
    foe = czft.foe(czft.away(metres), armour=["helmet", "light vest"])
    game = czft.play(A=shooter, b=foe, map=props)
    stated = {"range": band, "cover": 2 * crate, "moved": "walk" * moved}
    moves = [game.action("A", "move", to=(5, 5))] * moved
    return Attack(amended(game.world, rules or {}), game.action("A", "burst", "b"), stated, moves)


def in_tanks(inches, band, cover=False, moved=False, rules=None):
    duel = tanks.duel("solid shot", "scout car", inches, 3, 4, cover=cover)
    [tank] = duel.world.party()
    moves = [Action(tank.id, "move", path=((tank.at[0], tank.at[1] + 10),))] * moved
    stated = {"range": band, "cover": int(cover), "moved": "move" * moved}
    return Attack(amended(duel.world, rules or {}), duel.action, stated, moves)


def in_tenpin(squares, band, rules=None):
    duel = tenpin.duel("heavy", squares, 3)
    return Attack(amended(duel.world, rules or {}), duel.action, {"range": band})


CLOSE = rule({"to_hit": 1}, within=3)
# Each has the number needed, worked out from the game's rules.
CASES: dict[str, tuple[Callable[[], Attack], str]] = {
    "z3e, short": (lambda: in_z3e(5, 6), "4 or less"),
    "z3e, long": (lambda: in_z3e(13, 18), "2 or less"),
    "z3e, invented": (lambda: in_z3e(2, 3, CLOSE), "5 or less"),
    "z3e, invented but too far": (lambda: in_z3e(4, 6, CLOSE), "4 or less"),
    "skirmish, near": (lambda: in_skirmish(9, 12), "6 or less"),
    "skirmish, far": (lambda: in_skirmish(15, 13), "4 or less"),
    "skirmish, obscured": (lambda: in_skirmish(9, 12, hedge=True), "4 or less"),
    "skirmish, snap shot": (lambda: in_skirmish(9, 12, moved=True), "4 or less"),
    "skirmish, invented": (lambda: in_skirmish(2, 3, rules=CLOSE), "7 or less"),
    "western": (lambda: in_western(4, 5), "head on 6+"),
    "western, invented for range": (
        lambda: in_western(2, 3, rules=rule({"damage": 1}, within=3)),
        "head on 6+",
    ),
    "western, invented for a move": (
        lambda: in_western(4, 5, moved=True, rules=rule({"damage": -1}, moved=True)),
        "head on 6+",
    ),
    "czft, short": (lambda: in_czft(10, 20), "70 or less"),
    "czft, medium": (lambda: in_czft(30, 40), "65 or less"),
    "czft, cover": (lambda: in_czft(10, 20, crate=True), "60 or less"),
    "czft, walking": (lambda: in_czft(10, 20, moved=True), "65 or less"),
    "czft, invented for cover": (
        lambda: in_czft(10, 20, crate=True, rules=rule({"to_hit": -20}, cover=True)),
        "40 or less",
    ),
    "tanks, long": (lambda: in_tanks(15, 24), "4 or more"),
    "tanks, cover": (lambda: in_tanks(8, 12, cover=True), "5 or more"),
    "tanks, moving": (lambda: in_tanks(8, 12, moved=True), "4 or more"),
    "tanks, invented": (lambda: in_tanks(2, 3, rules=CLOSE), "2 or more"),
    "tenpin": (lambda: in_tenpin(4, 5), "4 or more"),
    "tenpin, invented": (lambda: in_tenpin(3, 3, CLOSE), "3 or more"),
}


def without_its_map(world, scenario):
    """The same figures at a real table, where nothing says how far apart they are."""
    ruleset = ruleset_for(scenario)
    places = ruleset.setup(scenario, Dice()).vacancies()
    state = loaded(world.game, world.scenario, saved(world)).state
    state.doors = []
    for figure, place in zip(state.figures.values(), places, strict=False):
        setattr(figure, "cell" if isinstance(place, int) else "at", place)
    return saved(ruleset.resume(scenario, state))


def sheets(world, ids):
    figures = (msgspec.to_builtins(world.figures.get(each)) for each in ids)
    return [each and {k: v for k, v in each.items() if k not in PLACING} for each in figures]


@pytest.mark.parametrize("case", CASES)
def test_the_same_attack_with_the_same_dice_has_the_same_result(case):
    make, need = CASES[case]
    attack = make()
    game, on_a_map = attack.world.game, attack.world.scenario
    scenario = at_real_table(replace(on_a_map, foes=0, bands=()))
    companion, state = ruleset_for(scenario), without_its_map(attack.world, scenario)
    stated = replace(attack.action, values={k: v for k, v in attack.stated.items() if v})
    both, results = (attack.action.figure, *attack.action.figures[:1]), set()

    for seed in SEEDS:
        mapped, real = (
            loaded(game, on_a_map, saved(attack.world)),
            loaded(companion, scenario, state),
        )
        map_dice, real_dice = Dice(seed), Dice(seed)
        for move in attack.moves:
            play(game, mapped, move, map_dice)
        if not seed:
            theirs = game.plan(mapped, attack.action).preview()
            ours = companion.plan(real, stated).preview()
            assert (ours.need, ours.title) == (need, theirs.title)
            assert theirs.need == need
        play(game, mapped, attack.action, map_dice)
        play(companion, real, stated, real_dice)
        assert real_dice.rolled == map_dice.rolled
        assert sheets(real, both) == sheets(mapped, both)
        results.add(repr(sheets(real, both)))
    assert len(results) > 1, "the dice made no difference, so nothing has been compared"
