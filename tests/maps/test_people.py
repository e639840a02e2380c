"""The party's members and other people: their photos, in play and in shared files."""

import pytest

from shamble.core import catalogue
from shamble.core.bundles import Bundle, packed
from shamble.core.referee import SeededReferee
from shamble.maps.files import bundled, opened_scenario, written
from shamble.maps.scenario_profile import profile_of
from shamble.maps.staging import bare
from shamble.pictures import name_of, tidied
from shamble.table.sequels import without_names
from tests.maps.samples import picture

GAMES = ["z3e", "czft", "western", "skirmish"]


def peopled(game, ada="ada.jpg", dmitri="dmitri.jpg"):
    draft = bare(profile_of(game), (12, 10))
    friend = {"name": "Dmitri", "side": "friend", "at": [6.5, 4.5], "photo": dmitri}
    people = {"party": [{"name": "Ada", "photo": ada}], "others": [friend], "players": 2}
    return catalogue.scenario_from(draft | people)


def photos(scenario):
    world = catalogue.game(scenario.game).setup(scenario, SeededReferee(0))
    return {each.name: each.photo for each in world.living if each.photo}


@pytest.mark.parametrize("game", GAMES)
def test_each_photo_is_on_its_own_figure_and_on_no_newcomer(game):
    scenario = peopled(game)
    assert photos(scenario) == {"Ada": "ada.jpg", "Dmitri": "dmitri.jpg"}
    assert photos(without_names(scenario, ["Ada"])) == {"Dmitri": "dmitri.jpg"}


def test_a_bundle_carries_photos_unchanged_and_opens_without_one_that_is_missing():
    photo = tidied(picture(), 900, "")
    scenario = peopled("z3e", ada=name_of(photo))
    shared = opened_scenario(bundled(scenario, photo), "ours.shamble")
    assert (shared.scenario, shared.pictures) == (scenario, (photo,))


def test_a_bundle_that_was_zipped_by_hand_has_its_photos_tidied_and_renamed():
    file = packed(Bundle(written(peopled("western")), {"ada.jpg": picture((1800, 40))}))
    shared = opened_scenario(file, "ours.shamble")
    assert photos(shared.scenario)["Ada"] == name_of(shared.photos[0])
    assert shared.photos[0].startswith(b"\xff\xd8")
