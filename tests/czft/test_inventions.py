from fractions import Fraction
from math import sqrt

import msgspec
import pytest

from shamble.core.conform import conform
from shamble.core.effort import IN_THE_LAB, budget
from shamble.core.errors import InputError
from shamble.core.inventions.shelf import shelf_for
from shamble.core.odds import answered, odds_of
from shamble.core.options import amend
from shamble.core.referee import SeededReferee
from shamble.games.czft import RULESET
from shamble.games.czft.odds import Query
from shamble.games.czft.setting import usual_rules
from tests.czft.boards import HEAD, MISS, TORSO, away, foe, play, point, soldier, zombie

SHELF = {ready.name: ready.changes for ready in shelf_for(usual_rules())}
POINT_BLANK = {"name": "Point blank", "on": "attack", "if": {"within": 5}, "then": {"to_hit": 10}}


def when(on="attack", only=None, **then):
    return {"when": [{"name": "Mine", "on": on, "if": only or {}, "then": then}]}


def chances(rules=None, **flags):
    rules, query = amend(usual_rules(), rules or {}), conform(flags, Query)
    return answered(lambda: RULESET.odds(rules, query)).chances


@pytest.mark.parametrize("mode", ["single", "burst", "auto"])
def test_point_blank_is_as_ten_more_skill_within_five_metres(mode):
    shot, rules = {"weapon": "smg", "mode": mode}, {"when": [POINT_BLANK]}
    assert chances(rules, range=5, **shot) == chances(range=5, skill=60, **shot)
    assert chances(rules, range=5.5, **shot) == chances(range=5.5, **shot)


def test_the_working_and_the_log_name_a_rule():
    rules = when(to_hit=10, damage=2, reroll=True)
    game = play(A=soldier(rifle=50), b=foe(away(5)), rules=rules)
    preview = game.preview("A", "single", "b")
    assert preview.title.startswith("84% to hit")
    assert preview.lines[:2] == ["Rifle 50, Mine +10: 60%", "1D8+8 damage (Mine +2)"]
    game.act("A", "single", "b", dice=[MISS, 60, TORSO, 1])
    assert "Mine: A tries again." in game.log
    assert "b takes 9 to the torso (Mine +2)." in game.log


def test_a_rule_with_a_die_is_rolled_first_and_counted_in_the_label():
    game = play(A=soldier(rifle=50), b=foe(away(5)), rules=when(only={"die": 4}, to_hit=40))
    assert game.need("A", "single", "b") == 60
    game.act("A", "single", "b", dice=[4, 90, TORSO, 1])
    assert game.left("b", "torso") == 33 - 7


def test_a_juggernaut_falls_by_its_torso_and_is_whole_again_after_one_kill():
    rules = {"kinds.zombie": {"wounds": 2, "headshots": False}}
    game = play(A=soldier(rifle=50), z=zombie(away(5)), rules=rules)
    game["z"].body["torso"].left = 7
    assert game.preview("A", "single", "z").title == "50% to hit. Wound 30%"
    game.act("A", "single", "z", dice=[40, HEAD, 1])
    assert (game.left("z", "head"), game.left("z", "torso"), game["z"].lives_lost) == (13, 33, 1)
    game["z"].body["torso"].left = 7
    game.act("A", "single", "z", dice=[20, TORSO, 1])
    assert not game.alive("z")


SMALL = {
    "low_points": "0,1,1",
    "critical": 50,
    "critical_damage": "1",
    "armour.helmet.value": 1,
    "burst": 2,
    "called_shot": 0,
    "locations": ["head", "torso"] * 5,
    "calibres.45acp.damage": "1D2",
}


class Coarse:
    """Under the `SMALL` rules, a D100 reads alike in quarters, and the locations in pairs."""

    def __init__(self, referee):
        self.referee, self.tell = referee, referee.tell

    def roll(self, sides, purpose, figure):
        if sides == 100:
            return 25 * self.referee.roll(4, purpose, figure)
        return self.referee.roll(2, purpose, figure)


@pytest.mark.parametrize(
    ("kind", "armour", "at"),
    [({}, ["helmet"], "head"), ({"wounds": 2}, [], ""), ({"headshots": False}, [], "head")],
)
def test_the_odds_of_a_repeated_burst_agree_with_playing_every_sequence_of_dice(kind, armour, at):
    rules = SMALL | when(attacks=1) | {f"roles.militia.{key}": each for key, each in kind.items()}
    game = play(
        A=soldier((5, 5), "smg", rifle=75), b=foe(away(5), CON=2, armour=armour), rules=rules
    )
    scenario, saved = game.world.scenario, msgspec.json.encode(game.state)

    def kills(referee):
        world = RULESET.resume(scenario, msgspec.json.decode(saved, type=type(game.state)))
        plan = RULESET.plan(world, game.action("A", "burst", "b", choice=at))
        plan.resolve(Coarse(referee))
        return game["b"].id not in world.figures

    flags = {"weapon": "smg", "mode": "burst", "con": 2, "armour": ",".join(armour), "at": at}
    with budget(IN_THE_LAB):
        played = odds_of(kills)[True]
    assert type(played) is Fraction
    assert chances(rules, target="militia", skill=75, **flags)["kill"] == played


def test_a_runner_runs_and_a_spitter_attacks_from_afar():
    rules = {"kinds.zombie": {"speed": 8, "range": 3}}
    game = play(z=zombie(away(10), unarmed=60), A=soldier(), rules=rules)
    game.foes_act(dice=[MISS])
    assert game.world.distance(game["z"], game["A"]) == pytest.approx(2, abs=0.05)
    assert "z attacks A from a distance, and misses." in game.log


def test_a_pinned_soldier_can_neither_move_nor_climb_and_a_hobbled_one_goes_half_as_far():
    rules = {"statuses": {"pinned": {"move": 0}, "hobbled": {"pace": 50}}}
    fence = {"walls": [{"line": [[5.5, 0], [5.5, 10]], "kind": "fence"}]}
    game = play(A=soldier(), b=foe(), rules=rules, map=fence)
    assert {"move", "climb"} <= {offer.action.verb for offer in game.offers("A")}
    game["A"].hold("hobbled", counts=False, until=0)
    assert not game.objection("A", "move", to=(5, 9))
    assert game.objection("A", "move", to=(5, 9.2)).startswith("Too far")
    game["A"].hold("pinned", counts=False, until=0)
    assert not {"move", "climb"} & {offer.action.verb for offer in game.offers("A")}


def test_a_grenade_that_misses_sets_off_a_rule_and_a_silent_one_makes_no_noise():
    rules = when("miss", say="Oops") | {"weapons.hand grenade.silent": True}
    game = play(A=soldier((5, 5), "hand grenade"), b=foe((100, 5)), rules=rules)
    game.act("A", "lob", spot=(20, 5), dice=[MISS, 12, 1])
    assert "Mine: Oops" in game.log
    assert not game.world.heard_gunfire()


def test_a_weapon_with_a_blast_hits_those_near_with_one_round():
    rules = {"weapons.assault rifle 1.blast": 2}
    game = play(A=soldier(rifle=50), b=foe((15, 5)), c=foe((15, 7)), d=foe((15, 9)), rules=rules)
    game.act("A", "single", "b", dice=[40, TORSO, 1, TORSO, 4])
    assert [game.left(name, "torso") for name in "bcd"] == [26, 23, 33]


def test_a_flamethrower_holds_four_and_its_fire_burns_as_the_round_ends():
    game = play(A=soldier((5, 5), "flamethrower", rifle=50), b=foe(), rules=SHELF["Flamethrower"])
    game.act("A", "single", "b", dice=[40, TORSO, 1])
    assert (game["A"].arms[0].loaded, game.left("b", "torso")) == (3, 26)
    game.state.agenda.clear()
    game.dice += [TORSO, 6, 5, 1, 2]
    RULESET.advance(game.world, game)
    assert game.left("b", "torso") == 15


def test_a_fumbled_reload_drops_rounds_from_the_gun():
    game = play(A=soldier(), b=foe(), rules=SHELF["Butterfingers"])
    game["A"].arms[0].loaded = 0
    game.act("A", "reload", dice=[6])
    assert game["A"].arms[0].loaded == 28


def test_an_unseen_foe_s_rule_tells_the_party_nothing():
    rules = {"statuses.tired": {"pace": 50}} | when("move", {"die": 6}, status="tired", say="Puff")
    wall = {"walls": [{"line": [[10, 0], [10, 30]]}]}
    game = play(z=zombie((30, 5)), A=soldier(), rules=rules, map=wall, scenario={"fog": True})
    game["z"].lure = point((40, 5))
    game.foes_act(dice=[6])
    assert "tired" in game["z"].statuses
    assert not game.reports


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (when("search", say="!"), "nothing is searched"),
        (when("round", foes=1, kind="medic"), "no kind of foe called 'medic'"),
    ],
)
def test_what_has_no_meaning_is_refused(changes, words):
    with pytest.raises(InputError, match=words):
        amend(usual_rules(), changes)


@pytest.mark.parametrize(
    ("weapon", "verb", "metres"), [("grenade launcher", "lob", 20), ("knife", "strike", 0.5)]
)
def test_the_odds_of_a_grenade_and_of_a_blow_follow_the_rules_as_play_does(weapon, verb, metres):
    rules = when(only={"die": 2}, attacks=1, reroll=True, damage=12) | {"scatter": "1D8"}
    attacker = soldier((5, 5), weapon, heavy_weapons=50, melee=50)
    game = play(A=attacker, b=foe(away(metres)), rules=rules)
    aim = {"spot": away(metres)} if verb == "lob" else {"target": "b"}
    action, scenario = game.action("A", verb, **aim), game.world.scenario
    saved, referee, kills, trials = msgspec.json.encode(game.state), SeededReferee(1), 0, 2000
    for _ in range(trials):
        world = RULESET.resume(scenario, msgspec.json.decode(saved, type=type(game.state)))
        RULESET.plan(world, action).resolve(referee)
        kills += game["b"].id not in world.figures
    chance = float(chances(rules, weapon=weapon, range=metres + 0.3)["kill"])
    assert abs(kills / trials - chance) < 4 * sqrt(chance * (1 - chance) / trials)
