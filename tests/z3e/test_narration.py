import re
from random import Random

import pytest

from shamble.core.bots import random_bot
from shamble.core.referee import Event
from shamble.core.ruleset import Waiting
from shamble.core.ruleset import play as carry_out
from shamble.engine.unseen import OutOfSight
from shamble.games.z3e.events import Bitten, SecretRolled
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import play

SENTENCE = re.compile(r"[A-Z0-9][^{}]*[^ .][.!]")


def cues(game):
    return [each.cue.kind for each in game.referee.reports if each.cue]


@pytest.mark.parametrize(
    ("weapon", "dice", "sentence"),
    [
        ("pistol", [4], "A shoots at a zombie, and misses."),
        ("axe", [4], "A swings at a zombie, and misses."),
        ("molotov", [4], "A throws the molotov at a zombie, and misses."),
        ("pistol", [1, 3], "A staggers a zombie."),
        ("pistol", [1, 4], "A injures a zombie."),
        ("pistol", [1, 6], "A kills a zombie!"),
        ("molotov", [1], "A sets a zombie alight."),
    ],
)
def test_an_attack_is_told_in_one_sentence_after_its_dice(weapon, dice, sentence):
    game = play("A z", A=weapon, dice=dice)
    game.act("A", "attack", "z")
    assert game.log == [sentence]
    assert [each.die.face for each in game.referee.reports if each.die] == dice


def test_a_die_shows_its_working():
    game = play("A . . . . . . z", A={"weapons": ["rifle"], "picks": ["rifles"]}, dice=[4, 5])
    game.act("A", "attack", "z")
    assert [(each.die.working, each.die.result) for each in game.referee.reports if each.die] == [
        ("Hit on 4 or less: base 3, rifle +1, specialised +1, range -1", "hit"),
        ("Kill on 5 or more: specialised +1", "killed"),
    ]


def test_the_hordes_moves_and_misses_are_summed_up_and_not_told_one_by_one():
    game = play("z A . . z", dice=[2])
    game.zombies_act()
    assert game.log == ["A waits.", "Round 2"]
    crowd = [each.crowd[0] for each in game.referee.reports if each.crowd]
    assert crowd == ["misses", "closes in"]


def test_the_secret_dice_are_not_shown():
    game = play("A z", dice=[1, 4, 1, 2, 3])
    game.zombies_act()
    assert [each.die.face for each in game.referee.reports if each.die] == [1, 4]
    assert game.log == ["A waits.", "A zombie injures A.", "Round 2"]


def test_one_caught_in_their_own_blast_is_not_named_twice():
    game = play("A z", A="grenade", dice=[1, 6, 1])
    game.act("A", "attack", "z")
    assert game.log == ["A kills a zombie!", "A injures themselves."]


@pytest.mark.parametrize(("gap", "heard"), [(5, ["noise"]), (6, [])])
def test_a_fight_out_of_sight_is_at_most_a_noise(gap, heard):
    game = play("A+" + ". " * gap + "z Y", Y={"down": "staggered"}, dice=[1, 6])
    game.zombies_act()
    assert game.dead("Y")
    assert (game.log, cues(game)) == (["A waits.", "Round 2"], heard)
    assert not any(each.die or each.crowd for each in game.referee.reports)
    assert [each.counter.name for each in game.view().figures] == ["A"]


def test_gunfire_out_of_sight_is_a_noise_from_its_place():
    game = play("A+" + ". " * 20 + "H . . z", dice=[1, 6])
    game.zombies_act()
    [cue] = [each.cue for each in game.referee.reports if each.cue]
    assert (cue.kind, cue.counter) == ("noise", None)
    assert cue.points == [game.world.board.grid.centres[21]]
    assert game.view().markers == []


def test_a_zombie_out_of_sight_moves_unreported():
    game = play("A+. . . . . . . z", z={"lure": 0})
    game.zombies_act()
    assert (game.place("z"), cues(game)) == ((5, 0), [])


@pytest.mark.parametrize(("gap", "heard"), [(5, True), (6, False)])
def test_battering_is_heard_within_a_full_move_and_a_breach_is_told_anywhere(gap, heard):
    game = play("A" + " ." * gap + "+z", z={"lure": 0}, dice=[6])
    game.zombies_act()
    assert any(each.crowd for each in game.referee.reports) == heard
    game.roll(1)
    game.zombies_act()
    assert "A zombie breaks a door down!" in game.log


def test_in_random_play_every_kind_of_event_is_told_and_in_whole_sentences():
    picture = """
        z . . . . .|. . H
         . z B A ?   . . .
        . . Y C P .+. t .
    """
    told = set()
    for seed in range(12):
        game = play(
            picture,
            seed=seed,
            A={"weapons": ["automatic rifle"], "points": 3, "injuries": 1},
            B={"weapons": ["grenade", "molotov"], "picks": ["to hit", "thrown", "medicine"]},
            C={"dies_at": 22},
            P={"down": "staggered"},
            z2={"injuries": 3},
            stashes=[{"items": ["drug"], "spares": 1}],
            waves=[{"area": [0, 0, 3, 1], "count": 1, "round": 2}],
            lulls=[{"round": 3, "hours": 4}],
            replacements=2,
            goal={"kind": "last", "rounds": 8},
        )
        bot = random_bot(RULESET, Random(seed))
        while not game.over:
            if isinstance(turn := RULESET.turn(game.world), Waiting):
                carry_out(RULESET, game.world, bot(game.world, turn.figures[0]), game.referee)
            else:
                RULESET.advance(game.world, game.referee)
        told |= {type(each) for each in game.referee.events if RULESET.report(game.world, each)}
        odd = [line for line in game.log if not SENTENCE.fullmatch(line)]
        assert all(line.startswith("Round ") for line in odd), odd
    homes = ("shamble.games.z3e", "shamble.core.events", "shamble.engine")
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__.startswith(homes)}
    assert told == kinds - {Bitten, SecretRolled, OutOfSight}
