"""Every scenario plays as its stored playthroughs say. scripts/playthroughs.py rewrites them."""

import pytest

from scripts.playthroughs import FOLDER, STYLES, file_for, playthrough, scenario_names
from tests.kit.registering import examples_registered


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", scenario_names())
def test_a_scenario_plays_as_it_was_recorded(name, style):
    with examples_registered():
        played = playthrough(name, style).splitlines()
    stored = file_for(name, style).read_text("utf-8").splitlines()
    for number, (now, then) in enumerate(zip(played, stored, strict=False), 1):
        assert now == then, f"line {number} is the first that differs"
    assert len(played) == len(stored)


def test_no_playthrough_has_outlived_its_scenario():
    wanted = {file_for(name, style) for name in scenario_names() for style in STYLES}
    assert set(FOLDER.glob("*/*.txt")) == wanted
