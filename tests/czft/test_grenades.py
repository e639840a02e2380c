import pytest

from tests.czft.boards import LEFT_ARM, MISS, TORSO, foe, play, point, soldier

THROWER = soldier((5, 15), "hand grenade", throw=50, STR=13)


@pytest.mark.parametrize(("x", "need"), [(15.3, 50), (15.4, 45), (25.3, 45), (35.3, 40)])
def test_a_throw_of_thirty_metres_is_cut_in_thirds(x, need):
    assert play(A=THROWER).need("A", "lob", spot=(x, 15)) == need


def test_a_throw_goes_no_further():
    assert "can go 30" in play(A=THROWER).objection("A", "lob", spot=(35.4, 15))


def test_the_blast_weakens_by_rings_and_is_never_critical():
    places = {"b": (22.3, 15), "c": (20, 19.3), "d": (20, 8.7), "e": (26.4, 15)}
    game = play(A=THROWER, **{name: foe(at) for name, at in places.items()})
    dice = [1, 2, TORSO, LEFT_ARM, *[1] * 8, 1, TORSO, 1, 1, 1, 1, TORSO, 1, 1]
    game.act("A", "lob", spot=(20, 15), dice=dice)
    assert [33 - game.left(name, "torso") for name in places] == [4, 3, 2, 0]
    assert (game.left("b", "left arm"), game.dice) == (19, [])


@pytest.mark.parametrize(("hour", "lands"), [(12, (23, 15)), (3, (20, 18)), (6, (17, 15))])
def test_a_miss_scatters_by_the_clock(hour, lands):
    game = play(A=THROWER)
    game.act("A", "lob", spot=(20, 15), dice=[MISS, hour, 3])
    assert game.reports[-1].cue.points[0] == pytest.approx(point(lands), abs=1)


def test_a_wall_stops_the_scatter_and_shields():
    game = play(A=THROWER, b=foe((22, 15)), map={"walls": [{"line": [[21, 5], [21, 25]]}]})
    game.act("A", "lob", spot=(20, 15), dice=[MISS, 12, 3])
    assert game.left("b", "torso") == 33


def test_a_grenade_can_kill_its_thrower_and_play_goes_on():
    game = play(A=THROWER, B=soldier((40, 15)))
    assert game.preview("A", "lob", spot=(6, 15)).warning == "This can hurt A."
    game.act("A", "lob", spot=(6, 15), dice=[10, 1, TORSO, 10, 10, 10, 10])
    assert not game.alive("A")
    assert game.world.is_up(game["B"])


def test_a_launcher_uses_heavy_weapons_and_must_be_reloaded():
    game = play(A=soldier((5, 15), "assault rifle 2", heavy_weapons=60))
    launch = {"spot": (60, 15), "text": "under barrel launcher"}
    assert game.need("A", "lob", **launch) == 50
    game.act("A", "lob", **launch, dice=[10])
    game.again()
    assert "is empty" in game.objection("A", "lob", **launch)
