"""The careful bot, one piece of advice at a time."""

import pytest

from shamble.core import ruleset
from shamble.core.catalogue import adjust, find_scenario
from shamble.core.ruleset import Automatic, Waiting
from shamble.games.z3e.bot import careful
from shamble.games.z3e.ruleset import RULESET
from shamble.games.z3e.state import Carried
from shamble.lab.trials import play_game
from tests.z3e.boards import corridor, play

DEFEAT = {"kind": "defeat"}
FIELD = """
    . . . . . . . . .
     . . . . z . . . .
    . . . . A z . . .
     . . . . z . . . .
    . . . . . . . . .
"""


def advice(game, letter="A"):
    action = careful(game.world, game[letter].id)
    plan = RULESET.plan_for(game.world, game.world.figures[action.figure], action)
    assert [each for each in plan.objections if "turn" not in each] == []
    return action


def bots_play(game, rounds):
    last = game.state.round + rounds
    while game.state.round < last and not game.over:
        turn = RULESET.turn(game.world)
        if isinstance(turn, Waiting):
            ruleset.play(RULESET, game.world, careful(game.world, turn.figures[0]), game.referee)
        elif isinstance(turn, Automatic):
            RULESET.advance(game.world, game.referee)


def test_it_shoots_the_nearest_zombie():
    game = play("z . A . . . z")
    assert advice(game) == game.action("A", "attack", "z")


def test_it_shoots_whoever_shoots_back_first():
    game = play("z . A . . . H")
    assert advice(game) == game.action("A", "attack", "H")


def test_it_shoots_a_tank_before_a_nearer_zombie():
    game = play("z . A . . t")
    assert advice(game) == game.action("A", "attack", "t")


def test_it_passes_over_a_zombie_too_injured_to_hit():
    game = play("z A . z", z={"injuries": 1})
    assert advice(game) == game.action("A", "attack", "z2")


@pytest.mark.parametrize(
    ("conditions", "target"),
    [
        ({}, "z"),
        ({"die": 6, "shows": 6}, "z"),
        ({"from_round": 2}, "z2"),
        ({"target": "friend"}, "z2"),
        ({"beyond": 3}, "z2"),
    ],
)
def test_it_fears_an_injured_zombie_only_while_a_rule_could_help_its_bite(conditions, target):
    rule = {"name": "Rage", "on": "attack", "if": {"by": "zombie"} | conditions}
    rules = {"when.rage": rule | {"then": {"to_hit": 1}}}
    game = play("z A . z", z={"injuries": 1}, rules=rules)
    assert advice(game) == game.action("A", "attack", target)


def test_it_spreads_a_burst_over_equal_threats():
    game = play("z A z . . . z", A="automatic rifle")
    assert advice(game) == game.action("A", "attack", "z", "z2", "z")


@pytest.mark.parametrize(("distance", "injuries"), [(19, 0), (13, 0), (3, 3)])
def test_it_wastes_no_ammunition_on_a_hopeless_shot(distance, injuries):
    game = play(corridor(distance), A={"injuries": injuries, "spares": 5})
    assert advice(game).verb != "attack"


def test_it_gets_ready_after_a_run():
    assert advice(play(corridor(3), A={"winded": True})).verb == "wait"


def test_it_throws_a_grenade_into_a_crowd():
    game = play("A . z z z", A={"weapons": ["grenade", "pistol"]})
    assert advice(game) == game.action("A", "attack", "z2")


def test_it_never_grenades_a_friend_or_itself():
    game = play("z A . z B", A={"weapons": ["grenade", "pistol"]})
    assert advice(game) == game.action("A", "draw", choice="pistol")
    assert advice(play("A . z B", A="grenade")).verb != "attack"


def test_it_draws_a_better_weapon_and_keeps_it_out():
    game = play(corridor(4), A={"weapons": ["pistol", "automatic rifle"]})
    assert advice(game) == game.action("A", "draw", choice="automatic rifle")
    game["A"].gear.weapons.reverse()
    assert advice(game).verb == "attack"


def test_it_takes_up_a_club_when_the_ammunition_is_gone():
    game = play(corridor(3), A={"weapons": ["pistol", "club"]})
    game["A"].gear.weapons[0].loaded = 0
    assert advice(game) == game.action("A", "draw", choice="club")


@pytest.mark.parametrize(
    ("picture", "loaded", "verb"),
    [
        (corridor(4), 0, "reload"),
        (corridor(4), 1, "attack"),
        ("A .", 1, "reload"),
        ("A .", 5, "wait"),
    ],
)
def test_it_reloads_when_empty_or_low_in_a_quiet_moment(picture, loaded, verb):
    game = play(picture, A={"spares": 3})
    game["A"].gear.weapons = [Carried("pistol", loaded)]
    assert advice(game).verb == verb


def test_it_backs_away_from_a_crowd():
    game = play(FIELD)
    ruleset.play(RULESET, game.world, advice(game), game.referee)
    assert min(game.distance("A", each) for each in ("z", "z2", "z3")) >= 3
    assert not game["A"].winded


def test_a_chainsaw_stands_its_ground():
    game = play(FIELD, A="chainsaw")
    assert advice(game) == game.action("A", "attack", "z", "z2", "z3")


@pytest.mark.parametrize(("picture", "verb"), [(". . . A z", "move"), (". A z", "reload")])
def test_with_an_empty_gun_it_backs_away_only_if_that_buys_a_round(picture, verb):
    game = play(picture, A={"spares": 1})
    game["A"].gear.weapons[0].loaded = 0
    assert advice(game).verb == verb


def test_it_finishes_a_helpless_zombie_that_blocks_the_way():
    game = play("A z . . *", z={"injuries": 3})
    assert advice(game) == game.action("A", "finish", "z")


def test_a_medic_goes_to_the_injured_and_heals_them():
    medic = {"picks": ["medicine"], "items": ["medical supplies"]}
    game = play("A . . B", A=medic, B={"injuries": 1})
    bots_play(game, 2)
    assert game["B"].injuries == 0


def test_it_learns_medicine_when_nobody_has_it():
    game = play("A B", A={"points": 1}, B={"injuries": 2})
    assert advice(game) == game.action("A", "buy", choice="medicine")


@pytest.mark.parametrize(("dies_at", "left"), [(30, ["drug"]), (None, ["drug", "cure"])])
def test_it_checks_for_a_bite_after_a_fight_and_takes_the_cure_only_if_needed(dies_at, left):
    bitten = {"injuries": 1, "chore": "attack", "dies_at": dies_at, "items": ["drug", "cure"]}
    game = play("A .", A=bitten)
    bots_play(game, 4)
    assert (game["A"].dies_at, game["A"].gear.items) == (None, left)


def test_it_spends_two_points_on_fighting_and_keeps_one_for_dear_life():
    game = play(corridor(5), seed=1, A={"points": 3})
    bots_play(game, 1)
    assert (game["A"].picks, game["A"].points) == (["handguns", "to hit"], 1)


def test_it_claims_what_its_background_owes_it():
    game = play("A .", A={"owed": ["weapon", "trade", "unusual"]})
    bots_play(game, 1)
    assert game["A"].granted == ["handguns", "mechanics", "medicine"]


def test_it_gets_everyone_indoors_and_then_bars_the_door():
    house = {
        "size": [9, 8],
        "buildings": [{"area": [0, 2, 8, 5]}],
        "doors": [{"at": [3.5, 2], "state": "open"}],
    }
    game = play(". . . A . . B\n . . . . . . .", map=house)
    bots_play(game, 8)
    assert game.state.doors[0].state == "barred"
    assert all(2 <= game.place(each)[1] <= 6 for each in "AB")


@pytest.mark.parametrize(
    ("door", "picks", "verb"),
    [("+", [], "open"), ("$", ["lockpicking"], "pick lock"), ("$", [], "force")],
)
def test_it_gets_through_doors(door, picks, verb):
    assert advice(play(f"A{door}. . *", A={"picks": picks})).verb == verb


def test_it_searches_a_stash_that_is_near_and_leaves_one_that_is_far():
    stashes = [{"spares": 1}, {"spares": 2}]
    game = play("? . . . . . . . ? . A . . . . . . . . *", stashes=stashes)
    bots_play(game, 10)
    assert (game.over.result, game["A"].gear.spares) == ("won", 2)


def test_it_gives_ammunition_to_a_comrade_who_has_none():
    game = play("A B", A={"spares": 3})
    assert advice(game) == game.action("A", "give", "B", choice="spare reload")


def test_it_waits_for_a_slow_comrade():
    game = play("B A " + ". " * 38 + "*", B={"injuries": 3})
    bots_play(game, 5)
    assert game.distance("A", "B") <= 7


@pytest.mark.parametrize(("deadline", "verb"), [(50, "attack"), (6, "move")])
def test_it_runs_rather_than_fights_when_time_is_short(deadline, verb):
    game = play("A . . . z " + ". " * 15 + "*\n . .", goal={"deadline": deadline})
    assert advice(game).verb == verb


def test_it_does_not_try_to_outrun_bullets():
    game = play("A . . . H " + ". " * 15 + "*\n . .", goal={"deadline": 6})
    assert advice(game).verb == "attack"


@pytest.mark.parametrize(("limit", "target"), [(2, "z"), (3, "z3")])
def test_with_the_place_half_overrun_it_turns_on_the_harmless_inside(limit, target):
    goal = {"kind": "last", "rounds": 9, "overrun": {"area": [0, 0, 4, 1], "zombies": limit}}
    game = play("z . z A . z", goal=goal, z={"injuries": 1}, z2={"injuries": 3})
    assert advice(game) == game.action("A", "attack", target)


def test_it_makes_room_in_the_goal_area():
    game = play("C B A . * * *")
    bots_play(game, 8)
    assert game.over.result == "won"


def test_it_fetches_the_prize_and_brings_it_out():
    goal = {"kind": "bring", "prize": "serum"}
    stash = {"items": ["serum"], "marked": True, "rounds": 2, "skill": "mechanics"}
    game = play("* A . . .+. . . ?", goal=goal, stashes=[stash], A={"points": 1})
    bots_play(game, 12)
    assert game.over.result == "won"


def test_it_collects_a_bystander_who_is_the_prize():
    picture = """
        * * A . . . . . . . . Y
         * * . . . . . . . . . .
    """
    game = play(picture, goal={"kind": "bring", "prize": "Y"})
    bots_play(game, 12)
    assert game.over.result == "won"


def test_it_explores_until_the_last_foe_is_found():
    game = play("z . .+. A . .+. . . z", seed=1, goal=DEFEAT, A="chainsaw")
    bots_play(game, 40)
    assert game.over.result == "won"


def test_a_hostile_stands_guard_until_it_has_reason_to_go_and_look():
    game = play("A .+. . . . H")
    assert advice(game, "H").verb == "wait"
    game["H"].lure = game["A"].cell
    assert advice(game, "H").verb == "move"


def test_a_hostile_goes_to_look_at_gunfire():
    game = play("z . A .+. . . . H", dice=[6])
    game.act("A", "attack", "z")
    assert advice(game, "H").verb == "move"


def test_a_friend_keeps_up_with_the_party():
    game = play("P . . . . . . A")
    bots_play(game, 2)
    assert game.distance("A", "P") <= 2


@pytest.mark.parametrize("goal", [DEFEAT, {"kind": "last", "rounds": 9}])
@pytest.mark.parametrize("hidden", ["z . . . A . .+. .", "z .+A . .+. .", "H .+. A . .+. ."])
def test_a_hidden_zombie_changes_nothing(hidden, goal):
    twin = hidden[:-3] + "z ."
    assert advice(play(hidden, goal=goal)) == advice(play(twin, goal=goal))


@pytest.mark.parametrize("task", ["attack", "examine", "wait"])
def test_an_unknown_infection_changes_nothing(task):
    bitten = {"injuries": 1, "task": task, "items": ["cure"]}
    secret = {"dies_at": 30}
    assert advice(play("A B", A=bitten)) == advice(play("A B", A=bitten | secret, B=secret))


def test_what_a_stash_holds_changes_nothing():
    rich, bare = [{"weapons": ["machine gun"]}], [{}]
    assert advice(play("A . . ?", stashes=rich)) == advice(play("A . . ?", stashes=bare))


@pytest.mark.parametrize("name", ["crosstown", "farmhouse", "cure", "reference"])
@pytest.mark.parametrize(
    "rules",
    [
        {"free_order": True, "backgrounds": True, "rolled_attributes": True, "sanity": True},
        {"longest_range": 2, "natural_rolls": True, "help_up": False},
        {"kinds.survivor.points": 0, "kinds.survivor.move": 0, "kinds.raider.move": 0},
        {"kinds.survivor.move": 0, "kinds.survivor.run": 0, "kinds.survivor.attributes": 0},
        {"weapons.pistol.blast": 1, "weapons.rifle.used_up": True, "weapons.axe.rounds": 1},
    ],
    ids=["variants", "short sight", "no points or move", "rooted", "odd weapons"],
)
def test_it_plays_only_legal_actions_under_any_house_rules(name, rules):
    # Playing an action with objections raises.
    scenario = adjust(find_scenario(f"z3e/{name}"), rules | {"foes": 12}, players=6)
    result, _ = play_game(scenario, "careful", "house rules")
    assert result in ("won", "lost", "unfinished")
