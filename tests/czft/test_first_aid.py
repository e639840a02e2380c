"""A location has one number for its hit points, and any healing shows in it."""

from shamble.games.czft import RULESET
from tests.czft.boards import LEFT_LEG, away, foe, play, soldier


def leg_as_shown(game):
    """On B's sheet, and in A's list of places to treat."""
    [sheet] = [each.sheet for each in RULESET.view(game.world).figures if each.sheet.name == "B"]
    [part] = [each for each in sheet.body.parts if each.location == "left leg"]
    [treat] = [each for each in game.offers("A") if each.action.verb == "treat"]
    return part.left, treat.slots[0].choices[0].hint


def shot_in_the_leg():
    """Three rounds of 14 damage, on a leg of 23."""
    game = play(
        c=foe((15, 5), "smg", rifle=50), A=soldier((5, 6), first_aid=50), B=soldier(away(0))
    )
    plan = RULESET.info.master.plan
    burst = game.action("c", "foe burst", "B")
    game.dice += [40, 3, *[LEFT_LEG] * 3, 8, 8, 8]
    plan(game.world, burst).resolve(game)
    game.state.agenda = [game["A"].id]
    game.world.begin_activation()
    return game


def test_damage_stops_at_nothing_left_and_first_aid_counts_from_there():
    game = shot_in_the_leg()
    assert "The left leg is disabled." in game.log
    assert leg_as_shown(game) == (0, "0 of 23")
    game.act("A", "treat", "B", dice=[10, 6])
    game.state.agenda = [game["A"].id]
    assert leg_as_shown(game) == (6, "6 of 23")


def test_a_limb_is_disabled_only_once():
    game = shot_in_the_leg()
    game.act("A", "wait")
    game.again()
    game.dice += [40, LEFT_LEG, 8]
    shot = game.action("c", "foe single", "B")
    RULESET.info.master.plan(game.world, shot).resolve(game)
    assert (game["B"].body["left leg"].wounds, game.log.count("disabled")) == (4, 1)


def test_a_kept_character_with_a_limb_below_nothing_arrives_at_nothing():
    game, later = shot_in_the_leg(), play(A=soldier())
    game["B"].body["left leg"].left = -101
    master = RULESET.info.master
    master.enlist(later.world, 0, master.keep(game.world)[game["B"].id])
    assert later.left("A", "left leg") == 0
