"""What each kind of invention does in play. The engine enforces them, so one game shows them."""

from fractions import Fraction

import pytest

from shamble import lab
from shamble.games.skirmish import RULESET
from tests.skirmish.boards import QUIET, play, wall

HIT, MISS, KILLS, NO_HARM = 6, 7, 4, 5
PINNED = {"statuses.pinned": {"move": 0, "to_hit": -2}}
JUGGERNAUT = {"kinds.juggernaut": {"like": "zombie", "wounds": 2, "headshots": False}}


def when(on, conditions=(), name="Ours", **then):
    return {f"when.{name}": {"name": name, "on": on, "if": dict(conditions), "then": then}}


POINT_BLANK = when("attack", {"by": "party", "within": 3}, "Point blank", to_hit=2)


def sheet(game, name):
    figures = RULESET.view(game.world).figures
    return next(each for each in figures if each.counter.id == game[name].id)


@pytest.mark.parametrize(
    ("rules", "query", "kills"),
    [
        (POINT_BLANK, {"weapon": "famas", "range": 2}, "1539/2500"),
        (POINT_BLANK, {"weapon": "famas", "range": 3}, "1539/2500"),
        (POINT_BLANK, {"weapon": "famas", "range": 4}, "51/100"),
        (JUGGERNAUT, {"weapon": "saw", "range": 10, "target": "juggernaut"}, "2268/15625"),
        # Each shot kills 3 times in 10, and the second is fired only if a d6 didn't jam the gun.
        (
            {"statuses.jammed.cannot_attack": True}
            | when("attack", {"die": 6}, who="attacker", status="jammed"),
            {"weapon": "famas"},
            Fraction(3, 10) + Fraction(7, 10) * Fraction(5, 6) * Fraction(3, 10),
        ),
        # A hit that doesn't kill, 3 times in 10, drives it out to long range.
        (
            when("hit", push=2),
            {"weapon": "famas", "range": 11},
            Fraction(3, 10)
            + Fraction(4, 10) * Fraction(3, 10)
            + Fraction(3, 10) * Fraction(22, 100),
        ),
    ],
)
def test_the_odds_follow_inventions(rules, query, kills):
    assert lab.odds("skirmish", rules, **query).chances["kill"] == Fraction(kills)


def test_the_working_names_the_rule():
    game = play(A=(5, 5), z=(8, 5), dice=[8, KILLS, QUIET], rules=POINT_BLANK)
    assert game.preview("A", "fire", "z").lines[0] == "Base 6, Point blank +2"
    game.act("A", "fire", "z")
    assert "z" not in game
    assert game.state.fired == {"Point blank": 1}


def test_a_miss_pins_for_the_target_s_next_turn_alone():
    rules = PINNED | when("miss", {"weapon": "saw"}, status="pinned", rounds=1)
    game = play(A=(5, 5), z=(30, 5), dice=[MISS, QUIET], guns={"A": "saw"}, rules=rules)
    game.act("A", "fire", "z")
    assert "Ours: a zombie is pinned." in game.story()
    assert sheet(game, "z").counter.statuses == ("flag",)
    assert sheet(game, "z").sheet.facts[0][1].startswith("It can't move and has -2 to hit.")
    game.zombies_move()
    assert (game["z"].at, game["z"].statuses) == ((3000, 500), {})
    game.zombies_move()
    assert game["z"].at == (2400, 500)


def test_a_juggernaut_shrugs_off_a_headshot_and_its_first_kill():
    dice = [1, NO_HARM, HIT, KILLS, HIT, KILLS, QUIET]
    game = play(A=(5, 5), z=(15, 5), dice=dice, guns={"A": "saw"}, rules=JUGGERNAUT)
    game["z"].kind = "juggernaut"
    assert game.preview("A", "fire", "z").title == "6 or less to hit. Wound 24%"
    assert sheet(game, "z").counter.statuses == ("shield",)
    for still_up in (True, True, False):
        game.act("A", "fire", "z")
        assert ("z" in game) == still_up
    assert "The juggernaut is wounded, and needs 1 more kill" in game.story()


def test_a_blast_spares_the_sheltered_and_sets_off_no_other_rule():
    rules = {"weapons.famas.blast": 2} | when("kill", say="Boom")
    figures = {"A": (5, 5), "z": (15, 5), "y": (17, 5), "x": (15, 7), "w": (19, 5)}
    shelter = {"walls": [wall((14, 6), (16, 6))]}
    game = play(**figures, dice=[HIT, NO_HARM, KILLS], rules=rules, map=shelter)
    game.act("A", "fire", "z")
    assert [name for name in "zyxw" if name not in game] == ["y"]
    assert (game["A"].kills, game.state.fired) == (1, {})


def test_a_silent_gun_rolls_for_no_noise_and_runs_out():
    rules = {"weapons.famas": {"silent": True, "ammunition": 1}}
    game = play(A=(5, 5), z=(30, 5), dice=[MISS], rules=rules)
    game.act("A", "fire", "z")
    game.zombies_move()
    assert (game.rolls, game.state.gunfire.place) == (["to hit"], None)
    assert game.refusal("A", "fire", "z") == "The FAMAS rifle is out of ammunition."


def test_more_attacks_come_once_a_turn_and_a_miss_is_rolled_again():
    rules = when("attack", attacks=1, reroll=True)
    game = play(A=(5, 5), z=(15, 5), dice=[MISS] * 6 + [QUIET], rules=rules)
    game.act("A", "fire", "z")
    assert game.rolls == ["to hit"] * 4
    game.act("A", "fire", "z")
    assert game.rolls == ["to hit"] * 6 + ["noise"]


def test_a_push_stops_at_a_wall():
    barrier = {"walls": [wall((12, 0), (12, 10))]}
    game = play(A=(5, 5), z=(10, 5), dice=[HIT, NO_HARM], rules=when("hit", push=6), map=barrier)
    game.act("A", "fire", "z")
    assert 1100 < game["z"].at[0] <= 1150


def test_a_status_harms_as_each_round_ends_until_it_runs_out():
    rules = {"statuses.alight.harm": 1} | when("hit", status="alight", rounds=2)
    game = play(A=(5, 5), z=(39, 5), dice=[4, NO_HARM, QUIET, NO_HARM, NO_HARM], rules=rules)
    game.act("A", "fire", "z")
    for _ in range(3):
        game.zombies_move()
    assert game.story().count("Alight: a zombie stays up.") == 2


def test_a_counter_reaches_its_threshold():
    rules = {"statuses.fear.counts": True, "statuses.frozen.loses_turn": True}
    rules |= when("round", {"by": "party"}, "Dread", status="fear")
    rules |= when("round", {"by_status": "fear", "at_least": 2}, status="frozen", rounds=1)
    game = play(A=(5, 5), B=(7, 5), rules=rules)
    game["B"].hold("fear", counts=True, until=0)
    game.zombies_move()
    assert game.waiting() == "AB"
    game.act("A", "wait")
    game.act("B", "wait")
    game.go_on()
    assert (game.waiting(), game["A"].statuses["fear"].count) == ("A", 2)


def test_a_rule_that_fails_on_its_die_names_a_soldier_and_counts_the_zombies():
    rules = when("round", {"by": "party", "die": 6}, "Dread", say="Boo")
    rules |= when("round", {"by": "zombie", "die": 6}, "Frenzy", say="Grr")
    game = play(A=(5, 5), z=(30, 5), y=(30, 9), dice=[1, 1, 1], rules=rules)
    game.zombies_move()
    failures = [each.text or each.crowd[1] for each in game.reports if each.die]
    assert failures == ["Dread: no effect for A.", *["don't set off Frenzy"] * 2]


@pytest.mark.parametrize("face", [1, 6])
def test_in_fog_no_die_tells_whether_a_rule_brought_foes(face):
    rules = when("round", {"die": 6}, foes=1, arrive="afar")
    screen = {"walls": [wall((8, 0), (8, 40))]}
    game = play(A=(5, 5), dice=[face], seed=1, rules=rules, map=screen, keys={"fog": True})
    game.reports.clear()
    game.zombies_move()
    assert len(game.world.zombies()) == (face == 6)
    assert not any(each.die or "Ours" in each.text for each in game.reports)


def test_foes_come_in_their_round_and_a_spitter_keeps_its_distance():
    rules = {"kinds.spitter": {"like": "zombie", "range": 8}}
    rules |= when("round", {"round": 1, "by": "party"}, foes=2, kind="spitter", arrive="beside")
    game = play(A=(5, 5), dice=[10, 10], rules=rules)
    game.zombies_move()
    places = [each.at for each in game.world.zombies()]
    game.zombies_move()
    assert [each.at for each in game.world.zombies()] == places
    assert game.rolls == ["to hit"] * 2
    assert "Ours: 2 spitters arrive." in game.story()


@pytest.mark.parametrize(
    ("kind", "one", "two"), [("ogre", "an ogre", "2 ogres"), ("mummy", "a mummy", "2 mummies")]
)
def test_the_log_has_the_article_and_the_plural_of_an_invented_kind(kind, one, two):
    rules = {f"kinds.{kind}.like": "zombie"} | when("miss", foes=2, kind=kind, arrive="beside")
    game = play(A=(5, 5), z=(15, 5), dice=[MISS, QUIET], guns={"A": "saw"}, rules=rules)
    game["z"].kind = kind
    game.act("A", "fire", "z")
    assert f"A fires at {one}, and misses." in game.story()
    assert f"Ours: {two} arrive." in game.story()
