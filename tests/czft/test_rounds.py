"""Initiative, moving, noticing, and those who have no player."""

import pytest

from shamble.games.czft import RULESET, conditions
from tests.czft.boards import LEFT_LEG, MISS, away, foe, person, play, point, soldier, zombie

ROOM = {"buildings": [{"area": [2, 2, 6, 6]}], "doors": [{"at": [8, 5]}]}


def next_round(game, dice):
    game.state.agenda.clear()
    game.dice += dice
    RULESET.advance(game.world, game)
    return "".join(game.state.figures[number].name for number in game.state.agenda)


def test_initiative_is_rolled_each_round_and_ties_go_to_dexterity_and_then_a_die():
    game = play(A=soldier(DEX=12), b=foe(DEX=14), c=foe((15, 8), DEX=14))
    assert next_round(game, [6, 1, 2]) == "Acb"
    assert next_round(game, [4, 2, 2, 10, 90]) == "cbA"


@pytest.mark.parametrize(("x", "gait"), [(9, "walked"), (9.1, "ran"), (13, "ran")])
def test_a_walk_is_four_metres_and_a_run_eight(x, gait):
    game = play(A=soldier())
    game.act("A", "move", to=(x, 5))
    assert game["A"].gait == gait
    assert game.objection("A", "move", to=(x, 6)) == "A has already moved."


def test_a_longer_move_is_refused_and_a_shorter_one_suggested():
    game = play(A=soldier())
    assert game.objection("A", "move", to=(14, 5)).startswith("Too far: that is 9 m")
    assert game.preview("A", "move", to=(14, 5)).instead.path[-1] == pytest.approx(
        point((13, 5)), abs=2
    )


def test_a_figure_counts_as_having_moved_until_its_next_activation():
    game = play(A=soldier(), B=soldier((5, 9)))
    game.act("A", "move", to=(5, 2))
    game.act("A", "wait")
    assert (game["A"].gait, game["A"].facing) == ("walked", 270)
    game.again()
    assert game["A"].gait == ""


def test_one_change_of_stance_goes_with_a_move():
    game = play(A=soldier())
    game.act("A", "stance", choice="prone")
    assert "can go 2 m" in game.objection("A", "move", to=(8, 5))
    game.act("A", "move", to=(7, 5))
    assert game["A"].gait == "crawled"
    game.again()
    game.act("A", "move", to=(14, 5))
    assert game["A"].stance == "standing"
    assert "once this round" in game.objection("A", "stance", choice="prone")


def test_too_heavy_a_load_stops_running():
    game = play(A=soldier(STR=1, CON=1, gear=["pack"], armour=["plate carrier"]))
    assert "can go 4 m" in game.objection("A", "move", to=(10, 5))


def test_a_lost_leg_leaves_a_crawl():
    game = play(B=soldier(rifle=50), A=soldier((15, 5)))
    game["A"].body["left leg"].left = 7
    game.act("B", "single", "A", dice=[30, LEFT_LEG, 1])
    game.act("B", "wait")
    assert "The left leg is disabled" in game.log
    assert "can go 2 m" in game.objection("A", "move", to=(18, 5))
    assert "lost the use of a leg" in game.objection("A", "stance", choice="standing")


def test_a_door_opens_as_part_of_a_move():
    game = play(A=soldier((6, 5)), map=ROOM)
    game.act("A", "move", to=(8.6, 5))
    assert [door.state for door in game.state.doors] == ["open"]
    game.act("A", "door", choice="0")
    assert [door.state for door in game.state.doors] == ["shut"]


def test_a_zombie_breaks_a_door_one_time_in_three():
    game = play(z=zombie((8.31, 5)), A=soldier(), map=ROOM)
    game["z"].lure = point((5, 5))
    for face, door in ((2, "shut"), (1, "broken")):
        game.again()
        game.foes_act([face])
        assert [each.state for each in game.state.doors] == [door]


def test_a_window_is_climbed_as_a_whole_move():
    game = play(A=soldier((7.4, 5)), map={**ROOM, "doors": [], "windows": [{"at": [8, 5]}]})
    [climb] = [offer.action for offer in game.offers("A") if offer.label == "Climb"]
    RULESET.plan(game.world, climb).resolve(game)
    assert game["A"].at[0] > point((8, 5))[0]
    assert game.objection("A", "move", to=(10, 5)) == "A has already moved."


def sentries(**more):
    game = play(
        A=soldier((5, 5), "silenced smg", "pistol", stealth=60),
        b=foe((20, 5), observation=45),
        c=foe((28, 5)),
        d=foe((40, 5)),
        **more,
    )
    for name in "bcd":
        game[name].alert = False
    return game


def one_foe_acts(game, dice):
    game.dice += dice
    RULESET.advance(game.world, game)


@pytest.mark.parametrize(
    ("stealth", "face", "noticed"),
    [(61, 30, True), (61, 31, False), (60, 15, True), (60, 16, False)],
)
def test_darkness_and_stealth_hinder_observation(stealth, face, noticed):
    game = sentries(rules={"visibility": "heavy"})
    game.act("A", "move", to=(7, 5), dice=[stealth])
    game.act("A", "wait")
    one_foe_acts(game, [face])
    assert [game[name].alert for name in "bcd"] == [noticed, noticed, False]


@pytest.mark.parametrize(("weapon", "heard"), [("silenced smg", False), ("pistol", True)])
def test_gunfire_tells_everyone_the_place_but_alerts_only_its_target(weapon, heard):
    game = sentries()
    game.act("A", "single", "b", text=weapon, dice=[MISS])
    assert (game["b"].alert, game["d"].alert) == (True, False)
    assert game["d"].lure == (point((5, 5)) if heard else None)


def test_a_zombie_walks_up_and_bites_whoever_is_nearest():
    game = play(z=zombie(away(8), unarmed=65), A=soldier(), b=foe(away(12)))
    game.foes_act([MISS])
    assert "z snaps at b" in game.log


def test_an_opponent_takes_cover_drops_and_fires():
    crate = {"props": [{"kind": "crate", "at": [19, 7]}]}
    game = play(b=foe((20, 5), "smg", rifle=60), A=soldier(), map=crate, seed=1)
    game.foes_act()
    assert game.world.terrain.cover(game["A"].at, game["b"].at) == 2
    assert game["b"].stance == "prone"
    assert "b fires" in game.log


def test_an_opponent_aims_at_a_poor_target_and_reloads_an_empty_gun():
    game = play(b=foe((20, 5), "smg", rifle=10), A=soldier())
    game.foes_act()
    assert "b takes aim at A" in game.log
    game["b"].arms[0].loaded = 0
    game.again()
    game.foes_act()
    assert game["b"].arms[0].loaded == 30


@pytest.mark.parametrize(("friend_at", "thrown"), [((40, 20), True), ((9, 9), False)])
def test_an_opponent_throws_a_grenade_at_a_group_unless_a_friend_is_near(friend_at, thrown):
    thrower = foe((20, 5), "smg", "hand grenade", rifle=50, throw=50)
    game = play(b=thrower, A=soldier(), B=soldier((5, 7)), c=foe(friend_at), seed=1)
    game.foes_act()
    assert ("grenade" in game.log) == thrown


def test_a_bystander_follows_the_party_to_the_exit():
    goal = {"kind": "reach", "text": "Out", "area": [10, 2, 6, 6]}
    civilian = person("bystander", "civilian", (7, 5))
    game = play(A=soldier(), c=civilian, B=soldier((1, 20)), scenario={"goal": goal})
    for to in ((6, 5), (12, 3)):
        game.again()
        game.act("A", "move", to=to)
        game.act("A", "wait")
        game.foes_act()
    assert (len(game.state.gone("rescued", "bystander")), game.alive("c")) == (1, False)


def test_the_prize_is_picked_up_and_brought_out():
    goal = {"kind": "bring", "text": "Fetch", "prize": "map", "area": [0, 2, 4, 6]}
    game = play(A=soldier(), scenario={"goal": goal, "prize_at": [10, 5]})
    game.state.prize = point((10, 5))
    game.act("A", "move", to=(9, 5))
    game.again()
    game.act("A", "move", to=(3, 5))
    assert game.state.over.result == "won"


def test_a_condition_lowers_attributes_but_not_hit_points_until_it_ends():
    game = play(A=soldier())
    conditions.afflict(game["A"], "radiation", 4, until=2)
    assert (game["A"].scores, game.left("A", "head")) == ((9, 9, 13, 13), 13)
    next_round(game, [1])
    assert game["A"].scores == (9, 9, 13, 13)
    next_round(game, [1])
    assert game["A"].scores == (13, 13, 13, 13)


@pytest.mark.parametrize(
    ("skill", "faces", "left"), [("first aid", [4], 24), ("medical", [4, 5], 29)]
)
def test_each_wound_is_treated_once(skill, faces, left):
    game = play(A=soldier(first_aid=40, medical=40), B=soldier(away(0.5)))
    torso = game["B"].body["torso"]
    torso.left, torso.wounds = 20, 1
    game.act("A", "treat", "B", text=skill, dice=[41])
    game.again()
    game.act("A", "treat", "B", text=skill, dice=[40, *faces])
    game.again()
    assert torso.left == left
    assert "no untreated wound" in game.objection("A", "treat", "B", text=skill)
