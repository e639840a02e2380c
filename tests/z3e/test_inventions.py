from fractions import Fraction

import pytest

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.inventions.shelf import shelf_for
from shamble.core.odds import odds_of
from shamble.core.options import amend
from shamble.games.z3e.rules import default_rules
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import corridor, play
from tests.z3e.rulings import gm_log
from tests.z3e.test_odds import acting, odds

HIT, MISS, STAGGER, INJURE, KILL = 1, 6, 1, 4, 6
SHELF = {ready.name: ready.changes for ready in shelf_for(default_rules())}


def when(on, conditions=None, name="Ours", **then):
    return {f"when.{name}": {"name": name, "on": on, "if": conditions or {}, "then": then}}


def cursed(game, letter):
    game[letter].hold("cursed", counts=False, until=0)


def workings(game):
    return [each.die.working for each in game.referee.reports if each.die]


def test_a_bonus_within_two_hexes_reaches_the_odds_the_preview_and_the_die():
    changes = when("attack", {"within": 2}, "Close up", to_hit=1)
    game = play(corridor(2), [4, KILL], rules=changes)
    assert odds("pistol", 2, game.world.rules)["kill"] == Fraction(1, 9)
    assert odds("pistol", 3, game.world.rules)["kill"] == Fraction(1, 12)
    working = "Hit on 4 or less: base 3, Close up +1"
    assert working in game.preview("A", "attack", "z").lines
    game.act("A", "attack", "z")
    assert game.dead("z")
    assert workings(game)[0] == working


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        (when("attack", {"cover": True}, to_hit=1), "'cover' has no meaning"),
        (when("attack", {"moved": True}, to_hit=1), "'moved' has no meaning"),
        ({"kinds.zombie.headshots": False}, "'headshots' has no meaning"),
        (when("round", foes=1, kind="survivor"), "survivor"),
    ],
)
def test_what_the_game_lacks_is_refused_by_name(changes, problem):
    with pytest.raises(InputError, match=problem):
        amend(default_rules(), changes)


def test_shared_traits_set_the_games_own_keys():
    rules = amend(default_rules(), {"weapons.pistol.ammunition": 2, "kinds.zombie.speed": 5})
    assert (rules.weapons["pistol"].rounds, rules.kinds["zombie"].move) == (2, 5)


def test_a_weapon_that_is_given_ammunition_in_mid_game_starts_full():
    world = play("A z", A="axe").world
    scenario = catalogue.adjust(world.scenario, {"weapons.axe.ammunition": 3})
    assert RULESET.resume(scenario, world.state).party()[0].gear.weapons[0].loaded == 3


def test_more_attacks_go_to_the_first_target_alone_and_use_no_ammunition():
    changes = when("attack", attacks=1)
    game = play("y A z", [MISS] * 3 + [HIT, KILL], A="automatic rifle", rules=changes)
    game.act("A", "attack", "z", "y", "y")
    assert (game.dead("z"), game.dead("y"), game.referee.dice) == (True, False, [])
    assert game["A"].gear.weapons[0].loaded == 5


def test_a_kill_only_staggers_a_foe_with_a_life_to_spare():
    game = play(corridor(3), [HIT, KILL] * 2, rules={"kinds.zombie.wounds": 2})
    assert game.preview("A", "attack", "z").title == "Wound 8%, injure 17%"
    game.act("A", "attack", "z")
    assert (game["z"].down, game["z"].injuries) == ("staggered", 0)
    game.zombies_act()
    assert game.preview("A", "attack", "z").title == "Kill 8%, injure 17%"
    game.act("A", "attack", "z")
    assert game.dead("z")


def test_the_odds_of_two_kills_in_three_attacks():
    rules, once = amend(default_rules(), {"kinds.tank.wounds": 2}), Fraction(1, 12)
    kill = odds("automatic rifle", 3, rules, target="tank")["kill"]
    assert kill == 3 * once**2 * (1 - once) + once**3


def test_the_odds_allow_for_an_attacker_who_is_inside_the_blast():
    game = play("A z", A="epee", rules={"weapons.epee.blast": 1})
    attack = acting(game, "A", "attack", "z", "z")
    played = odds_of(lambda referee: game["z"].id not in attack(referee))
    # After a hit that doesn't kill, the attacker is unhurt on 1-3. Once injured, they can't kill.
    expected = Fraction(1, 12) * (1 + Fraction(1, 2) + Fraction(5, 12) * Fraction(1, 2))
    assert odds("epee", 1, game.world.rules)["kill"] == played[True] == expected


def test_finishing_off_takes_one_life_and_sets_off_rules():
    changes = {"kinds.zombie.wounds": 2} | when("kill", say="Pop!")
    game = play("A z", z={"injuries": 3}, rules=changes)
    game.act("A", "finish", "z")
    assert not game.dead("z")
    game.zombies_act()
    game.act("A", "finish", "z")
    assert game.dead("z")
    assert game.log[-1] == "Ours: Pop!"


def test_a_zombie_with_a_range_shoots_instead_of_closing_in():
    changes = {"kinds.zombie.range": 3} | when("hit", {"manner": "shot"}, say="Spat!")
    game = play(corridor(4), [HIT, STAGGER], rules=changes)
    game.zombies_act(2)
    assert (game.distance("A", "z"), game["A"].down) == (3, "staggered")
    assert "Ours: Spat!" in game.log


def test_a_range_lengthens_the_reach_of_the_living_too():
    game = play(corridor(3), [HIT, KILL], A="club", rules={"kinds.survivor.range": 3})
    game.act("A", "attack", "z")
    assert game.dead("z")


def test_a_status_is_the_reason_given_for_a_refusal():
    game = play("A . z", rules={"statuses.cursed": {"move": 0, "cannot_attack": True}})
    cursed(game, "A")
    assert game.refusal("A", "attack", "z") == "A is cursed, and can't attack."
    assert game.refusal("A", "move", to=(1, 0)) == "A is cursed, and can't move."


def test_a_rule_reads_the_time_of_day_from_the_clock():
    changes = when("attack", {"time": "night"}, to_hit=-3)
    titles = [
        play("A . z", hour=h, rules=changes).preview("A", "attack", "z").title for h in (20, 21)
    ]
    assert titles == ["Kill 8%, injure 17%", "Kill 0%, injure 0%"]


def test_a_point_can_save_a_life_from_a_status():
    survivor = {"points": 1, "asking": "always"}
    game = play("A . .", [KILL, STAGGER], A=survivor, rules={"statuses.cursed.harm": 1})
    cursed(game, "A")
    game.zombies_act()
    assert (game.dead("A"), game["A"].points) == (False, 0)
    assert [each.text for each in game.referee.questions] == [
        "This will kill A. Spend a point? A has 1."
    ]


def test_a_rule_that_a_bite_sets_off_tells_nothing_of_infection():
    def told(secret_die):
        changes = when("hit", {"by": "zombie"}, status="marked") | {"statuses.marked.to_hit": -1}
        game = play("A z", [HIT, INJURE, secret_die, 3, 3], rules=changes)
        game.zombies_act()
        assert ("marked" in game["A"].statuses, bool(game["A"].dies_at)) == (True, secret_die == 1)
        return game.referee.reports, game.view()

    assert told(1) == told(2)


def test_the_party_learns_nothing_of_an_unseen_figures_rule_die_or_status():
    rule = when("round", {"by": "zombie", "die": 6, "shows": 1}, status="cursed", say="Boo!")
    game = play("A .|. z", [3], rules=rule | {"statuses.cursed.loses_turn": True})
    bare = play("A .|. z")
    for each in (game, bare):
        each.zombies_act()
    assert "cursed" in game["z"].statuses
    assert "Ours: Boo!" in gm_log(game)
    assert (game.referee.reports, game.view()) == (bare.referee.reports, bare.view())


def test_the_bot_picks_the_target_that_the_rules_let_it_hit():
    changes = when("attack", {"target": "tank"}, to_hit=-3)
    game = play("t . A . . . z", rules=changes)
    action = RULESET.info.bots["careful"](game.world, game["A"].id)
    assert action == game.action("A", "attack", "z")


@pytest.mark.parametrize(
    ("ready", "weapon", "distance", "kill"),
    [
        ("Point blank", "pistol", 2, Fraction(5, 36)),
        ("Darkness", "pistol", 4, Fraction(1, 36)),
        ("Beginner's luck", "pistol", 3, Fraction(3, 4) / 6),
        ("Shotgun", "shotgun", 3, Fraction(1, 4)),
        ("Shotgun", "shotgun", 4, 0),
    ],
)
def test_ready_rules_change_the_odds(ready, weapon, distance, kill):
    assert odds(weapon, distance, amend(default_rules(), SHELF[ready]))["kill"] == kill


def test_a_pinned_zombie_stays_where_it_is_for_one_turn():
    game = play(corridor(3), [MISS], rules=SHELF["Suppression"])
    game.act("A", "attack", "z")
    game.zombies_act()
    assert game.distance("A", "z") == 3
    game.zombies_act()
    assert game.distance("A", "z") == 2


@pytest.mark.parametrize(("weapon", "heard"), [("pistol", True), ("silenced gun", False)])
def test_a_silenced_gun_draws_nobody(weapon, heard):
    game = play("A . z . .|. y", [MISS], A=weapon, rules=SHELF["Silenced gun"])
    game.act("A", "attack", "z")
    assert (bool(game.state.noises), game.world.heard_gunfire()) == (heard, heard)


def test_a_fumbled_reload_leaves_the_gun_short():
    game = play("A . .", [6], A={"spares": 1}, rules=SHELF["Butterfingers"])
    game["A"].gear.weapons[0].loaded = 0
    game.act("A", "reload")
    assert game["A"].gear.weapons[0].loaded == 4


def test_a_bloater_bursts_on_its_neighbour():
    changes = SHELF["Bloater"]
    game = play("A . . z y", [HIT, KILL, KILL], z={"kind": "bloater"}, rules=changes)
    game.act("A", "attack", "z")
    assert "A kills a bloater!" in game.log
    assert game.dead("y")


def test_a_flamethrower_scorches_a_neighbour_and_burns_its_target_as_the_round_ends():
    dice = [HIT, STAGGER, KILL, KILL]
    game = play("A . . z y", dice, A="flamethrower", rules=SHELF["Flamethrower"])
    game.act("A", "attack", "z")
    assert (game.dead("z"), game.dead("y"), game["A"].gear.weapons[0].loaded) == (False, True, 3)
    game.zombies_act()
    assert game.dead("z")


def test_knockback_drives_a_zombie_away():
    game = play("A . z . .", [HIT, STAGGER], rules=SHELF["Knockback"])
    game.act("A", "attack", "z")
    assert game.distance("A", "z") == 3


def test_panic_costs_a_turn():
    game = play("A z", [HIT, STAGGER, 5], rules=SHELF["Panic"])
    game.zombies_act()
    assert game.log[-1] == "A is panicking, and loses the turn."


def test_a_search_can_turn_up_a_zombie():
    game = play("A ? . .", [6], stashes=[{}], rules=SHELF["Something in the cupboard"])
    game.act("A", "search", choice=1)
    assert [game.world.distance(game["A"], each) for each in game.world.zombies()] == [1]


@pytest.mark.parametrize("ready", ["Juggernaut", "Runner", "Spitter"])
def test_a_ready_foe_comes_after_round_two(ready):
    game = play("A . . . .", rules=SHELF[ready], seed=1)
    game.zombies_act(2)
    assert [each.kind for each in game.world.zombies()] == [ready.lower()]
