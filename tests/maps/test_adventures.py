"""A scenario's events, things, vehicles and notes, through everything that the editor does."""

import json
import tomllib
from urllib.error import HTTPError

import pytest

from shamble.core import catalogue
from shamble.maps.converting import converted
from shamble.maps.drafts import draft_of
from shamble.maps.files import opened_scenario, written
from shamble.maps.review import review
from shamble.maps.scenario_profile import profile_of
from tests.serving import Server

PASS = """
game = "z3e"
title = "The Pass"
notes = "Dmitri lies.\\n\\nLet him."
start = [0, 0, 4, 4]
goal = { kind = "reach", text = "Get down", area = [16, 0, 4, 4] }
party = [
  { picks = ["mechanics"], skills = ["computers"], photo = "ada.jpg", items = ["crank"] },
]
stashes = [{ name = "the glovebox", at = [2.5, 6.5], items = ["keycard"] }]
things = [
  { name = "the radio", at = [6.5, 8.5], check = "mechanics", loot = ["rifle"] },
]
vehicles = [{ kind = "tank", at = [8.5, 2.5], skill = "tank handling", key = "crank" }]
bands = [{ area = [8, 10, 3, 2], count = 2 }]

# It comes whatever they do.
[[events]]
name = "Secret slide"
on = "round"
if = { round = 6 }
then = { say = "Snow!", area = [0, 10, 6, 2], ground = "snow", block = [2, 8, 2, 1], foes = 2 }

[[events]]
name = "Secret stranger"
on = "use"
if = { thing = "the hatch" }
[events.then]
# The only way down.
unblock = [13, 0, 2, 4]
others = [{ name = "Dmitri", side = "friend", at = [4.5, 4.5], skills = ["tank handling"] }]

[map]
size = [20, 12]
walls = [{ kind = "cliff", line = [[14, 0], [14, 12]] }]
buildings = [{ area = [4, 6, 4, 4] }]
doors = [{ at = [6.5, 6], state = "locked", name = "the hatch", key = "keycard" }]
"""


def adventure(**changes):
    return tomllib.loads(PASS) | changes


def test_saving_keeps_every_key_and_each_comment_by_its_event():
    scenario = catalogue.scenario_from(adventure())
    assert opened_scenario(written(scenario, PASS), "").scenario == scenario
    slide, stranger = draft_of(scenario)["events"]
    edited = catalogue.scenario_from(adventure(events=[stranger | {"notes": "Hm."}, slide]))
    text = written(edited, PASS).decode()
    assert '# It comes whatever they do.\n[[events]]\nname = "Secret slide"' in text
    assert "# The only way down.\nunblock = " in text


@pytest.mark.parametrize("game", ["western", "skirmish", "czft"])
def test_it_is_sound_in_another_game_with_every_place_to_scale(game):
    draft = converted(adventure(), game).draft
    after, scale = catalogue.scenario_from(draft), 1 if game == "western" else 1.5
    assert review(draft).mistakes == []
    slide, stranger = (each.then for each in after.events)
    places = slide.block, stranger.unblock, stranger.others[0].at, after.vehicles[0].at
    before = (2, 8, 2, 1), (13, 0, 2, 4), (4.5, 4.5), (8.5, 2.5)
    assert places == tuple(tuple(scale * each for each in place) for place in before)
    assert (after.party[0].photo, after.party[0].skills) == ("ada.jpg", ("computers", "mechanics"))
    assert stranger.others[0].skills == ("tank handling",)
    assert [each.items for each in after.things] == [(), ("keycard",), ("crank",)]
    assert (after.notes, after.map.doors[0].key) == ("Dmitri lies.\n\nLet him.", "keycard")


def test_a_status_that_the_new_game_lacks_is_left_to_the_gm():
    chill = {"name": "Chill", "on": "start", "then": {"status": "cold", "area": [0, 0, 4, 4]}}
    draft = adventure(rules={"statuses": {"cold": {"to_hit": -1}}})
    made = converted(draft | {"events": [*draft["events"], chill]}, "western")
    assert "The event “Chill” no longer mentions cold." in made.losses
    assert catalogue.scenario_from(made.draft).events[-1].notes == "It leaves everyone there cold."


def test_an_event_that_comes_too_late_is_kept_to_be_mended():
    draft = converted(adventure(round_limit=5), "western").draft
    [mistake] = review(draft).mistakes
    assert (mistake.keys, mistake.removable) == (("events", 0), False)


def test_a_way_that_an_event_opens_draws_no_warning_and_a_refusal_names_its_event():
    assert review(adventure()).warnings == []
    slide, stranger = adventure()["events"]
    [mistake] = review(adventure(events=[slide, stranger | {"if": {"thing": "oven"}}])).mistakes
    assert mistake.keys == ("events", 1, "if", "thing")
    assert mistake.text.startswith("Secret stranger, thing: there is no thing or door called")


@pytest.mark.parametrize("game", catalogue.games())
def test_a_persons_form_has_every_key_and_follows_the_house_rules(game):
    profile = profile_of(game)
    model = next(iter(profile.usual_rules.weapons))
    draft = profile.models[0] | {"rules": {"weapons": {"zapper": {"like": model}}}}
    fields = {each.key: each for each in review(draft).forms["party"]}
    assert fields.keys() == set(type(profile.example.party[0]).__struct_fields__)
    assert "zapper" in (fields.get("weapons") or fields["weapon"]).choices


def test_the_editor_of_a_game_under_way_keeps_the_events_and_tells_a_player_nothing(tmp_path):
    with Server(tmp_path) as server:
        table = server.fetch("POST", "/api/maps/tables", {"draft": adventure()})["id"]
        path = f"/api/tables/{table}/map"
        read = server.open("GET", path)
        live, version = json.load(read), {"If-Match": read.headers["ETag"]}
        doorless = {"map": live["draft"]["map"] | {"doors": []}}
        shown = [
            live,
            *(server.fetch("POST", f"{path}/check", d) for d in (live["draft"], doorless)),
        ]
        with pytest.raises(HTTPError) as refusal:
            server.fetch("PUT", path, doorless, version)
        assert len(shown[-1]["mistakes"]) == 1
        told = json.dumps(shown) + refusal.value.read().decode()
        assert not any(word in told for word in ("Secret", "Dmitri", "Snow!", "radio", "crank"))

        snowy = {"map": live["draft"]["map"] | {"ground": "snow"}}
        server.fetch("PUT", path, snowy, version)
        assert len(server.fetch("POST", f"{path}/check", doorless)["mistakes"]) == 1
