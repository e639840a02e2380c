from itertools import product

import pytest

from shamble.core import catalogue
from shamble.maps.converting import converted
from shamble.maps.drafts import draft_of

SHOP = {
    "game": "z3e",
    "title": "Shop",
    "start": [0, 0, 3, 3],
    "goal": {"kind": "bring", "text": "Fetch the tins", "prize": "tins", "area": [0, 0, 3, 3]},
    "party": [{"name": "Ada", "weapons": ["rifle"], "picks": ["medicine"]}],
    "others": [{"name": "Ned", "side": "bystander", "at": [4, 8]}],
    "stashes": [
        {"name": "the shelves", "at": [10, 4], "items": ["tins"]},
        {"name": "the rack", "at": [8, 8], "weapons": ["rifle"]},
    ],
    "bands": [{"area": [8, 0, 3, 3], "count": 3}],
    "foes": 5,
    "rules": {"injure_from": 3},
    "map": {"size": [12, 12]},
}


@pytest.mark.parametrize(("name", "game"), list(product(catalogue.shelf(), catalogue.games())))
def test_every_shipped_scenario_is_sound_in_every_game_with_its_people(name, game):
    before = catalogue.shelf()[name]
    after = catalogue.conformed(converted(draft_of(before), game).draft)
    assert list(after.idle_keys()) == []
    assert [(e.name, e.side) for e in after.others] == [(e.name, e.side) for e in before.others]
    assert (after.title, after.foes, len(after.contacts)) == (
        before.title,
        before.foes,
        len(before.contacts),
    )


@pytest.mark.parametrize("game", ["western", "skirmish", "czft"])
def test_names_and_words_are_kept_and_what_is_dropped_is_named(game):
    made = converted(SHOP, game)
    scenario = catalogue.scenario_from(made.draft)
    assert (scenario.party[0].name, scenario.others[0].name) == ("Ada", "Ned")
    assert (scenario.goal.text, scenario.foes) == ("Fetch the tins", 5)
    assert {"Dropped from the party: picks.", "The house rules are dropped."} <= set(made.losses)


def test_the_prize_lies_where_it_lay():
    czft, skirmish = (converted(SHOP, game) for game in ("czft", "skirmish"))
    assert (czft.draft["goal"]["prize"], czft.draft["prize_at"]) == ("tins", [15, 6])
    assert "The game has no place for this loot: the shelves and the rack." in czft.losses
    assert skirmish.draft["goal"]["prize"] == "tins"
    assert skirmish.draft["hiding_places"][0] == {"name": "the shelves", "area": [13.5, 4.5, 3, 3]}
    [stash] = converted(czft.draft, "z3e").draft["stashes"]
    assert (stash["at"], stash["items"]) == ([10, 4], ["tins"])


def test_the_western_keeps_the_prize_and_the_guns():
    made = converted(SHOP, "western")
    assert (made.draft["goal"]["prize"], made.draft["prize_at"]) == ("tins", [10, 4])
    assert made.draft["loot"] == [{"weapon": "rifle", "at": [8, 8]}]


def test_nothing_is_asked_when_nothing_is_lost():
    plain = {key: SHOP[key] for key in ("title", "start", "others", "bands", "map")}
    plain |= {"game": "western", "goal": {"kind": "defeat", "text": "Win"}}
    assert converted(plain, "skirmish").losses == []
