import pytest

from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import play

INFECTED = {"dies_at": 26}
"""Five hours from the default start."""


def bite(*dice, **settings):
    game = play("A z", dice=[1, *dice], **settings)
    game.zombies_act()
    assert game.referee.dice == []
    return game


def private(game):
    return [(each.only_for, each.text) for each in game.referee.reports if each.only_for]


@pytest.mark.parametrize("damage", [4, 5])
@pytest.mark.parametrize("face", range(1, 7))
def test_a_zombies_injury_infects_on_a_secret_one_for_two_dice_of_hours(damage, face):
    assert bite(damage, face, 3, 5, hour=10)["A"].dies_at == (18 if face == 1 else None)


@pytest.mark.parametrize(("face", "infected"), [(1, False), (6, True)])
def test_the_infecting_face_is_an_option(face, infected):
    assert bool(bite(4, face, 1, 1, rules={"infect_on": 6})["A"].dies_at) == infected


def test_any_injuring_result_can_infect():
    assert bite(3, 1, 1, 1, rules={"injure_from": 3})["A"].dies_at == 23


def test_a_stagger_cannot_infect():
    assert bite(3)["A"].dies_at is None


def test_a_bullet_cannot_infect():
    game = play("A B", dice=[1, 4])
    game.act("A", "attack", "B")
    assert (game["B"].injuries, game["B"].dies_at) == (1, None)


def test_a_second_infection_does_not_change_the_hour():
    assert bite(4, 1, 6, 6, A=INFECTED)["A"].dies_at == 26


def test_the_infected_have_no_penalty():
    game = play("A z", A=INFECTED, dice=[3, 6])
    game.act("A", "attack", "z")
    assert game.dead("z")


def test_the_infected_die_when_their_hour_comes_and_rise():
    lulls = [{"round": 1, "hours": 4}, {"round": 2, "hours": 1}]
    game = play("B . . A", A=INFECTED, lulls=lulls)
    game.zombies_act()
    assert (game.view().clock, game.dead("A")) == ("Day 2, 01:00", False)
    game.zombies_act()
    assert game.dead("A")
    assert game.world.at[3].kind == "zombie"
    game.zombies_act()
    assert game.world.at[2].kind == "zombie"


def test_one_who_rises_is_replaced_like_any_other():
    game = play(". . A", A=INFECTED, lulls=[{"round": 1, "hours": 5}], replacements=1)
    game.zombies_act()
    assert sorted(each.side for each in game.state.figures.values()) == ["party", "zombie"]


def test_those_killed_outright_stay_dead_and_the_epilogue_tells_their_secret():
    game = play("B|A z", A=INFECTED, lulls=[{"round": 1, "hours": 24}], dice=[1, 6])
    game.zombies_act()
    assert list(game.state.figures.values()) == [game["B"], game["z"]]
    assert [each.secret for each in RULESET.epilogue(game.world).roll] == ["", "Infected all along"]


@pytest.mark.parametrize(
    ("state", "news"), [(INFECTED, "You are infected."), ({}, "You are not infected.")]
)
def test_who_examines_themselves_is_told_the_truth_in_private(state, news):
    game = play("A B", A=state)
    game.act("A", "examine")
    [(reader, text)] = private(game)
    assert reader == game["A"].id
    assert text.startswith(news)
    assert game.log == ["A checks for bites."]


@pytest.mark.parametrize(
    ("state", "news"), [(INFECTED, "B is infected."), ({}, "B is not infected.")]
)
def test_who_tries_to_heal_someone_is_told_and_the_patient_is_not(state, news):
    game = play("A B", A={"picks": ["medicine"]}, B=state | {"injuries": 1}, dice=[6])
    game.act("A", "heal", "B")
    [(reader, text)] = private(game)
    assert reader == game["A"].id
    assert text.startswith(news)


@pytest.mark.parametrize(
    ("medicine", "hours", "dead"), [("cure", 99, False), ("drug", 10, False), ("drug", 11, True)]
)
def test_a_cure_ends_the_disease_and_a_drug_slows_it(medicine, hours, dead):
    game = play("A B", A={"items": [medicine]}, B=INFECTED, lulls=[{"round": 1, "hours": hours}])
    game.act("A", "dose", "B", choice=medicine)
    game.zombies_act()
    assert (game.dead("B"), game["A"].gear.items) == (dead, [])


def test_healing_does_not_cure():
    medic = {"picks": ["medicine"], "items": ["medical supplies"]}
    game = play("A B", A=medic, B=INFECTED | {"injuries": 1})
    game.act("A", "heal", "B")
    assert (game["B"].injuries, game["B"].dies_at) == (0, 26)


@pytest.mark.parametrize(("face", "next_up"), [(3, ["B"]), (4, [])])
def test_with_sanity_who_sees_a_companion_die_checks_wisdom_or_loses_a_turn(face, next_up):
    game = play("B . A z", rules={"sanity": True}, dice=[1, 6, face])
    game.zombies_act()
    assert game.referee.rolls[-1] == ("WIS check", face)
    assert game.waiting_for() == next_up


def test_with_sanity_seeing_a_companion_rise_calls_for_the_check():
    lulls = [{"round": 1, "hours": 5}]
    game = play("B . A", A=INFECTED, B={"picks": ["wis"]}, rules={"sanity": True}, lulls=lulls)
    game.roll(4)
    game.zombies_act()
    assert (game.referee.rolls, game.waiting_for()) == ([("WIS check", 4)], ["B"])


@pytest.mark.parametrize(("picture", "victim"), [("B|A z", "A"), ("A . . H z", "H")])
def test_a_death_unseen_or_an_enemys_shakes_nobody(picture, victim):
    game = play(picture, rules={"sanity": True}, dice=[1, 6], **{victim: {"down": "staggered"}})
    game.zombies_act()
    assert game.dead(victim)
    assert len(game.referee.rolls) == 2
