"""How games were lost, which weapons did the work, and changes that never mattered."""

from collections import Counter

import pytest

from shamble import lab
from shamble.core.ruleset import Account
from shamble.lab import exports
from shamble.lab.causes import Causes, Loss
from tests.kit.registering import examples_registered
from tests.lab.toss import DOOMED
from tests.yard import yard

FEW = {"games": 4, "seed": 1}
AIM = {"name": "Aim", "on": "attack", "if": {"weapon": "pistol"}, "then": {"to_hit": 1}}


def test_losses_are_summed_by_reason_with_the_quartiles_of_their_rounds():
    def lost(reason, place, *deaths):
        facts = {"kills": {}, "wielded": (), "kinds": (), "positions": 0}
        return Account(loss=reason, place=place, deaths=deaths, **facts)

    causes = Causes()
    causes.add(lost("Late", "Barn"), 30)
    causes.add(lost("", "", "Shot"), 1)
    for rounds in (8, 1, 7, 2, 6, 3, 5, 4):
        causes.add(lost("Dead", "Shed" if rounds > 2 else "Barn", "Bitten"), rounds)
    assert causes.losses() == [
        Loss("Dead", 8, (2, 4, 6), {"Shed": 6, "Barn": 2}, {"Bitten": 8}),
        Loss("Late", 1, (30, 30, 30), {"Barn": 1}, {}),
    ]


@pytest.mark.parametrize(
    ("start", "place"), [([11, 2, 1, 2], "Shed"), ([0, 8, 2, 1], "south-west of the map")]
)
def test_a_loss_says_when_and_where(start, place):
    class Still:
        def decide(self, position):
            return next(each.action for each in position.offers if each.action.verb == "wait")

    goal = {"kind": "defeat", "text": "Hurry", "deadline": 2}
    [loss] = lab.sim(yard(start=start, goal=goal, foes=1), bot=Still, **FEW).lost_to
    assert loss == Loss("Time has run out.", 4, (2, 2, 2), {place: 4}, {})


def test_a_party_that_is_wiped_out_was_killed_by_its_only_foes():
    found = lab.sim(yard(**DOOMED), games=6, seed=1)
    [loss] = found.lost_to
    assert (loss.games, loss.deaths) == (found.losses, {"Killed by a zombie": 2 * found.losses})
    page = exports.FORMATS["html"](found.report()).decode()
    assert "Killed by a zombie (100%)" in page


def test_the_kills_of_a_cleared_yard_are_its_zombies_with_any_number_of_workers():
    found = lab.sim(yard(foes=8), games=12, seed=1)
    assert found.wins == 12
    assert sum(each.kills for each in found.weapons.values()) == 12 * 8
    assert found.weapons.keys() <= {"automatic rifle", "rifle", "axe", "bare hands"}
    with lab.Bench(workers=2) as bench:
        shared = lab.sim(yard(foes=8), games=12, seed=1, bench=bench)
    assert (shared.weapons, shared.totals.fingerprint) == (found.weapons, found.totals.fingerprint)


def test_a_kit_game_credits_a_ball_with_the_pins_that_it_topples():
    with examples_registered():
        alley = lab.scenario("tenpin/league-night", {"foes": 8})
        found = lab.sim(alley, games=2, seed=1)
        with pytest.raises(lab.InputError, match="nobody carries a weapon"):
            lab.compare(alley, {"foes": 9}, hand_out="heavy")
    kills = Counter({name: each.per_game for name, each in found.weapons.items()})
    assert kills.keys() <= {"light", "heavy"}
    assert kills.total() == next(e.value for name, e in found.figures.items() if "Zombies" in name)


@pytest.mark.parametrize(
    ("name", "weapon"),
    [
        ("z3e/reference", "machine gun"),
        ("skirmish/tutorial", "sniper"),
        ("western/reference", "sawed-off"),
        ("czft/reference", "smg 556n"),
    ],
)
def test_a_weapon_that_is_handed_out_does_all_the_work(name, weapon):
    found = lab.sim(lab.scenario(name, {"hand_out": weapon}), games=2, seed=1)
    assert found.weapons.keys() - {"hands"} == {weapon}
    assert [(each.key, each.now) for each in found.changed] == [("hand_out", weapon)]


def test_a_grenade_is_handed_out_beside_the_partys_own_weapons():
    armed = lab.compare(yard(), {"hand_out": "grenade"}, games=1).after.scenario
    assert armed.party[1].weapons == ("rifle", "axe", "grenade")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"weapons.pistol.damage": 3}, "pistol, which none of the party starts with"),
        ({"kinds.tank.damage": 1}, "No tank came into any game"),
        ({"round_limit": 150}, "No game went on past round"),
        ({"when.aim": AIM}, "starts with. Aim never fired"),
    ],
)
def test_a_change_that_never_mattered_says_why(changes, reason):
    found = lab.compare(yard(), changes, **FEW)
    report = found.report()
    assert (found.mattered, report.data["altered"]) == (False, 0)
    assert "never mattered" in report.headline
    assert " ".join(report.notes).count(reason) == 1
    assert "luck" not in report.data["verdict"]


@pytest.mark.parametrize("game", ["z3e", "skirmish", "western", "czft"])
def test_no_bot_changes_its_tactics_for_a_rule_that_never_fires(game):
    # Nothing ever misses in the western.
    effects = {"damage": 1} if game == "western" else {"damage": 1, "to_hit": 1}
    late = {"name": "Late", "on": "attack", "if": {"from_round": 900}, "then": effects}
    assert not lab.compare(lab.scenario(f"{game}/reference"), {"when.late": late}, **FEW).mattered


def test_a_change_that_alters_games_but_no_result_did_matter():
    found = lab.compare(yard(), {"weapons.automatic rifle.damage": 4}, **FEW)
    assert (found.difference.value, found.mattered) == (0, True)


def test_a_sweep_of_an_unused_weapon_offers_to_hand_it_out():
    report = lab.sweep(yard(), {"weapons.pistol.damage": [0, 3]}, **FEW).report()
    assert ("never mattered" in report.headline, report.hand_outs) == (True, ["pistol"])
    assert lab.sweep(yard(), {"foes": [7, 8]}, **FEW).mattered


def test_the_command_hands_a_weapon_to_each_version_that_has_it(shamble):
    def weapons(flags):
        found = shamble(f"compare yard.toml --games 2 --seed 1 --json {flags}")
        return [set(found[version]["weapons"]) for version in ("before", "after")]

    assert "--hand-out pistol" in shamble("sim yard.toml --games 1 --rule weapons.pistol.damage=3")
    assert weapons("--rule weapons.pistol.damage=3 --hand-out pistol") == [{"pistol"}] * 2
    before, after = weapons("--rule weapons.bow.like=rifle --hand-out bow")
    assert ("automatic rifle" in before, after) == (True, {"bow"})
