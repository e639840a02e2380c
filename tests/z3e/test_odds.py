from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

import icepool
import msgspec
import pytest

from shamble.core import ruleset
from shamble.core.errors import InputError
from shamble.core.odds import odds_of
from shamble.core.options import amend
from shamble.core.referee import SeededReferee
from shamble.games.z3e.odds import Query
from shamble.games.z3e.rules import default_rules
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import corridor, play
from tests.z3e.rulebook import WEAPONS

RESULTS = ("miss", "burn", "stagger", "injure", "kill")


def odds(weapon, distance=1, rules=None, **query):
    rules = rules or default_rules()
    return RULESET.odds(rules, Query(weapon=weapon, range=distance, **query)).chances


def replayed(game, step):
    """A rule that takes one step in a fresh copy of the game, and gives the figures after it."""
    saved = game.snapshot()

    def rule(referee):
        state = msgspec.json.decode(saved, type=RULESET.info.state_type)
        step(RULESET.resume(game.world.scenario, state), referee)
        return state.figures

    return rule


def acting(game, *action):
    action = game.action(*action)
    return replayed(game, lambda world, referee: ruleset.play(RULESET, world, action, referee))


def fate(figures, figure):
    after = figures.get(figure.id)
    if after is None:
        return "kill"
    if after.burning:
        return "burn"
    return {"": "miss", "staggered": "stagger", "injured": "injure"}[after.down]


def exactly_in_play(game, rule, letter):
    return odds_of(lambda referee: fate(rule(referee), game[letter]))


def last_bite(picture):
    """The game, and the rule for its last zombie's activation, after the others have missed."""
    game = play(picture, dice=[6] * (picture.count("z") - 1))
    game.act("A", "wait")
    while len(game.state.agenda) != 1:
        RULESET.advance(game.world, game.referee)
    return game, replayed(game, RULESET.advance)


def test_a_pistol_at_range_three():
    expected = {
        "kill": Fraction(1, 12),
        "injure": Fraction(1, 6),
        "stagger": Fraction(1, 4),
        "miss": Fraction(1, 2),
    }
    game = play(corridor(3))
    assert odds("pistol", 3) == expected | {"hit": Fraction(1, 2)}
    assert exactly_in_play(game, acting(game, "A", "attack", "z"), "z") == expected


def test_a_rifle_at_range_eight():
    assert odds("rifle", 8)["kill"] == Fraction(1, 12)


def test_an_expert_with_an_automatic_rifle_at_range_four():
    assert odds("automatic rifle", 4, to_hit=4, specialised=True)["kill"] == Fraction(3635, 5832)


def test_a_pistol_at_range_nineteen():
    assert odds("pistol", 19)["hit"] == 0


def test_one_zombie_attack_on_a_fresh_character():
    assert (odds("teeth")["kill"], odds("teeth")["infect"]) == (Fraction(1, 36), Fraction(1, 108))
    game, bite = last_bite("A z")
    assert exactly_in_play(game, bite, "A")["kill"] == Fraction(1, 36)
    infected = odds_of(lambda referee: any(each.dies_at for each in bite(referee).values()))
    assert infected[True] == Fraction(1, 108)


def test_the_fourth_zombies_attack():
    game, bite = last_bite(" z z\nz A z")
    assert exactly_in_play(game, bite, "A")["kill"] == Fraction(1, 18)


def test_injuries_healed_in_a_day_out_of_four_with_supplies():
    medic = {"picks": ["medicine"], "items": ["medical supplies"]}
    game = play("A B", A=medic, B={"injuries": 4})
    heal = acting(game, "A", "heal", "B")
    healed = odds_of(lambda referee: 4 - heal(referee)[game["B"].id].injuries)
    assert sum(count * chance for count, chance in healed.items()) == 2


def by_icepool(name, distance, to_hit, specialised, injuries, options):
    weapon, bonus = WEAPONS[name], specialised - min(injuries, 3)
    need = to_hit + weapon.to_hit + bonus
    if name != "sniper rifle":
        need -= min(3, (distance - 1) // 6)
    if name == "rocket launcher" and distance > 6:
        need -= 1
    need = min(5, max(1, need)) if options.get("natural_rolls") else min(6, max(0, need))
    effect = {"molotov": "burn", "shield": "stagger"}.get(name)
    if not effect:
        armour = options.get("kinds.zombie.armour", 0) if options.get("armour") else 0
        effect = weapon.damage + bonus - armour
    return worst_of(
        weapon.attacks, need, effect, options.get("injure_from", 4), "six_always_kills" in options
    )


@cache
def worst_of(attacks, need, effect, injure_from, six_kills):
    """`effect` is a result, or the modifier to a damage die."""

    def damage(face):
        if face + effect >= 6 or (six_kills and face == 6):
            return "kill"
        return "injure" if face + effect >= injure_from else "stagger"

    hit = icepool.Die([effect]) if isinstance(effect, str) else icepool.d6.map(damage)
    attack = (icepool.d6 <= need).if_else(hit.map(RESULTS.index), 0)
    worst = attack.highest(attacks)
    return [worst.probability(rank) for rank in range(len(RESULTS))]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"natural_rolls": True, "injure_from": 3},
        {"six_always_kills": True, "armour": True, "kinds.zombie.armour": 1},
    ],
    ids=["as written", "natural rolls", "sixes and armour"],
)
@pytest.mark.parametrize("name", WEAPONS)
def test_odds_agree_with_icepool(name, options):
    rules, reach = amend(default_rules(), options), WEAPONS[name].reach
    # Each band's first and last hex as written; with options, one hex of each.
    bands = (7, 13, 19) if options else (7, 12, 13, 18, 19)
    cases = product([reach] if reach else (6, *bands), (3, 4), (False, True), (0, 1, 2, 4))
    for distance, to_hit, specialised, injuries in cases:
        ours = odds(
            name, distance, rules, to_hit=to_hit, specialised=specialised, injuries=injuries
        )
        theirs = by_icepool(name, distance, to_hit, specialised, injuries, options)
        assert [ours.get(each, 0) for each in RESULTS] == theirs


@pytest.mark.parametrize(
    ("options", "hit"), [({}, 0), ({"zombies_always_hit_on_1": True}, Fraction(1, 6))]
)
def test_the_odds_of_an_injured_zombie_follow_the_option(options, hit):
    assert odds("teeth", rules=amend(default_rules(), options), injuries=1)["hit"] == hit


@pytest.mark.parametrize("name", WEAPONS)
def test_odds_agree_with_sampled_play(name):
    weapon, samples = WEAPONS[name], 1500
    distance = weapon.reach or 8
    game = play(corridor(distance), A={"weapons": [name], "picks": [weapon.kind], "injuries": 1})
    attack, referee = acting(game, "A", "attack", *"z" * weapon.attacks), SeededReferee(name)
    seen = Counter(fate(attack(referee), game["z"]) for _ in range(samples))
    exact = odds(name, distance, specialised=True, injuries=1)
    for result in RESULTS:
        chance = exact.get(result, 0)
        assert abs(seen[result] - samples * chance) <= 4 * sqrt(samples * chance * (1 - chance))


def test_a_house_rule_changes_the_odds_the_preview_and_the_game_alike():
    changes = {"weapons.pistol.damage": 2}
    game = play(corridor(3), rules=changes)
    assert odds("pistol", 3, game.world.rules)["kill"] == Fraction(1, 4)
    assert game.preview("A", "attack", "z").title.startswith("Kill 25%")
    assert exactly_in_play(game, acting(game, "A", "attack", "z"), "z")["kill"] == Fraction(1, 4)


def test_looking_at_the_odds_rolls_no_dice_and_changes_nothing():
    game = play("A . z", A="machine gun")
    before = game.snapshot()
    assert game.preview("A", "attack", *"zzzzzz").title.startswith("Kill 67%")
    assert (game.snapshot(), game.referee.rolls) == (before, [])


def test_there_are_no_odds_beyond_a_weapons_reach():
    with pytest.raises(InputError, match="reaches only 3 hexes"):
        odds("grenade", 4)
