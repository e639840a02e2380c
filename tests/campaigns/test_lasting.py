"""What each game's characters carry from one outing to the next."""

import msgspec
import pytest
from msgspec.structs import replace

from shamble import campaigns
from shamble.campaigns import Reader
from shamble.campaigns.camp import camp, living
from shamble.core.actions import Action
from tests.campaigns.parties import choose, conditions, fed, offered, play, prose


def altered(campaign, change):
    world = camp(campaign, campaign.party)
    change(*world.party())
    return replace(campaign, party=living(world, campaign.party))


def injuries(campaign):
    world = camp(campaign, campaign.party)
    return [world.care.injuries(each) for each in world.party()]


def test_a_wound_mends_on_every_second_day_or_on_every_day_of_rest_but_never_when_hungry():
    hurt = play(campaigns.start("western", 1), "push", fates={1: {"wounds": 3}})
    assert conditions(hurt)[:2] == ["3 injuries", "Unhurt"]
    assert injuries(choose(hurt, "scavenge"))[0] == 2
    assert injuries(choose(hurt, "rest"))[0] == 1
    assert injuries(choose(replace(hurt, supplies=0), "scavenge"))[0] == 3


def test_in_zombiepocalypse_only_someone_else_with_medicine_heals():
    campaign = campaigns.start("z3e", 1, house_rules={"heal_without_supplies": "7"})
    hurt = fed(play(campaign, "push", fates={1: {"wounds": 3}, 2: {"wounds": 3}}))
    assert not offered(hurt, "rest")
    assert conditions(hurt)[0].startswith("3 injuries that nobody can treat")
    assert hurt.party[0].name not in " ".join(choose(hurt, "push").journal[-1].lines)
    assert injuries(choose(hurt, "push")) == [3, 3, 0, 0]
    nursed = altered(hurt, lambda first, *_: first.picks.append("medicine"))
    assert injuries(choose(nursed, "rest")) == [3, 1, 0, 0]


@pytest.mark.parametrize(("game", "start", "found"), [("z3e", 4, 3), ("czft", None, None)])
def test_ammunition_runs_down_until_more_is_found(game, start, found):
    def reloads(campaign):
        world = campaigns.stage(choose(fed(campaign), "push"))
        return world.care.reloads(world.party()[0])

    campaign = campaigns.start(game, 1)
    issued = start or reloads(campaign)
    spent = play(campaign, "push", fates={1: {"reloads": 2}})
    assert reloads(spent) == issued - 2
    assert reloads(play(spent, "scavenge")) == (found or issued)


@pytest.fixture
def twins():
    """Two campaigns that differ only in whether the first survivor's bite has taken."""
    bitten = play(campaigns.start("z3e", 1), "scavenge", fates={1: {"bites": 1}})
    return [
        altered(bitten, lambda first, *_, hour=hour: setattr(first, "dies_at", hour))
        for hour in (None, 30)
    ]


def test_twin_campaigns_look_the_same_until_the_infection_kills(twins):
    clean, infected = (replace(each, journal=twins[0].journal) for each in twins)
    assert len({msgspec.json.encode(campaigns.view(each)) for each in (clean, infected)}) == 1
    assert "bitten" in conditions(clean)[0]
    assert "bitten" not in conditions(choose(clean, "push"))[0]
    [grave, *_] = (after := choose(infected, "push")).dead
    assert (grave.id, grave.day, grave.fate) == (1, 4, "Died of a bite, and rose")
    assert sum(injuries(after)) + len(after.dead) >= 2


def test_an_infection_is_told_to_the_gm_and_its_finder_and_to_all_after_the_death():
    chosen = choose(campaigns.start("z3e", 1), "scavenge")
    world = campaigns.stage(chosen)
    second = world.party()[1]
    second.dies_at = world.state.hour + 5
    world.game.plan(world, Action(second.id, "examine")).resolve(chosen.referee("test"))
    after = campaigns.conclude(chosen, world)

    def told(campaign, **reader):
        journal = campaigns.view(campaign, Reader(**reader)).journal
        return [secret.text for entry in journal for secret in entry.secrets]

    whole, found = (
        "Kofi was infected all along, with 5 hours to live.",
        "Kofi was found to be infected.",
    )
    assert told(after) == told(after, seats=frozenset({0, 2, 3})) == []
    assert "infected" not in prose(after)
    assert told(after, seats=frozenset({1})) == [found]
    assert told(after, gm=True) == told(choose(after, "push")) == [whole, found]
    assert told(campaigns.conclude(chosen, world, frozenset({second.id}))) == [whole]
    assert not choose(campaigns.dismiss(after, 2), "push").dead
