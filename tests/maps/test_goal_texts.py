import pytest

from shamble import lab
from shamble.core import catalogue
from shamble.maps.drafts import draft_of
from shamble.maps.review import review
from shamble.maps.scenario_profile import profile_of
from shamble.maps.towns import generated
from tests.yard import yard

HOUSE = {"area": [10, 1, 3, 4], "zombies": 5}
EXIT = {"kind": "reach", "area": [0, 0, 3, 3]}


@pytest.mark.parametrize(
    ("saved", "goal", "told"),
    [
        ("Stay alive for 22 rounds", {"kind": "last", "rounds": 8}, "Stay alive for 8 rounds"),
        ("Stay alive for 22 rounds", {"kind": "last", "rounds": 1}, "Stay alive for 1 round"),
        (
            "Hold the building for 22 rounds. Don't let 9 inside",
            {"kind": "last", "rounds": 8, "overrun": HOUSE},
            "Hold the building for 8 rounds. Don't let 5 inside",
        ),
        (
            "Hold the building for 22 rounds. Don't let 9 inside",
            {"kind": "last", "rounds": 22},
            "Stay alive for 22 rounds",
        ),
        ("Get everyone to the way out, by round 20", EXIT, "Get everyone to the way out"),
        ("Find and bring back: serum, by round 25", EXIT, "Get everyone to the way out"),
        (
            "Get everyone to the helicopter by round 20",
            EXIT | {"deadline": 9},
            "Get everyone to the helicopter by round 9",
        ),
        ("Get everyone to the helicopter by round 20", EXIT, "Get everyone to the way out"),
    ],
)
def test_shambles_own_text_follows_the_goal(saved, goal, told):
    assert yard(goal=goal | {"text": saved}).goal.text == told


@pytest.mark.parametrize(
    "text", ["Hang on for 22 rounds", "Stay alive for 22 rounds!", "Find and bring back: hope", ""]
)
def test_a_persons_own_words_stay_theirs(text):
    scenario = yard(goal={"kind": "last", "rounds": 8, "text": text}, blurb=text)
    assert (scenario.goal.text, scenario.blurb) == (text, text)


def test_the_editor_points_out_two_of_the_party_with_one_name():
    draft = draft_of(yard()) | {"party": [{"name": "Mary Jo"}, {}, {}, {"name": "mary-jo"}]}
    remarks = [(each.keys, each.text) for each in review(draft).warnings]
    assert remarks == [(("party", 3), "Two of the party are called Mary Jo.")]


def test_the_editor_points_out_a_persons_words_that_the_goal_has_left_behind():
    def warnings(text):
        draft = draft_of(yard(goal={"kind": "last", "rounds": 8, "text": text}))
        return [each.text for each in review(draft).warnings]

    assert warnings("Hang on for 8 rounds") == []
    assert warnings("Hang on for 22 rounds") == [
        "The goal's text speaks of round 22, but the game ends with round 8."
    ]


@pytest.mark.parametrize("name", catalogue.shelf())
def test_a_shipped_scenario_keeps_its_words(name):
    written, played = catalogue.shelf()[name], catalogue.shipped(name)
    assert (played.goal.text, played.blurb) == (written.goal.text, written.blurb)


def test_the_lab_changes_the_text_and_the_blurb_with_the_deadline():
    scenario = lab.scenario("z3e/crosstown", {"goal.deadline": 12})
    assert scenario.goal.text == "Get everyone to the helicopter by round 12"
    assert "fire station in 12 rounds. All of Main Street" in scenario.blurb


def test_a_blurb_loses_only_the_sentence_about_a_deadline_that_has_gone():
    draft = draft_of(catalogue.shelf()["z3e/crosstown"])
    del draft["goal"]["deadline"]
    blurb = catalogue.scenario_from(draft | {"blurb": draft["blurb"] + " Bring 20 dice."}).blurb
    assert blurb.startswith("All of Main Street is in the way. The police van")
    assert blurb.endswith("with 24 of the dead in the yard. Bring 20 dice.")


@pytest.mark.parametrize("game", catalogue.games())
def test_a_generated_goal_follows_its_rounds_in_every_game(game):
    draft = generated(profile_of(game), "farm", 1, (18, 18), "last")
    draft["goal"]["rounds"] = 8
    assert " for 8 rounds" in catalogue.scenario_from(draft).goal.text
