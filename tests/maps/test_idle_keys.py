"""Keys that do nothing: checking and saving refuse them, and stored work that has them opens."""

import pytest

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.scenario import refuse_idle_keys
from shamble.maps.drafts import toml_of
from shamble.maps.review import review
from shamble.maps.scenario_profile import profile_of
from shamble.maps.towns import generated
from shamble.web.library import Library
from tests.tenpin.registering import tenpin_registered

GAMES = ["z3e", "western", "skirmish", "czft"]
WIN = {"kind": "defeat", "text": "Win"}
LAST = {"kind": "last", "text": "Last", "rounds": 8}
BAND = {"area": [8, 8, 3, 3], "count": 2}
CIVILIAN = {"side": "bystander", "at": [5, 5], "weapons": ["famas"]}
POSSE = {"name": "Posse", "tags": ["law"]}


def field(game, layout=None, **keys):
    draft = {"game": game, "title": "Field", "start": [0, 0, 4, 4], "goal": WIN, "party": [{}]}
    return draft | {"map": {"size": [12, 12]} | (layout or {})} | keys


def in_every_game(path, layout=None, **keys):
    return [pytest.param(field(game, layout, **keys), path, id=f"{game} {path}") for game in GAMES]


def in_one(game, path, **keys):
    return pytest.param(field(game, **keys), path, id=f"{game} {path}")


IDLE = [
    (field("z3e", goal=WIN | {"deadline": 201}), "goal.deadline"),
    *in_every_game("goal.sweep", goal=WIN | {"sweep": True}),
    *in_every_game("goal.losses", goal=WIN | {"losses": 0}),
    *in_every_game("goal.deadline", goal=LAST | {"deadline": 9}),
    *in_every_game("deck", deck={"day": 3}),
    *in_every_game("map.doors[1].width", {"doors": [{"at": [6, 6], "to": [6, 7], "width": 3}]}),
    in_one("z3e", "goal.deadline", goal=LAST | {"deadline": 8}),
    in_one(
        "z3e",
        "deck.tilt.army",
        contacts=[[9, 9]],
        deck={"tilt": {"law": 2, "army": 2}, "collection": [POSSE]},
    ),
    in_one("czft", "prize_at", prize_at=[6, 6]),
    in_one("skirmish", "bands[1].still", bands=[BAND | {"still": True}]),
    in_one("skirmish", "hiding_places", hiding_places=[{"name": "Well", "area": [6, 6, 2, 2]}]),
    in_one("skirmish", "hints[1]", hints=[{"when": "carrying", "text": "Run"}]),
    in_one("skirmish", "others[1].weapons", others=[CIVILIAN]),
    in_one(
        "skirmish",
        "others[1].weapons[2]",
        others=[CIVILIAN | {"side": "friend", "weapons": ["famas", "saw"]}],
    ),
    in_one("western", "others[1].weapons", others=[CIVILIAN | {"weapons": ["rifle"]}]),
    in_one(
        "western",
        "party[1].weapons[3]",
        party=[{"weapons": ["pistol", "dynamite", "rifle"]}],
        rules={"guns_carried": 1},
    ),
]


@pytest.mark.parametrize(("draft", "path"), IDLE)
def test_a_stored_scenario_opens_whole_and_the_key_is_refused_by_name(tmp_path, draft, path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "field.toml").write_text(toml_of(draft), "utf-8")
    scenario = Library(tmp_path).find("mine/field")
    assert scenario == catalogue.conformed(draft)
    with pytest.raises(InputError) as refusal:
        refuse_idle_keys(scenario)
    assert str(refusal.value).startswith(f"{path}: does nothing")
    assert [each.removable for each in review(draft).mistakes] == [True]


def test_a_kit_game_has_idle_keys_of_its_own():
    locked = {"doors": [{"at": [5, 5], "to": [6, 5], "state": "locked"}]}
    armed = {"side": "friend", "at": [5, 8], "weapons": ["axe"]}
    draft = field("tenpin", locked, bands=[BAND | {"still": True}], others=[armed])
    del draft["party"]
    with tenpin_registered():
        clear, foggy = (catalogue.conformed(draft | {"fog": fog}) for fog in (False, True))
    always = [("others", 0, "weapons"), ("map", "doors", 0, "state")]
    assert [keys for keys, _ in foggy.idle_keys()] == always
    assert [keys for keys, _ in clear.idle_keys()] == [("bands", 0, "still"), *always]


def test_check_refuses_one_and_names_its_line(shamble, tmp_path):
    (tmp_path / "field.toml").write_text(toml_of(field("z3e", goal=WIN | {"losses": 2})), "utf-8")
    refusal = shamble("check field.toml", status=2)
    assert "line 4: goal.losses: does nothing without contacts" in " ".join(refusal.split())


@pytest.mark.parametrize("name", catalogue.shelf())
def test_no_shipped_scenario_has_one(name):
    assert list(catalogue.shelf()[name].idle_keys()) == []


@pytest.mark.parametrize("game", GAMES)
def test_no_generated_scenario_has_one_whatever_its_goal(game):
    for seed, goal in enumerate(2 * profile_of(game).kinds.goals):
        draft = generated(profile_of(game), "farm", seed, (18, 18), goal)
        assert list(catalogue.conformed(draft).idle_keys()) == []


def test_a_wave_after_the_end_is_pointed_out_and_can_be_saved():
    found = review(field("western", goal=LAST, waves=[BAND | {"round": 7}, BAND | {"round": 9}]))
    assert (found.mistakes, [each.keys for each in found.warnings]) == ([], [("waves", 1)])
