from pathlib import Path

import pytest

from shamble import lab
from shamble.core import catalogue
from tests.yard import yard

EXAMPLE = Path(__file__).parents[2] / "examples" / "standfast.py"


class Echo:
    def decide(self, position):
        return position.advice


def test_a_bot_that_takes_all_advice_plays_the_best_bots_games():
    own, best = (lab.sim(yard(), games=10, seed=1, bot=bot) for bot in (Echo, None))
    assert (own.bot, own.actions, own.figures) == ("Echo", best.actions, best.figures)


@pytest.mark.parametrize("game", catalogue.games())
def test_the_example_plays_every_game(game):
    scenario = lab.scenario(f"{game}/reference", {"foes": 6, "players": 2})
    result = lab.sim(scenario, games=1, seed=1, bot=EXAMPLE)
    assert (result.bot, result.games) == ("Standfast", 1)


def test_a_string_is_never_run_as_a_file():
    with pytest.raises(lab.InputError, match="no bot called"):
        lab.sim(yard(), bot=str(EXAMPLE))


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return 1 / 0", r"ZeroDivisionError: division by zero \(line 4\)"),
        ("pass", "must return an Action, not None"),
        ("return Action(position.figure, 'fly')", "the rules refuse its 'fly'"),
        ("return (", "SyntaxError"),
        ("pass\nclass Other(Mine): pass", "one class with a `decide` method, and has 2"),
    ],
)
def test_a_faulty_bot_is_told_what_is_wrong(tmp_path, body, complaint):
    head = "from shamble.core.actions import Action\nclass Mine:\n  def decide(self, position):\n"
    (tmp_path / "mine.py").write_text(f"{head}    {body}\n", "utf-8-sig", newline="\r\n")
    with pytest.raises(lab.InputError, match=complaint):
        lab.sim(yard(), games=1, bot=tmp_path / "mine.py")
