import pytest

from tests.czft.boards import HEAD, TORSO, away, foe, play, soldier


def test_reach_is_a_metre_between_bases():
    game = play(A=soldier((5, 5), "knife"), b=foe(away(0.99)), c=foe((5, 6.7)))
    assert not game.objection("A", "strike", "b")
    assert "out of reach" in game.objection("A", "strike", "c")


@pytest.mark.parametrize(("facing", "need"), [(180, 42), (90, 42), (89, 55), (0, 55)])
def test_a_blow_from_behind_is_a_surprise(facing, need):
    game = play(A=soldier((5, 5), "knife", melee=55), b=foe(away(0.5), facing=facing))
    assert game.need("A", "strike", "b") == need


def test_an_ordinary_blow_is_critical_only_up_to_five_and_meets_armour():
    game = play(A=soldier((5, 5), "knife", melee=55), b=foe(away(0.5), armour=["helmet"]))
    game.act("A", "strike", "b", dice=[6, HEAD, 10])
    assert game.left("b", "head") == 11


@pytest.mark.parametrize(
    ("strength", "sides"),
    [(14, 2), (16, 3), (17, 4), (18, 6), (20, 8), (22, 10), (24, 12), (30, 12)],
)
def test_with_high_hit_points_strength_adds_a_die_to_bare_hands(strength, sides):
    game = play(A=soldier(unarmed=55, STR=strength), b=foe(away(0.5)), rules={"hit_points": "high"})
    game.act("A", "strike", "b", text="bare hands", dice=[30, TORSO, 6, sides])
    assert game.rolled[2:] == [("damage", 6), ("damage", sides)]
    assert game.left("b", "torso") == 39 - 6 - sides


def wrestlers():
    return play(A=soldier(melee=55, STR=14), b=foe(away(0.5), melee=40))


@pytest.mark.parametrize(
    ("faces", "held"), [((55, 41), True), ((34, 20), True), ((35, 20), False), ((56, 99), False)]
)
def test_a_grapple_is_won_by_the_larger_margin(faces, held):
    game = wrestlers()
    game.act("A", "grapple", "b", dice=[*faces, *([TORSO, 4] if held else [])])
    assert (game["b"].held_by is not None, game.left("b", "torso")) == (held, 33 - 5 * held)


def test_the_held_cannot_move_until_a_roll_goes_their_way():
    game = wrestlers()
    game.act("A", "grapple", "b", choice="head", dice=[50, 99, 4])
    assert game.left("b", "head") == 8
    game["b"].seat = 1
    assert "is held" in game.objection("b", "move", to=(8, 5))
    game.again()
    game.act("A", "grapple", "b", choice="head", dice=[51, 99])
    assert not game.objection("b", "move", to=(8, 5))


def test_one_who_is_held_gets_free_by_grappling_back():
    game = wrestlers()
    game["A"].held_by = game["b"].id
    game.act("A", "grapple", "b", dice=[10, 99, TORSO, 1])
    assert (game["A"].held_by, game["b"].held_by) == (None, game["A"].id)


def test_an_opponent_with_no_blade_and_no_unarmed_skill_grapples():
    game = play(b=foe(away(0.5), melee=40), A=soldier(melee=30))
    game.foes_act(dice=[10, 99, TORSO, 4])
    assert (game["A"].held_by, game.left("A", "torso")) == (game["b"].id, 33 - 4)


def test_the_die_for_strength_ignores_a_themes_modifiers():
    rules = {"hit_points": "high", "theme": "pulp"}
    game = play(A=soldier(unarmed=55, STR=20), b=foe(away(0.5)), rules=rules)
    game.act("A", "strike", "b", text="bare hands", dice=[30, TORSO, 1, 1])
    assert game.rolled[-1] == ("damage", 8)
