import pytest

from shamble.engine.events import Did
from shamble.games.z3e.events import Struck
from tests.z3e.boards import corridor, play

FACES = range(1, 7)


def result(picture, dice, **settings):
    game = play(picture, dice=dice, **settings)
    game.act("A", "attack", "z")
    return game.events(Struck)[0].wound.name.lower()


def hitting_faces(picture, **settings):
    return [face for face in FACES if result(picture, [face, 1], **settings) != "missed"]


def damage_table(**settings):
    """The initial of each face's result: staggered, injured or killed."""
    return "".join(result("A z", [1, face], **settings)[0] for face in FACES)


def test_an_attack_hits_at_or_under_to_hit():
    assert hitting_faces("A z") == [1, 2, 3]
    assert hitting_faces("A z", A={"picks": ["to hit"]}) == [1, 2, 3, 4]


def test_nought_cannot_hit_and_six_cannot_miss_unless_rolls_are_natural():
    marksman = {"weapons": ["rifle"], "picks": ["to hit", "rifles"]}
    natural = {"natural_rolls": True}
    assert hitting_faces(corridor(19)) == []
    assert hitting_faces("A z", A=marksman) == [1, 2, 3, 4, 5, 6]
    assert hitting_faces(corridor(19), rules=natural) == [1]
    assert hitting_faces("A z", A=marksman, rules=natural) == [1, 2, 3, 4, 5]


def test_damage_staggers_injures_or_kills():
    assert damage_table() == "sssiik"
    assert damage_table(rules={"injure_from": 3}) == "ssiiik"


@pytest.mark.parametrize(
    ("injuries", "hits", "table"), [(1, [1, 2, 3, 4], "sssiik"), (2, [1, 2, 3], "ssssii")]
)
def test_each_injury_takes_one_from_to_hit_and_damage(injuries, hits, table):
    gunner = {"picks": ["to hit", "handguns"], "injuries": injuries}
    assert (hitting_faces("A z", A=gunner), damage_table(A=gunner)) == (hits, table)


@pytest.mark.parametrize("injuries", [3, 4, 9])
def test_injuries_take_three_at_most(injuries):
    gunner = {"picks": ["to hit", "handguns"], "injuries": injuries}
    assert (hitting_faces("A z", A=gunner), damage_table(A=gunner)) == ([1, 2], "sssssi")


def test_the_count_of_injuries_goes_on_past_three():
    game = play("A z", A={"injuries": 3}, dice=[1, 5, 2, 1, 1])
    game.zombies_act()
    assert game["A"].injuries == 4


def test_the_injured_cannot_kill_without_a_bonus_unless_a_six_always_does():
    assert damage_table(A={"injuries": 1}) == "ssssii"
    assert damage_table(A={"injuries": 1}, rules={"six_always_kills": True}) == "ssssik"


def test_armour_does_nothing_unless_it_is_in_play():
    riot_gear = {"kinds.zombie.armour": 1}
    assert damage_table(rules=riot_gear) == "sssiik"
    assert damage_table(rules=riot_gear | {"armour": True}) == "ssssii"


@pytest.mark.parametrize(("in_play", "dead"), [(False, True), (True, False)])
def test_a_character_can_be_given_armour(in_play, dead):
    game = play("A z", A={"armour": 3}, rules={"armour": in_play}, dice=[1, 6])
    game.zombies_act()
    assert game.dead("A") == dead


def test_several_attacks_can_be_shared_among_targets():
    game = play("A . x y z", A="automatic rifle", dice=[1, 6, 4, 1, 4])
    game.act("A", "attack", "x", "y", "z")
    assert (game.dead("x"), game["y"].injuries, game["z"].injuries) == (True, 0, 1)


def test_an_attack_declared_on_one_who_has_just_died_is_lost():
    game = play("A . y z", A="automatic rifle", dice=[1, 6, 4])
    game.act("A", "attack", "y", "y", "z")
    assert sum("attack is lost" in each.words for each in game.events(Did)) == 1
    assert [each.target for each in game.events(Struck)] == [game["y"], game["z"]]


@pytest.mark.parametrize(
    ("distance", "need", "kill"),
    [(6, 3, "8%"), (7, 2, "6%"), (12, 2, "6%"), (13, 1, "3%"), (18, 1, "3%"), (19, 0, "0%")],
)
def test_the_ruler_the_odds_and_the_roll_agree_on_range(distance, need, kill):
    # A line that slants across the rows is shorter on the page than it is in hexes.
    slant = ["A", *(" " * row + "." for row in range(1, 4)), "    " + ". " * (distance - 4) + "z"]
    for picture in (corridor(distance), "\n".join(slant)):
        game = play(picture)
        preview = game.preview("A", "attack", "z")
        assert preview.lines[0].endswith(f"at {distance} hexes")
        assert preview.title.startswith(f"Kill {kill},")
        assert game.offers("A")["Shoot"].slots[0].candidates[0].label == kill
        assert hitting_faces(picture) == list(range(1, need + 1))


def test_the_penalty_for_range_stops_at_three():
    assert hitting_faces(corridor(40), A="rifle") == [1]


def test_a_longest_range_can_be_set():
    assert hitting_faces(corridor(10), rules={"longest_range": 10}) == [1, 2]
    game = play(corridor(11), A="sniper rifle", rules={"longest_range": 10})
    assert "limit is 10" in game.refusal("A", "attack", "z")


def test_figures_and_windows_do_not_block_a_shot():
    assert hitting_faces("A B y:z") == [1, 2, 3]


@pytest.mark.parametrize("picture", ["A .|. z B", "A .+. z B", "A . # z B"])
def test_walls_and_shut_doors_block_a_shot(picture):
    assert "no line of sight" in play(picture).refusal("A", "attack", "z")


def test_melee_reaches_across_a_window_but_not_a_shut_door():
    assert hitting_faces("A:z", A="club") == [1, 2, 3]
    assert "next hex" in play("A+z B", A="club").refusal("A", "attack", "z")


@pytest.mark.parametrize("turn", range(6))
def test_no_shot_bite_or_step_passes_where_two_walls_meet(turn):
    ring = [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 1)]
    column, row = ring[turn]
    lines = [list(". . . ."), list(" . A . ."), list(". . . .")]
    lines[row][2 * column + row % 2] = "z"
    x, y = (2 + column + 0.5 + row % 2 / 2) / 2, (1.5 + row + 0.5) / 2
    across = (y - 1.5) * 0.87, (2 - x) / 0.87
    walls = [{"line": [(x, y), (x + way * across[0], y + way * across[1])]} for way in (1, -1)]
    game = play("\n".join(map("".join, lines)), map={"walls": walls})
    assert game.distance("A", "z") == 1
    assert "no such figure" in game.refusal("A", "attack", "z")
    assert len(game.preview("A", "move", to=ring[turn]).path) > 2
    game.zombies_act()
    assert game.referee.rolls == []


def test_a_zombie_with_three_injuries_is_helpless_and_can_be_finished_off():
    game = play("A z", z={"injuries": 3}, rules={"zombies_always_hit_on_1": True})
    game.zombies_act()
    game.act("A", "finish", "z")
    assert game.dead("z")
    assert game.referee.rolls == []
    assert game.waiting_for() == []


@pytest.mark.parametrize(
    ("picture", "injuries", "reason"), [("A z", 2, "helpless"), ("A . z", 3, "next to")]
)
def test_only_a_helpless_neighbour_can_be_finished_off(picture, injuries, reason):
    assert reason in play(picture, z={"injuries": injuries}).refusal("A", "finish", "z")
