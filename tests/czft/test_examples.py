"""The author's own worked examples."""

import pytest

from tests.czft.boards import HEAD, RIGHT_ARM, TORSO, away, foe, play, soldier


@pytest.mark.parametrize(
    ("difficulty", "formula", "highest"), [(4, "2D10+1", (8, 8)), (2, "2D10-1", (9, 9))]
)
def test_the_attribute_modifier_comes_off_the_difficulty(difficulty, formula, highest):
    game, form = play(A=soldier(CON=17)), {"what": "CON", "difficulty": difficulty}
    assert game.preview("A", "roll", values=form).lines == [f"{formula}, to be 17 or less"]
    game.act("A", "roll", values=form, dice=highest)
    assert game.log.endswith("and gets 17. A succeeds.")
    game.act("A", "roll", values=form, dice=[highest[0], highest[1] + 1])
    assert game.log.endswith("and gets 18. A fails.")


@pytest.mark.parametrize(
    ("dexterity", "where", "need"), [(15, "head", 30), (15, "", 40), (13, "head", 32), (13, "", 42)]
)
def test_melee_against_an_aware_defender(dexterity, where, need):
    game = play(A=soldier((5, 5), "knife", melee=55), b=foe(away(0.5), DEX=dexterity))
    assert game.need("A", "strike", "b", choice=where) == need
    game.act("A", "strike", "b", choice=where, dice=[need + 1])
    assert "misses" in game.log
    game.again()
    game.act("A", "strike", "b", choice=where, dice=[need, *([] if where else [HEAD]), 1])
    assert game.left("b", "head") == 13 - 3


@pytest.mark.parametrize("armour", [[], ["helmet"]])
def test_a_knife_at_the_head_of_a_sentry_who_walks_past(armour):
    game = play(
        A=soldier((5, 5), "knife", melee=55, STR=17), b=foe(away(0.5), CON=12, armour=armour)
    )
    game["b"].alert, game["b"].gait = False, "walked"
    assert game.need("A", "strike", "b", choice="head") == 45
    game.act("A", "strike", "b", choice="head", dice=[9, 8, 7])
    [hit] = game.reports[-1].body.hits
    assert (hit.damage, hit.stopped, hit.critical) == (20, 0, True)
    assert not game.alive("b")
    assert not game.alive("b")


def aimed_burst(armour=()):
    game = play(
        A=soldier((5, 5), "assault rifle 2", rifle=50),
        b=foe(away(20), CON=14, armour=armour),
        rules={"hit_points": "high"},
    )
    game.act("A", "aim", "b")
    game.again()
    game["b"].gait = "walked"
    assert game.preview("A", "burst", "b").lines[0] == "Rifle 50, aimed +5, target walked -5: 50%"
    game.act("A", "burst", "b", dice=[49, 3, HEAD, RIGHT_ARM, TORSO, 8, 9, 7])
    return game


def test_an_aimed_burst_lands_on_the_head_the_arm_and_the_torso():
    game = aimed_burst()
    assert not game.alive("b")
    assert (game.left("b", "right arm"), game.left("b", "torso")) == (11, 27)
    hits = [(hit.location, hit.damage) for hit in game.reports[-1].body.hits]
    assert hits == [("head", 16), ("right arm", 17), ("torso", 15)]


def test_a_helmet_lets_six_through_and_wears():
    game = aimed_burst(["helmet"])
    assert game.alive("b")
    assert (game.left("b", "head"), game["b"].body["head"].armour) == (14 - 6, 9)
    assert game.reports[-1].body.hits[0].stopped == 10
