"""Whether a verdict stands with another bot."""

import pytest

from shamble import lab
from shamble.lab import opinions
from shamble.lab.findings import Finding, weighed
from shamble.lab.statistics import paired_difference, proportion
from tests.yard import yard


def finding(games, wins, gained, lost):
    """`wins` are those before the change."""
    return Finding(
        bot="some",
        games=games,
        before=proportion(wins, games),
        after=proportion(wins + gained - lost, games),
        difference=paired_difference(gained, lost, games),
        altered=gained + lost,
    )


EASIER, LEVEL, IDLE = finding(1000, 500, 150, 50), finding(1000, 500, 80, 80), finding(99, 50, 0, 0)


@pytest.mark.parametrize(
    ("first", "second", "stands", "words"),
    [
        (EASIER, finding(1000, 300, 140, 50), True, "Both bots find the game easier."),
        (EASIER, finding(1000, 300, 400, 0), True, "by how much depends"),
        (EASIER, finding(1000, 300, 50, 150), False, "the opposite"),
        (EASIER, LEVEL, False, "rules out"),
        (EASIER, finding(40, 20, 5, 5), None, "More games would tell"),
        (EASIER, finding(1000, 0, 0, 0), None, "loses nearly every game"),
        (finding(100, 72, 2, 30), finding(100, 15, 6, 9), None, "More games would tell"),
        (finding(100, 72, 2, 30), finding(100, 70, 6, 9), False, "rules out"),
        (LEVEL, EASIER, False, "found no difference"),
        (LEVEL, finding(1000, 300, 70, 75), True, "Neither bot"),
        (LEVEL, finding(40, 20, 5, 5), None, "could hide a big one"),
        (IDLE, IDLE, True, "never mattered to either"),
        (IDLE, finding(2, 1, 0, 0), None, "too few"),
    ],
)
def test_finding_nothing_disagrees_only_with_enough_games(first, second, stands, words):
    opinion = weighed(first, second, 0, "")
    assert opinion.stands is stands
    assert words in opinion.detail


def test_the_planner_is_asked_only_if_the_quick_bot_cannot_tell(monkeypatch):
    monkeypatch.setattr(opinions, "_PLANNERS_PAIRS", 1)
    found = lab.compare(yard(foes=2), {"round_limit": 1}, games=20, seed=1)
    assert found.second_opinion(games=20).stands
    found.second_opinion(games=1)
    assert [each.bot for each in found.report().opinions] == ["reckless", "reckless", "planner"]


def test_the_flags_repeat_the_comparison_with_the_other_bot(shamble):
    line = "compare yard.toml --rule round_limit=3 --seed 2 --workers 1 --json"
    checked = shamble(f"{line} --games 2 --second-bot reckless --second-games 9")
    direct = shamble(f"{line} --games 9 --bot reckless")
    assert checked["second_opinions"][0]["difference"] == direct["difference"]
    refused = shamble(f"{line} --games 1000000 --second-bot careful", status=2)
    assert "other than careful" in refused
