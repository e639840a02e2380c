"""What a GM can do, and what the party hears of it."""

from random import Random

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.bots import random_bot
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.options import amend
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Character, Over, Waiting
from shamble.core.ruleset import play as carry_out
from shamble.games.z3e.ruleset import RULESET
from tests.conformance.test_every_game import with_random_rules
from tests.z3e.boards import corridor, play
from tests.z3e.rulings import gm_log, rule


def test_the_car_stunt_kills_six_and_the_driver_who_has_a_new_character_at_once():
    game = play("A B . z z z z z z . . y")
    rule(game, "task", "A", text="Start the car", number=2)
    game.zombies_act()
    assert game.waiting_for() == ["B"]
    assert [line for line in game.log if "car" in line][1:] == [
        "A is busy: Start the car (1 of 2 rounds).",
        "A has finished: Start the car.",
    ]
    victims = tuple(each.id for name, each in game.figures.items() if name[0] in "Az")
    rule(game, "remove", choice="kill", figures=victims)
    assert sorted(each.seat for each in game.world.party()) == [0, 1]
    assert (len(game.state.figures), game.dead("A"), game.state.replacements) == (3, True, 0)


def test_a_band_stands_round_the_spot_and_is_announced():
    game = play(corridor(12))
    rule(game, "band", number=3, at=(6, 0))
    assert sorted(game.world.at) == [0, 5, 6, 7, 12]
    assert game.log == ["A band of 3 appears."]


def test_a_band_dropped_out_of_sight_stays_wholly_out_of_sight():
    game = play("A . . .+. . . . .")
    rule(game, "band", number=4, at=(4, 0))
    assert sorted(game.world.at) == [0, 4, 5, 6, 7]
    marks = [each.counter.marks for each in RULESET.info.master.view(game.world).figures]
    assert marks == [[], *[["hidden"]] * 4]
    assert gm_log(game)[-1] == "The GM adds a band of 4, out of sight."


def test_a_latecomer_takes_the_first_empty_seat_and_acts_this_round():
    game = play("A . . . . z")
    rule(game, "add", choice="player", at=(1, 0))
    game.act("A", "wait")
    assert RULESET.seats(game.world)[RULESET.turn(game.world).figures[0]] == 1


def test_a_check_counts_injuries_and_the_modifier():
    game = play("A . . . . z", A={"injuries": 1}, dice=[4, 4])
    rule(game, "check", "A", choice="dex", modifier=2)
    rule(game, "check", "A", choice="difficult task", modifier=1)
    assert game.log[1::2] == ["A succeeds.", "A fails."]
    assert game.referee.reports[1].die.working == "Succeed on 4 or less: DEX 3, injuries -1, GM +2"


def test_a_modifier_changes_the_roll_to_hit_and_its_preview():
    game = play(corridor(3), dice=[5, 6])
    action = Action(game["A"].id, "attack", figures=(game["z"].id,), modifier=2)
    assert "Hit on 5 or less: base 3, GM +2" in RULESET.plan(game.world, action).preview().lines
    carry_out(RULESET, game.world, action, game.referee)
    assert game.dead("z")


def test_a_waiver_lets_an_empty_gun_fire_out_of_turn():
    game = play("A B . z y", dice=[1, 6])
    game["B"].gear.weapons[0].loaded = 0
    action = game.action("B", "attack", "z")
    plan = RULESET.plan(game.world, action)
    assert (len(plan.objections), plan.waivable) == (2, True)
    RULESET.apply(game.world, action, plan, game.referee)
    assert (game.dead("z"), game["B"].gear.weapons[0].loaded) == (True, 0)
    assert game.state.agenda == [game["A"].id]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_can_be_waived_leaves_a_game_that_goes_on(seed):
    random, waived = Random(seed), set()
    kit = {"weapons": ["pistol", "grenade"], "items": ["cure"], "injuries": 1}
    game = play("Y A B C+z ? y . t", seed=seed, A=kit, stashes=[{"skill": "x"}], replacements=50)
    verbs = ["attack", "finish", "heal", "reload", "give", "force", "open", "bar", "buy", "search"]
    for step in range(600):
        if step % 60 == 59:
            game.zombies_act()
        target = random.choice(list(game.state.figures))
        choice = random.choice(["", "0", "1", "pistol"])
        action = Action(
            random.choice(game.world.party()).id, random.choice(verbs), choice, (target,)
        )
        try:
            plan = RULESET.plan(game.world, action)
        except IllegalMoveError:
            continue
        if plan.objections and plan.waivable:
            waived.add(action.verb)
            RULESET.apply(game.world, action, plan, game.referee)
        for each in game.world.living:
            counts = (each.points, each.injuries, each.gear.spares, game.world.in_hand(each).loaded)
            assert min(counts) >= 0
    assert {"attack", "buy", "give"} <= waived


def test_the_gm_hears_the_secret_die_and_reads_the_infection_on_the_sheet():
    game = play("A z", dice=[1, 4, 1, 2, 3])
    game.zombies_act()
    dice = [
        r.die
        for e in game.referee.events
        if (r := RULESET.info.master.report(game.world, e)) and r.die
    ]
    assert (dice[-1].purpose, dice[-1].face) == ("infection", 1)
    assert "Secret: A is infected, with 5 hours to live." in gm_log(game)
    sheet = RULESET.info.master.view(game.world).figures[0].sheet
    assert ("Infection (secret)", "Infected, with 5 hours to live") in sheet.facts


@pytest.mark.parametrize("cured", [True, False])
def test_the_clock_runs_out_on_the_infected_unless_they_are_cured(cured):
    game = play("A B . . . . z")
    rule(game, "edit", "A", values={"infected": True, "hours": 26})
    rule(game, "clock", values={"days": 1})
    assert not game.dead("A")
    if cured:
        rule(game, "cure", "A")
    rule(game, "clock")
    assert (game.state.hour, game.dead("A")) == (21 + 26, not cured)


def test_a_helper_can_be_sent_with_a_skill_and_gear():
    game = play("A . . . . z")
    rule(game, "add", choice="friend", at=(1, 0))
    friend = game.figures["P"] = game.world.at[1]
    rule(game, "edit", "P", values={"picks": " Medicine, STR", "str": "5"})
    for thing in ("rifle", "spare reload", "cure"):
        rule(game, "give", "P", choice=thing)
    facts = dict(game.view().figures[-1].sheet.facts)
    assert friend.skilled("medicine")
    assert facts["Attributes"].startswith("STR 5, CON 3")
    assert facts["Carrying"] == "pistol, rifle, cure, 1 spare reload"


def test_foes_moved_by_hand_act_once_and_the_rest_run_themselves():
    game = play("z A . . y . . . x w", dice=[6])
    assert not list(RULESET.info.master.foe_offers(game.world))
    game.act("A", "wait")
    rule(game, "foe attack", "z", figures=(game["A"].id,))
    rule(game, "foe move", "y", place=5)
    rule(game, "pass", "w")
    assert {offer.action.figure for offer in RULESET.info.master.foe_offers(game.world)} == {
        game["x"].id
    }
    game.zombies_act()
    assert [game.place(each)[0] for each in "yxw"] == [5, 6, 9]
    assert game.referee.rolls == [("to hit", 6)]


def test_a_zombie_that_was_run_by_hand_must_get_ready_and_can_be_told_to():
    game = play("A . . . z")
    game.act("A", "wait")
    rule(game, "foe move", "z", place=1)
    game.zombies_act()
    game.act("A", "wait")
    labels = [offer.label for offer in RULESET.info.master.foe_offers(game.world)]
    assert labels == ["Move", "Get ready", "Hold back"]
    rule(game, "foe wait", "z")
    assert not game["z"].winded
    assert not list(RULESET.info.master.foe_offers(game.world))


def test_a_skip_lasts_one_round():
    game = play("A B . . z")
    rule(game, "skip", "A")
    rule(game, "skip", "z")
    assert game.waiting_for() == ["B"]
    game.zombies_act()
    assert (game.place("z"), game.waiting_for()) == ((4, 0), ["A"])
    game.zombies_act()
    assert game.place("z") == (3, 0)


def test_an_open_ended_game_has_no_stand_off_and_no_last_replacement():
    game = play("A . .|. z", goal={"kind": "defeat"}, round_limit=22)
    rule(game, "edit", values={"open_ended": True})
    game.zombies_act(25)
    assert not game.over
    game["A"].dies_at = 22
    rule(game, "clock")
    assert (game.dead("A"), len(game.world.party()), game.over) == (True, 1, None)


def test_a_veteran_brings_wounds_and_infection_but_not_a_weapon_that_the_table_lacks():
    ray = {"weapons": {"ray gun": {"like": "rifle"}}}
    first = play(
        "A . z", A={"weapons": ["ray gun", "axe"], "injuries": 2, "dies_at": 24}, rules=ray
    )
    [kept] = RULESET.info.master.keep(first.world).values()
    assert kept.summary == "ray gun, axe, 2 injuries"
    second = play("B . z", hour=5)
    RULESET.info.master.enlist(second.world, 0, kept)
    figure = second["B"]
    assert (figure.name, figure.injuries, figure.dies_at) == ("A", 2, 8)
    assert [each.name for each in figure.gear.weapons] == ["axe"]
    with pytest.raises(InputError, match="newer"):
        RULESET.info.master.enlist(
            second.world, 0, Character("A", "", msgspec.Raw(b'{"version": 99}'))
        )


def under(game, rules):
    scenario = RULESET.check(msgspec.structs.replace(game.world.scenario, rules=rules))
    game.world = game.referee.world = RULESET.resume(scenario, game.state)


def test_a_new_weapon_and_a_new_foe_can_be_used_at_once():
    game = play("A . . . . z")
    changes = {
        "weapons.ray gun.like": "rifle",
        "kinds.ogre.like": "tank",
        "weapons.pistol.rounds": 2,
    }
    under(game, amend(game.world.rules, changes))
    rule(game, "give", "A", choice="ray gun")
    rule(game, "add", choice="ogre", at=(2, 0))
    assert [(gun.name, gun.loaded) for gun in game["A"].gear.weapons] == [
        ("pistol", 2),
        ("ray gun", 6),
    ]
    assert game.log[-1] == "An ogre appears."


def test_rules_that_lose_something_in_play_are_refused():
    game = play("A . . t", A="ray gun", rules={"weapons": {"ray gun": {"like": "rifle"}}})
    with pytest.raises(InputError, match="'tank' is in play"):
        under(game, amend(game.world.rules, {"kinds.tank.living": True}))
    usual = msgspec.structs.replace(game.world.scenario, rules=RULESET.info.rules())
    with pytest.raises(InputError, match="'ray gun' is in play"):
        RULESET.resume(usual, game.state)


@pytest.mark.parametrize("name", ["crosstown", "farmhouse", "cure"])
def test_the_rules_can_change_at_any_step(name):
    random, referee = Random(name), SeededReferee(name)
    scenario = msgspec.structs.replace(catalogue.shipped(f"z3e/{name}"), round_limit=30)
    world, changes = RULESET.setup(scenario, referee), 0
    bots = [*RULESET.info.bots.values(), random_bot(RULESET, random)]
    while not isinstance(turn := RULESET.turn(world), Over):
        if isinstance(turn, Waiting):
            carry_out(RULESET, world, random.choice(bots)(world, turn.figures[0]), referee)
        else:
            RULESET.advance(world, referee)
        if random.random() < 0.05:
            world, changes = (
                RULESET.resume(with_random_rules(scenario, random), world.state),
                changes + 1,
            )
            assert RULESET.info.master.view(world).round
    assert changes


def test_a_value_out_of_bounds_is_refused_by_its_label():
    game = play("A . z")
    plan = RULESET.info.master.plan(game.world, Action(NOBODY, "edit", values={"replacements": -1}))
    assert plan.objections == ["Replacements left: must be from 0 to 1000, not -1"]
