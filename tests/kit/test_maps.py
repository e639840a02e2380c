"""Maps are generated for a kit game, and converted to it, in any space."""

import pytest

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.lab.trials import play_out
from shamble.maps.converting import converted
from shamble.maps.drafts import draft_of
from shamble.maps.review import review
from shamble.maps.scenario_profile import profile_of
from shamble.maps.staging import bare
from shamble.maps.towns import generated


def result_of(draft):
    scenario, dice = catalogue.scenario_from(draft), SeededReferee(1)
    game = catalogue.game(scenario.game)
    return play_out(game, game.setup(scenario, dice), "careful", "", dice)[0]


@pytest.mark.parametrize("goal", ["last", "defeat", "reach", "bring"])
def test_a_generated_map_is_sound_and_can_be_won(start, space, goal):
    draft = generated(profile_of(f"snowballs-{space}"), "suburb", 1, (20, 20), goal)
    assert (draft["goal"]["kind"], review(draft).warnings, result_of(draft)) == (goal, [], "won")


def test_the_editor_is_told_the_games_space_and_its_foes(start, space):
    profile = profile_of(f"snowballs-{space}")
    assert profile.grid == {"squares": "square", "hexes": "hex", "inches": "none"}[space]
    assert profile.kinds.foes == ["bully", "pitcher"]
    assert result_of(bare(profile, (12, 12))) == "won"


def test_the_partys_members_have_their_names_and_photos(start, space):
    party = [{"name": "Ada", "photo": "ada.jpg", "skills": ["Sledging"]}]
    scenario = catalogue.scenario_from(
        bare(profile_of(f"snowballs-{space}"), (12, 12)) | {"party": party, "players": 2}
    )
    ada, second, *_ = catalogue.game(scenario.game).setup(scenario, SeededReferee(1)).party()
    assert (ada.name, ada.photo, ada.has_skill("sledging")) == ("Ada", "ada.jpg", True)
    assert (second.photo, second.has_skill("sledging")) == ("", False)


def test_another_games_scenario_keeps_its_contacts_and_gets_this_games_foes(start, space):
    for name in ("z3e/outbreak", "western/train"):
        original = catalogue.shipped(name)
        scenario = catalogue.scenario_from(
            converted(draft_of(original), f"snowballs-{space}").draft
        )
        assert len(scenario.contacts) == len(original.contacts)
        assert {band.kind for _, band in scenario.bands_and_waves()} <= {"bully"}
