import pytest

from tests.czft.boards import (
    HEAD,
    LEFT_ARM,
    LEFT_LEG,
    MISS,
    TORSO,
    away,
    foe,
    play,
    soldier,
    zombie,
)


def firing(weapon="assault rifle 1", metres=10, gear=(), armour=(), **more):
    shooter = soldier((5, 5), weapon, "pistol", gear=gear, rifle=50, pistol=50, heavy_weapons=50)
    return play(A=shooter, b=foe(away(metres), armour=armour, CON=more.pop("CON", 13)), **more)


def damage(game):
    return [hit.damage for report in game.reports if report.body for hit in report.body.hits]


@pytest.mark.parametrize(
    ("metres", "need"), [(20, 50), (20.02, 45), (40, 45), (40.02, 40), (60, 40)]
)
def test_range_runs_between_the_edges_of_bases_and_includes_its_limit(metres, need):
    assert firing(metres=metres).need("A", "single", "b") == need


def test_there_is_no_shot_past_long_range_or_through_a_wall():
    assert "reaches 60" in firing(metres=60.1).objection("A", "single", "b")
    walled = firing(map={"walls": [{"line": [[10, 0], [10, 9]]}]})
    assert walled.objection("A", "single", "b") == "A can't see b."


@pytest.mark.parametrize(
    ("props", "need"),
    [
        ({"bush": 14}, 45),
        ({"crate": 14}, 40),
        ({"sandbags": 13}, 35),
        ({"bush": 10, "tree": 13}, 40),
        ({"rock": 10, "crate": 13}, 35),
        ({"crate": 6}, 50),
    ],
)
def test_cover_adds_up_but_not_what_the_shooter_leans_on(props, need):
    layout = {"props": [{"kind": kind, "at": [x, 5]} for kind, x in props.items()]}
    assert firing(map=layout).need("A", "single", "b") == need


@pytest.mark.parametrize(("visibility", "need"), [("poor", 45), ("medium", 40), ("heavy", 35)])
def test_goggles_cancel_bad_visibility(visibility, need):
    rules = {"visibility": visibility}
    assert firing(rules=rules).need("A", "single", "b") == need
    assert firing(rules=rules, gear=["infrared goggles"]).need("A", "single", "b") == 50


@pytest.mark.parametrize(
    ("field", "value", "need"),
    [
        ("gait", "crawled", 50),
        ("gait", "walked", 45),
        ("gait", "ran", 40),
        ("stance", "crouched", 45),
        ("stance", "prone", 40),
    ],
)
def test_a_moving_or_low_target_is_harder(field, value, need):
    game = firing()
    setattr(game["b"], field, value)
    assert game.need("A", "single", "b") == need


@pytest.mark.parametrize(("to", "need"), [((5, 9), 45), ((5, 13), 40)])
def test_a_shooter_who_has_moved_is_worse(to, need):
    game = firing()
    game.act("A", "move", to=to)
    assert game.need("A", "single", "b") == need


def test_a_scope_helps_only_a_gun_that_takes_one():
    assert firing("assault rifle type 1", gear=["scope"]).need("A", "single", "b") == 55
    assert firing("smg", gear=["scope"]).need("A", "single", "b") == 50


def test_the_gm_has_a_modifier():
    assert firing().need("A", "single", "b", modifier=-15) == 35


def test_aim_builds_for_three_rounds_and_serves_one_shot():
    game, needs = firing(), []
    for _ in range(4):
        game.act("A", "aim", "b")
        game.again()
        needs.append(game.need("A", "single", "b"))
    assert needs == [55, 60, 65, 65]
    game.act("A", "single", "b", dice=[MISS])
    assert game.need("A", "single", "b") == 25


def test_aim_is_for_one_target():
    game = play(A=soldier(rifle=50), b=foe(), c=foe((15, 8)))
    game.act("A", "aim", "b")
    game.again()
    assert game.need("A", "single", "c") == 50


@pytest.mark.parametrize(("quick_shots", "later"), [("single", 45), ("all", 25)])
def test_later_bursts_take_one_penalty_up_to_the_rate_of_fire(quick_shots, later):
    game, needs = firing(rules={"quick_shots": quick_shots}), []
    for _ in range(4):
        needs.append(game.need("A", "burst", "b"))
        game.act("A", "burst", "b", dice=[MISS])
    assert needs == [50, later, later, later]
    assert game["A"].arms[0].loaded == 18
    assert game.objection("A", "burst", "b") == "It isn't A's turn."


def test_one_who_has_opened_fire_can_do_nothing_else():
    game = firing()
    game.act("A", "single", "b", dice=[MISS])
    assert "opened fire" in game.objection("A", "burst", "b")
    assert "opened fire" in game.objection("A", "single", "b", text="pistol")
    assert "opened fire" in game.objection("A", "move", to=(5, 7))


def test_full_auto_takes_the_whole_action_and_a_die_for_each_ten():
    game = firing()
    assert [game.need("A", "auto", "b", number=tens) for tens in (1, 2, 3)] == [45, 45, 40]
    game.act("A", "auto", "b", number=2, dice=[30, 1, 2, *[LEFT_ARM] * 3, 1, 1, 1])
    assert damage(game) == [7, 7, 7]
    assert (game["A"].arms[0].loaded, game.world.is_up(game["A"])) == (10, False)


def test_no_more_land_than_were_fired():
    game = firing()
    game["A"].arms[0].loaded = 2
    game.act("A", "auto", "b", dice=[30, 9, LEFT_ARM, LEFT_LEG, 1, 1])
    assert len(damage(game)) == 2


def test_the_chosen_location_and_the_critical_go_to_the_first_round():
    game = firing(armour=["helmet"])
    assert game.need("A", "burst", "b", choice="head") == 40
    game.act("A", "burst", "b", choice="head", dice=[5, 2, HEAD, 1, 2, 4])
    # 1+6+2 against half of 10, and then 4+6 against the 9 that is left.
    assert damage(game) == [4, 1]
    assert game["b"].body["head"].armour == 8


def test_armour_that_holds_does_not_wear():
    game = firing(armour=["helmet"])
    game.act("A", "single", "b", dice=[30, HEAD, 4])
    assert (damage(game), game["b"].body["head"].armour) == ([0], 10)


def test_half_armour_and_a_critical_each_halve_it():
    game = firing("smg 57mm", armour=["helmet"])
    game.act("A", "single", "b", dice=[1, HEAD, 1, 1])
    assert damage(game) == [1 + 3 + 1 - 2]


@pytest.mark.parametrize(
    ("weapon", "metres", "faces", "total"),
    [
        ("heavy pistol", 5, [10, 6], 16),
        ("shotgun", 8, [1, 1, 1, 1], 12),
        ("shotgun", 14, [1, 1, 1], 3),
        ("shotgun", 20, [1, 1], 2),
        ("assault rifle type 2b", 82, [1], 9),
        ("assault rifle type 2b", 83, [1], 8),
        ("sniper rifle", 50, [8], 18),
    ],
)
def test_damage_follows_the_calibre_and_the_range(weapon, metres, faces, total):
    game = firing(weapon, metres)
    game.act("A", "single", "b", dice=[30, TORSO, *faces])
    assert (damage(game), game.dice) == ([total], [])


@pytest.mark.parametrize(
    ("setting", "metres", "faces", "total"),
    [
        ("add", 10, [1, 8], 17),
        ("add", 30, [1, 6], 15),
        ("replace", 10, [8], 10),
        ("add", 50, [1], 7),
    ],
)
def test_damage_by_range(setting, metres, faces, total):
    game = firing(metres=metres, rules={"range_damage": setting})
    game.act("A", "single", "b", dice=[30, TORSO, *faces])
    assert damage(game) == [total]


def test_spread_shot_hits_everyone_in_its_area():
    x, y = away(10)
    game = play(
        A=soldier((5, 5), "shotgun", rifle=50),
        b=foe((x, y)),
        c=foe((x, y + 1.2)),
        d=foe((x, y - 1.5)),
        rules={"buckshot_spread": True},
    )
    game.act("A", "single", "b", dice=[30, 2, TORSO, LEFT_ARM, *[2] * 6, 1, TORSO, 1, 1, 1])
    assert [game.left(name, "torso") for name in "bcd"] == [27, 30, 33]
    assert game.left("b", "left arm") == 17


def test_a_shotgun_takes_two_rounds_to_load_with_solid_shot():
    game = firing("shotgun", 20)
    for load in ("buckshot", "solid shot"):
        game.act("A", "reload", choice="solid shot")
        game.again()
        assert game["A"].arms[0].calibre == load
    game.act("A", "single", "b", dice=[30, TORSO, 1, 1, 1, 1])
    assert damage(game) == [12]


def test_an_empty_rifle_reloads_in_one_round():
    game = firing()
    game.act("A", "auto", "b", number=3, dice=[MISS])
    game.again()
    assert game.objection("A", "single", "b") == "The assault rifle 1 is empty."
    game.act("A", "reload")
    assert (game["A"].arms[0].loaded, game["A"].arms[0].spare) == (30, 30)


def test_the_shotgun_under_a_rifle_has_its_own_four_rounds():
    game = firing(metres=5)
    game.act("A", "single", "b", text="under barrel shotgun", dice=[30, TORSO, 1, 1, 1, 1])
    assert damage(game) == [12]
    assert [arm.loaded for arm in game["A"].arms[:2]] == [30, 3]


def test_the_torso_at_nothing_kills_a_human_but_not_a_zombie():
    game = play(A=soldier(rifle=50), b=foe(), z=zombie((15, 8)))
    for name in "bz":
        game[name].body["torso"].left = 7
        game.act("A", "single", name, dice=[20, TORSO, 1])
    assert (game.alive("b"), game.alive("z")) == (False, True)
    game.act("A", "single", "z", dice=[20, HEAD, 7])
    assert not game.alive("z")


def test_a_lost_arm_leaves_one_handed_weapons():
    game = firing()
    game["A"].body["left arm"].left = 0
    assert "too few arms" in game.objection("A", "single", "b")
    assert not game.objection("A", "single", "b", text="pistol")


def test_a_wound_carries_each_of_its_dice_and_what_they_came_to():
    # A critical burst: two rounds land for 1D8+6 each, and the first has 1D8 more.
    game = firing(dice=[1, 2, TORSO, LEFT_ARM, 3, 7, 2], CON=18)
    game.act("A", "burst", "b")
    [wound] = (report for report in game.reports if report.body)
    assert [(die.face, die.purpose, die.result, die.working) for die in wound.dice] == [
        (2, "rounds landing", "2 of 3", ""),
        (TORSO, "location", "torso", ""),
        (3, "damage", "3", ""),
        (7, "critical damage", "16 to the torso", "Rolled 3 + 7, plus 6: 16"),
        (LEFT_ARM, "location", "left arm", ""),
        (2, "damage", "8 to the left arm", "Rolled 2, plus 6: 8"),
    ]
