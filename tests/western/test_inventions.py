"""What inventions mean in this game. tests/inventions covers what they do in every game."""

from fractions import Fraction

import pytest

from shamble import lab
from shamble.core.errors import InputError
from shamble.core.inventions.shelf import shelf_for
from shamble.core.options import amend
from shamble.games.western import RULESET
from shamble.lab.explorer import explore
from tests.western.boards import corridor, play

USUAL = RULESET.info.rules()
SHELF = {ready.name: ready.changes for ready in shelf_for(USUAL)}
LEGS, ARMS, TORSO, HEAD = 1, 3, 4, 6


def when(on, conditions=(), **then):
    return {"when.Ours": {"name": "Ours", "on": on, "if": dict(conditions), "then": then}}


def zombies(**traits):
    return {"kinds.zombie": traits}


def a_head_in(dice):
    return 1 - Fraction(5, 6) ** dice


def bot_chooses(game):
    return RULESET.info.bots["careful"](game.world, game["A"].id)


@pytest.mark.parametrize(
    ("rules", "query", "kills"),
    [
        (SHELF["Point blank"], {"range": 2}, a_head_in(4)),
        (SHELF["Point blank"], {"range": 3}, a_head_in(2)),
        (SHELF["Darkness"], {"range": 4, "dice": 5}, a_head_in(3)),
        (SHELF["Steady hands"], {}, a_head_in(4)),
        (SHELF["Steady hands"], {"moved": True}, a_head_in(2)),
        (when("attack", {"die": 2}, damage=1), {}, (a_head_in(2) + a_head_in(3)) / 2),
        (zombies(armour=5), {}, a_head_in(1)),
        (zombies(armour=3), {"weapon": "dynamite", "dice": 10}, a_head_in(7)),
        (zombies(toughness=1), {}, Fraction(1, 36)),
        (zombies(wounds=2), {}, Fraction(1, 36)),
        (zombies(headshots=False), {"dice": 4}, Fraction(1, 16)),
        (SHELF["Juggernaut"], {"weapon": "rifle", "dice": 12, "target": "juggernaut"}, 2**-12),
        ({}, {"target": "hostile"}, Fraction(1, 36)),
        ({"survivor_damage": "points", "hit_points": 10}, {"target": "friend"}, Fraction(6, 36)),
        (when("attack", attacks=5), {"weapon": "dynamite"}, a_head_in(8)),
    ],
)
def test_the_odds_of_two_pistol_dice_follow_the_rules(rules, query, kills):
    assert (
        lab.odds("western", rules, **{"weapon": "pistol", "dice": 2} | query).chances["kill"]
        == kills
    )


def test_the_other_odds_on_a_sturdy_zombie():
    chances = lab.odds("western", zombies(headshots=False), weapon="pistol", dice=4).chances
    assert chances["wound"] == 1 - Fraction(1, 16) - Fraction(1, 16)
    assert chances["kill_behind"] == Fraction(1, 4) ** 4


def test_the_labs_chart_is_by_dice():
    assert explore("western", {}, {"weapon": "pistol"}).chart.title == "Kill: weapons by dice"


@pytest.mark.parametrize(
    ("rules", "word"),
    [
        (when("miss", say="!"), "miss"),
        (when("search", say="!"), "search"),
        (when("attack", to_hit=1), "to_hit"),
        (when("attack", reroll=True), "reroll"),
        (when("attack", {"cover": True}, damage=1), "cover"),
        ({"weapons.pistol.to_hit": 1}, "to_hit"),
    ],
)
def test_what_has_no_meaning_here_is_refused_by_name(rules, word):
    with pytest.raises(InputError, match=f"'{word}' has no meaning in this game"):
        amend(USUAL, rules)


def test_the_shared_traits_set_this_games_own_keys():
    rules = amend(USUAL, zombies(wounds="3") | {"weapons.pistol.ammunition": 2})
    assert (rules.kinds["zombie"].toughness, rules.weapons["pistol"].holds) == (2, 2)
    assert amend(rules, zombies(toughness=0)).kinds["zombie"].wounds == 1


def test_a_step_of_damage_is_a_die_that_costs_no_bullet_and_the_working_names_its_rule():
    game = play(corridor(2), dice=[LEGS, ARMS, HEAD], rules=SHELF["Point blank"])
    preview = game.preview("A", "shoot", "z", number=1)
    assert (preview.title[:8], preview.lines[-1]) == ("Kill 42%", "Dice: Point blank +2")
    game.act("A", "shoot", "z", number=1)
    assert (game.dead("z"), game["A"].guns[0].loaded) == (True, 5)
    assert game.dice_shown[0].working.endswith("Dice: Point blank +2")


def test_without_headshots_four_wounds_are_one_kill_and_a_head_die_blows_through():
    dice = [HEAD, TORSO, HEAD, HEAD, HEAD, LEGS, ARMS, ARMS, ARMS, ARMS, ARMS]
    game = play("A . z y", dice=dice, rules=zombies(headshots=False, wounds=2))
    assert game.offers("A")["Shoot"].slots[0].candidates[0].label == "wound 98%"
    game.act("A", "shoot", "z", number=6)
    assert (game["z"].lives_lost, game["z"].body.damage, game["y"].body.arms) == (1, 1, True)
    assert not game.referee.dice


def test_armour_takes_dice_off_one_share_of_a_blast():
    game = play(corridor(3), A="dynamite", dice=[ARMS] * 7 + [HEAD] * 3, rules=zombies(armour=3))
    game.act("A", "throw", to=game.place("z"))
    assert (game.dead("z"), len(game.dice_shown)) == (False, 7)


@pytest.mark.parametrize(("weapon", "distance", "dice"), [("claws", 3, 3), ("lunge", 4, 2)])
def test_a_rule_can_name_a_zombies_weapon(weapon, distance, dice):
    rules = when("attack", {"weapon": weapon, "moved": True}, damage=1)
    game = play(corridor(distance), dice=[ARMS] * dice, rules=rules)
    game.zombies_act()
    assert len(game.dice_shown) == dice


def test_a_pinned_zombie_neither_walks_nor_lunges():
    game = play(corridor(2), dice=[ARMS], rules=SHELF["Suppression"])
    game.act("A", "shoot", "z", number=1)
    game.zombies_act()
    assert (game.place("z"), game["A"].prone) == ((2, 0), False)


def test_a_kind_with_a_range_stops_there_and_attacks():
    game = play(corridor(6), dice=[ARMS] * 4, rules=zombies(range=4))
    game.zombies_act(rounds=2)
    assert game.place("z") == (4, 0)
    assert game.log.count("A zombie hits A from afar, twice in the arms.") == 1


def test_a_kinds_speed_is_its_move():
    game = play(corridor(9), rules=zombies(speed=4))
    game.zombies_act()
    assert game.place("z") == (5, 0)


@pytest.mark.parametrize("silent", [False, True])
def test_a_silent_gun_wakes_nobody(silent):
    game = play("A z .|y", dice=[HEAD], y={"still": True}, rules={"weapons.pistol.silent": silent})
    game.act("A", "shoot", "z", number=1)
    assert game["y"].still == silent


def test_a_blast_is_one_die_on_each_neighbour():
    rules = {"weapons.pistol.blast": 1}
    game = play("A . z y x", dice=[LEGS, HEAD], rules=rules)
    game.act("A", "shoot", "z", number=1)
    assert [game.dead(each) for each in "zyx"] == [False, True, False]


def test_ammunition_is_the_bullets_in_the_gun():
    rules = SHELF["Butterfingers"] | {"reload_race": "untimed"}
    game = play(corridor(9), A={"loaded": 3}, dice=[1, 2, 2, 6], rules=rules)
    game.act("A", "reload", number=1)
    assert game["A"].guns[0].loaded == 2


def test_the_careful_bot_shoots_by_the_true_odds():
    game = play("z . . A . . y", z={"lives_lost": 0}, y={"lives_lost": 3}, rules=zombies(wounds=4))
    assert bot_chooses(game).figures == (game["y"].id,)
    assert bot_chooses(play(corridor(2), rules=SHELF["Point blank"])).number == 4


def test_a_hidden_zombies_rules_dice_and_statuses_tell_the_party_nothing():
    rules = {"statuses.alight.harm": 1} | when("move", {"die": 2, "shows": 1}, status="alight")
    haunted, empty = (play(f"A . .+. . . . {far}", rules=rules) for far in "z.")
    for game in (haunted, empty):
        game.zombies_act()
    assert haunted["z"].statuses
    assert (haunted.log, haunted.dice_shown) == (empty.log, [])


def test_the_flamethrower_scorches_a_neighbour_and_its_target_burns_as_the_round_ends():
    rules = SHELF["Flamethrower"] | {"zombie_move": 0}
    game = play("A . . z y", A="flamethrower", dice=[ARMS, HEAD, HEAD], rules=rules)
    game.act("A", "shoot", "z", number=1)
    assert (game.dead("z"), game.dead("y"), game["A"].guns[0].loaded) == (False, True, 3)
    game.zombies_act()
    assert game.log[-2] == "Alight: a zombie is killed."


def test_a_jammed_gun_bars_shots_and_dynamite_and_the_bot_keeps_its_distance():
    game = play(". . A . . z", A="pistol, dynamite", rules=SHELF["Jams"])
    game["A"].hold("jammed", counts=False, until=0)
    offers = game.offers("A")
    assert {offers[each].objection for each in ("Shoot", "Dynamite")} == {
        game.refusal("A", "throw", to=game.place("z"))
    }
    assert bot_chooses(game).verb == "move"
