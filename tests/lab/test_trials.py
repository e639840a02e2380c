import pytest

from shamble.lab.statistics import proportion
from shamble.lab.trials import Tally, play_game, simulate
from tests.yard import yard


def total(**settings):
    tally = Tally()
    for batch in simulate(yard(), "careful", **settings):
        tally.add(batch)
    return tally


def test_the_games_of_a_run_differ():
    assert len({play_game(yard(), "careful", f"1 {number}") for number in range(10)}) > 3


def test_a_seed_gives_the_same_counts_on_one_worker_or_two():
    alone = total(games=410, seed=7, workers=1)
    assert alone.games == 410
    assert alone == total(games=410, seed=7, workers=2)
    assert alone != total(games=410, seed=8, workers=1)


# The roots of (p - x/n)^2 = 1.96^2 p(1 - p)/n, solved separately.
@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_the_interval_is_wilsons(successes, trials, low, high):
    estimate = proportion(successes, trials)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)
