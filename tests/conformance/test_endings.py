"""The ending of every game accounts for everyone but the foes, once each and truly."""

import pytest

from shamble.core.actions import Action
from shamble.core.ruleset import NOBODY, Over
from tests.conformance.test_forms import OUTBREAKS
from tests.conformance.test_master import SCENARIOS, Evening
from tests.removing import remove

FOES = ("zombie", "hostile")


def on_the_map(evening):
    return {each.counter.id: each.counter for each in evening.master.view(evening.world).figures}


def add(evening, kind, spot=None):
    before = on_the_map(evening)
    assert evening.rule(Action(NOBODY, "add", kind, spot=spot or next(iter(before.values())).at))
    return next(number for number in on_the_map(evening) if number not in before)


def fates(evening):
    roll = evening.ruleset.epilogue(evening.world).roll
    by_figure = {each.counter.id: (each.fate, each.alive) for each in roll}
    assert len(by_figure) == len(roll)
    return by_figure


def end(evening, result):
    evening.world.state.over = Over(result, "The test says so.")
    evening.reload()


@pytest.mark.parametrize("name", [name for name in SCENARIOS if "reference" not in name])
def test_everyone_who_was_ever_in_a_game_is_on_its_roll(name):
    evening = Evening(name, 0)
    for kind in ("friend", "bystander", "bystander"):
        add(evening, kind)
    everyone = set()
    while not isinstance(evening.turn, Over):
        everyone |= {
            each.id for each in evening.world.state.figures.values() if each.side not in FOES
        }
        evening.step()
    roll, living = fates(evening), on_the_map(evening)
    assert set(roll) == everyone | {each.id for each in living.values() if each.side not in FOES}
    for number, (fate, alive) in roll.items():
        assert alive == (number in living or fate == "Rescued")
        if number in living and evening.turn.result != "won":
            assert fate != "Rescued"


@pytest.mark.parametrize("name", OUTBREAKS)
@pytest.mark.parametrize(
    ("result", "follower_is"),
    [
        ("won", "Rescued"),
        ("lost", "Not brought to safety"),
        ("unfinished", "Not brought to safety"),
    ],
)
def test_a_follower_is_rescued_only_by_a_win(name, result, follower_is):
    evening = Evening(name, 0)
    follower, stranger, friend = (add(evening, k) for k in ("bystander", "bystander", "friend"))
    figures = evening.world.figures
    figures[follower].following, figures[stranger].following = True, False
    end(evening, result)
    roll = fates(evening)
    assert [roll[follower], roll[stranger]] == [(follower_is, True), ("Never reached", True)]
    assert roll[friend][0].startswith("Survived")
    tallies = dict(evening.ruleset.epilogue(evening.world).tallies)
    assert result == "won" or "Rescued" not in tallies


@pytest.mark.parametrize("name", OUTBREAKS)
def test_those_whom_the_gm_kills_or_removes_are_accounted_for_even_out_of_sight(name):
    evening = Evening(name, 0)
    member, far = next(iter(on_the_map(evening))), evening.master.view(evening.world).markers[-1].at
    killed, removed = ([add(evening, "friend"), add(evening, "bystander", far)] for _ in "12")
    assert evening.rule(Action(NOBODY, "remove", "kill", figures=tuple(killed)))
    assert evening.rule(Action(NOBODY, "remove", figures=(*removed, member)))
    end(evening, "lost")
    roll = fates(evening)
    for number in killed:
        assert "in round 1" in roll[number][0]
        assert not roll[number][1]
    for number in (*removed, member):
        assert roll[number][0].startswith("Left in round 1")
        assert roll[number][1]


@pytest.mark.parametrize("name", OUTBREAKS)
@pytest.mark.parametrize(
    ("result", "foes", "heading"),
    [
        ("lost", ["zombie"], "The dead win"),
        ("lost", ["hostile"], "You lost"),
        ("lost", ["zombie", "hostile"], "You lost"),
        ("won", ["zombie"], "You made it"),
        ("unfinished", ["zombie"], "Called off"),
    ],
)
def test_the_dead_win_only_when_they_are_the_foes(name, result, foes, heading):
    evening = Evening(name, 0)
    for number in [each.id for each in on_the_map(evening).values() if each.side in FOES]:
        remove(evening.world, number)
    for kind in foes:
        add(evening, "raider" if (name, kind) == ("z3e/outbreak", "hostile") else kind)
    end(evening, result)
    assert evening.ruleset.epilogue(evening.world).heading == heading


@pytest.mark.parametrize("name", ["western/train", "z3e/crosstown"])
@pytest.mark.parametrize(("result", "left_behind"), [("lost", True), ("unfinished", False)])
def test_nobody_is_left_behind_in_a_game_that_is_called_off(name, result, left_behind):
    evening = Evening(name, 0)
    first, second, *_ = evening.ruleset.seats(evening.world)
    way_out = evening.world.board.grid.centres[evening.world.goal_cells[0]]
    assert evening.rule(Action(first, "move", spot=way_out))
    end(evening, result)
    roll = fates(evening)
    assert roll[first][0].startswith("Survived")
    assert roll[second][0].startswith("Left behind" if left_behind else "Survived")
