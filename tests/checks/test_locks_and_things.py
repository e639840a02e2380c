"""Locks, things and plot items behave alike in every game."""

from fractions import Fraction

import pytest

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.odds import odds_of
from shamble.engine.checks import rolls, things
from tests.checks.vault import EAST, GAMES, Vault, scenario

every_game = pytest.mark.parametrize("game", GAMES)
DESK = {"name": "the desk", "at": [1.5, 4.5], "items": ["keycard"]}
FAR_DESK = DESK | {"at": [0.5, 12.5]}
LOOT = {"z3e": "rifle", "western": "dynamite", "skirmish": "saw", "czft": "smg"}
HAS_LOOT = {
    "z3e": lambda ann: "rifle" in [each.name for each in ann.gear.weapons],
    "western": lambda ann: ann.dynamite,
    "skirmish": lambda ann: ann.weapon == "saw",
    "czft": lambda ann: "smg" in [each.name for each in ann.arms],
}


@pytest.mark.parametrize(
    ("game", "name", "level", "skills", "chance"),
    [
        ("western", "Computers", "normal", [], "3/6"),
        ("western", "Computers", "hard", ["computers"], "4/6"),
        ("tanks", "STR", "desperate", [], "1/6"),
        ("skirmish", "Computers", "easy", [], "8/10"),
        ("skirmish", "Computers", "desperate", ["COMPUTERS"], "6/10"),
        ("z3e", "STR", "normal", [], "3/6"),
        ("z3e", "Computers", "normal", ["computers"], "1"),
        ("z3e", "Computers", "hard", ["computers"], "3/6"),
        ("z3e", "Computers", "desperate", [], "1/6"),
        ("czft", "Computers", "normal", [], "25/100"),
        ("czft", "Computers", "hard", ["computers"], "40/100"),
        ("czft", "Computers", "desperate", [], "5/100"),
    ],
)
def test_the_chance_that_is_shown_is_that_of_the_dice(game, name, level, skills, chance):
    vault = Vault(game, skills=skills)
    check = vault.world.checks.check(vault.ann, rolls.Test(name, level))
    assert check.chance == odds_of(check.roll)[True] == Fraction(chance)


@every_game
def test_a_failed_try_at_a_lock_takes_the_action_and_can_be_made_again(game):
    vault = Vault(game, door={"name": "the vault", "check": "Computers"})
    [offer] = vault.offers("pick lock")
    assert offer.previewed
    assert offer.hint.startswith("Computers: ")
    assert not vault.offers("force") + vault.offers("open") + vault.offers("door")
    vault.act("pick lock", "0", luck=False)
    assert (vault.door(), vault.log[-1]) == ("locked", "Ann can't get the vault open.")
    assert vault.plan("pick lock", "0").objections
    vault.next_round()
    vault.act("pick lock", "0", luck=True)
    assert vault.door() == "open"


@every_game
def test_a_key_is_found_shown_and_used(game):
    vault = Vault(game, door={"key": "Keycard"}, things=[DESK])
    assert vault.plan("unlock door", "0").objections == ["It takes the Keycard."]
    assert vault.plan("force", "0").objections == ["This lock can't be forced."]
    vault.act("use thing", "0")
    assert "Holding: keycard" in vault.game.view(vault.world).progress
    vault.next_round()
    with pytest.raises(IllegalMoveError):
        vault.plan("use thing", "0")
    vault.act("unlock door", "0")
    assert vault.door() == "open"


@every_game
def test_a_plain_lock_is_picked_only_with_the_skill_and_forced_by_anyone(game):
    vault = Vault(game, door={})
    assert vault.plan("pick lock", "0").objections[0].startswith("It takes lockpicking")
    vault.act("force", "0", luck=True)
    assert vault.door() == "broken"
    vault = Vault(game, door={}, skills=["Lockpicking"])
    vault.act("pick lock", "0", luck=True)
    assert vault.door() == "open"


@pytest.mark.parametrize("game", ["skirmish", "czft", "tanks"])
def test_no_move_on_an_open_table_passes_a_locked_door(game):
    vault = Vault(game, door={})
    plan = vault.plan("move", path=(vault.world.board.point(4.5, 4.5),))
    assert plan.objections == ["A locked door is in the way."]
    assert all(x < vault.world.board.point(3, 0)[0] for x, _ in plan.preview().path)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("side", ["friend", "hostile"])
def test_no_stranger_walks_through_a_lock_that_takes_a_key(game, side):
    other = {"side": side, "at": [6.5, 4.5]}
    vault = Vault(game, door={"check": "none"}, others=[other])
    [stranger] = vault.world.others()
    stranger.following = side == "friend"
    for _ in range(3):
        vault.next_round()
    assert vault.door() in ("locked", "broken" if side == "hostile" else "locked")


def test_a_thing_that_needs_an_item_still_takes_its_check():
    radio = {"name": "the radio", "at": [2.5, 5.5], "check": "computers", "needs": "keycard"}
    vault = Vault("western", things=[DESK, radio | {"text": "It crackles."}])
    assert vault.plan("use thing", "1").objections == ["It takes the keycard."]
    vault.act("use thing", "0")
    vault.next_round()
    assert vault.plan("use thing", "1").preview().title == "Use the radio: 50%"
    vault.act("use thing", "1", luck=True)
    assert vault.log[-2:] == ["Ann uses the keycard on the radio.", "It crackles."]


def test_a_plot_item_outlasts_whoever_found_it():
    vault = Vault("western", things=[DESK], replacements=1)
    vault.act("use thing", "0")
    vault.world.cast.die(vault.ann, vault)
    assert vault.world.items.holds("KEYCARD")


def test_a_marker_says_what_a_thing_takes_and_not_what_it_holds():
    vault = Vault("z3e", things=[DESK | {"check": "str", "level": "hard", "loot": ["rifle"]}])
    [marker] = vault.game.view(vault.world).markers
    assert marker.label == "The desk: it takes STR (hard)"


@every_game
def test_the_gm_unlocks_and_locks(game):
    vault = Vault(game, door={}, start=[0, 4, 1, 1])
    spot = vault.world.board.doors[0].a
    vault.tool("lock", spot=spot)
    assert vault.door() == "shut"
    vault.tool("lock", spot=spot)
    assert (vault.door(), vault.log[-1]) == ("locked", "The GM locks the door.")
    with pytest.raises(IllegalMoveError, match="no door there"):
        vault.tool("lock", spot=(0, 0))


def test_where_doors_stand_open_only_a_named_lock_holds():
    plain = {"at": [3, 8.5], "state": "locked"}
    vault = Vault("tenpin", door={"check": "computers"}, doors=[plain])
    assert (vault.door(0), vault.door(1)) == ("locked", "open")


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"door": {"key": "keycrad"}, "things": [DESK]}, "Did you mean 'keycard'"),
        ({"door": {"key": "keycard"}}, "nothing holds 'keycard'"),
        ({"door": {"key": "keycard"}, "things": [DESK | {"at": [9, 9]}]}, "locked away"),
        ({"things": [DESK | {"key": "keycard"}]}, "locked away"),
        ({"things": [DESK | {"loot": ["wand"]}]}, "no loot called 'wand'"),
    ],
)
@pytest.mark.parametrize("game", ["western", "skirmish"])
def test_a_scenario_that_could_not_be_played_is_refused(game, keys, problem):
    with pytest.raises(InputError, match=problem):
        scenario(game, **keys)


# The careful bots


@every_game
def test_the_bots_fetch_a_key_and_try_a_lock_until_it_opens(game):
    desk = FAR_DESK | {"check": "computers"}
    vault = Vault(game, goal=EAST, door={"key": "keycard"}, things=[desk], players=2)
    assert vault.played_out() == "won"
    assert vault.door() == "open"


@every_game
def test_the_bots_go_round_a_door_that_nothing_opens(game):
    other = {"at": [3, 12.5], "state": "locked"}
    vault = Vault(game, goal=EAST, door={"check": "none"}, doors=[other], players=2)
    assert vault.played_out() == "won"
    assert vault.door() == "locked"


@every_game
def test_the_bots_use_the_thing_whose_event_opens_the_way(game):
    lever = {"name": "the lever", "at": [0.5, 12.5]}
    event = {"name": "Gate", "on": "use", "if": {"thing": "the lever"}, "then": {"open": "gate"}}
    door = {"name": "gate", "check": "none"}
    assert Vault(game, goal=EAST, door=door, things=[lever], events=[event]).played_out() == "won"


@every_game
def test_a_prize_in_a_thing_is_fetched_and_carried_out(game):
    goal = EAST | {"kind": "bring", "prize": "keycard"}
    vault = Vault(game, goal=goal, things=[FAR_DESK])
    assert vault.played_out() == "won"
    assert vault.world.prize.bearer() is vault.ann


@every_game
def test_a_new_goal_can_want_an_item_that_has_been_found(game):
    goal = EAST | {"kind": "bring", "prize": "keycard", "text": "Bring it"}
    event = {"name": "Go", "on": "use", "if": {"thing": "the desk"}, "then": {"goal": goal}}
    vault = Vault(game, things=[FAR_DESK], events=[event])
    assert vault.played_out() == "won"
    assert vault.world.prize.bearer() is vault.ann


def test_z3e_offers_the_skill_that_a_lock_names_first():
    [buy, _] = Vault("z3e", door={"check": "Computers"}).offers("buy")
    assert buy.slots[0].choices[0].value == "computers"


@pytest.mark.parametrize("side", ["friend", "bystander"])
def test_z3e_bots_fetch_whoever_has_the_key(side):
    porter = {"name": "Porter", "side": side, "at": [0.5, 12.5], "items": ["keycard"]}
    assert Vault("z3e", goal=EAST, door={"key": "keycard"}, others=[porter]).played_out() == "won"


def test_z3e_bots_search_a_stash_for_a_key():
    vault = Vault("z3e", goal=EAST, door={"key": "keycard"}, stashes=[FAR_DESK])
    assert vault.played_out() == "won"


@pytest.mark.parametrize("game", LOOT)
def test_the_bots_take_loot_that_is_close_and_leave_what_is_far(game):
    chests = [{"name": "a chest", "at": [x, y], "loot": [LOOT[game]]} for x, y in ((2, 8), (20, 1))]
    vault = Vault(game, goal={"kind": "last", "rounds": 5}, things=chests)
    has_it = HAS_LOOT[game]
    assert not has_it(vault.ann)
    vault.played_out()
    assert list(vault.world.state.used) == [0]
    assert f"Ann finds: {LOOT[game]}." in vault.log
    assert has_it(vault.ann)


def test_the_bots_leave_loot_while_a_foe_is_near():
    chest = {"name": "a chest", "at": [2.5, 5.5], "loot": ["rifle"]}
    vault = Vault("z3e", things=[chest], bands=[{"area": [6, 4, 1, 1], "count": 1}], foes=1)
    use = Action(vault.ann.id, "use thing", "0")
    assert vault.game.info.bots["careful"](vault.world, vault.ann.id) != use
    vault.world.remove(*vault.world.zombies())
    assert vault.game.info.bots["careful"](vault.world, vault.ann.id) == use


def test_only_the_gms_marker_says_what_a_thing_holds():
    world = Vault("western", things=[DESK | {"loot": ["dynamite"]}]).world
    players, gm = ([each.label for each in things.markers(world, flag)] for flag in (False, True))
    assert players == ["The desk: go next to it, and use it"]
    assert gm == ["The desk: go next to it, and use it. Holds keycard and dynamite"]


def test_the_things_that_the_goal_names_are_marked_alike_whichever_holds_the_prize():
    goal = EAST | {"kind": "bring", "prize": "keycard", "text": "Search the desk and the safe"}
    others = [{"name": "the safe", "at": [0.5, 12.5]}, {"name": "the bin", "at": [0.5, 8.5]}]
    world = Vault("western", goal=goal, things=[DESK, *others]).world
    assert [each.kind for each in things.markers(world, False)] == ["goal", "goal", "thing"]
