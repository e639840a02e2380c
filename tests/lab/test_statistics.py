from math import exp, sqrt
from random import Random
from statistics import mean, stdev

import pytest

from shamble.lab.difficulty import fit
from shamble.lab.statistics import CochranTest, Moments, paired_difference, proportion
from shamble.lab.trials import Tally


def moments(games):
    sums = Moments(len(games[0]))
    for counts in games:
        sums.add(counts)
    return sums


# The roots of (p - x/n)^2 = 1.96^2 p(1 - p)/n, solved separately.
@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_the_interval_is_wilsons(successes, trials, low, high):
    estimate = proportion(successes, trials)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def contest_of(games):
    test = CochranTest(len(games[0]))
    for version in range(len(games[0])):
        for seed, results in enumerate(games):
            test.add(version, seed, results[version])
    return test


# Cochran's Q is 4.5, 3 and 33/7, and these are the tails of chi-square in closed form.
@pytest.mark.parametrize(
    ("games", "luck"),
    [
        ([(1, 0)] * 7 + [(0, 1), (1, 1), (0, 0)], 0.033895),
        ([(1, 1, 0), (1, 0, 0)], exp(-3 / 2)),
        ([(1, 1, 0, 0), (1, 0, 0, 0)], 0.193955),
        ([(1, 1, 1), (0, 0, 0)], 1),
    ],
)
def test_the_luck_in_a_contest_is_by_cochrans_test(games, luck):
    assert contest_of(games).luck() == pytest.approx(luck, abs=1e-6)


@pytest.mark.parametrize("versions", [4, 13])
def test_versions_that_are_alike_seem_to_differ_one_time_in_twenty(versions):
    random = Random(1)
    runs = (
        [[random.random() < 0.6 for _ in range(versions)] for _ in range(30)] for _ in range(600)
    )
    assert mean(contest_of(games).luck() < 0.05 for games in runs) == pytest.approx(0.05, abs=0.025)


def test_a_paired_difference_is_real_just_when_mcnemars_test_says_so():
    for gained in range(0, 30, 2):
        for lost in range(1, 30, 3):
            significant = abs(gained - lost) / sqrt(gained + lost) > 1.959964
            assert paired_difference(gained, lost, 60).covers(0) != significant


def test_pairs_that_never_differ_still_leave_some_doubt():
    estimate, reach = paired_difference(0, 0, 50), 3.8415 / (50 + 3.8415)
    assert (estimate.low, estimate.high) == pytest.approx((-reach, reach), abs=1e-4)


def test_paired_intervals_cover_the_truth_nineteen_times_in_twenty():
    random, covered = Random(1), 0
    for _ in range(600):
        pairs = random.choices("+-=", [0.15, 0.05, 0.8], k=80)
        covered += paired_difference(pairs.count("+"), pairs.count("-"), 80).covers(0.1)
    assert 0.925 < covered / 600 < 0.975


def test_a_ratios_interval_allows_for_counts_that_come_in_clumps():
    random, covered = Random(2), 0
    for _ in range(400):
        # In a game, either every shot hits or none does.
        shots = [random.randint(1, 20) for _ in range(60)]
        games = [(n * (random.random() < 0.3), n) for n in shots]
        covered += moments(games).ratio(60).covers(0.3)
    assert 0.92 < covered / 400 < 0.98


def test_a_change_in_an_average_has_the_paired_t_interval():
    before, after = [3, 9, 4, 7, 5, 8, 2, 6, 6, 1], [4, 9, 6, 8, 5, 11, 3, 5, 8, 2]
    steps = [b - a for a, b in zip(before, after, strict=True)]
    change = moments([(a, 1, b, 1) for a, b in zip(before, after, strict=True)]).change(10)
    assert change.value == pytest.approx(mean(steps))
    assert change.high - change.value == pytest.approx(2.262 * stdev(steps) / sqrt(10), rel=1e-3)


def test_what_never_happened_is_not_called_impossible():
    estimate = moments([(0, 1)] * 100).ratio(100)
    assert estimate.value == 0
    assert exp(-100 * estimate.high) == pytest.approx(0.025)


def test_a_ratio_of_nothing_has_no_estimate():
    assert moments([(0, 0)] * 5).ratio(5) is None


def test_the_difficulty_curve_is_recovered_from_its_own_win_rates():
    wins = {foes: round(1000 / (1 + (foes / 30) ** 5.2)) for foes in (15, 25, 35, 50)}
    middle, slope = fit({foes: Tally(won, 1000 - won) for foes, won in wins.items()})
    assert (middle, slope) == pytest.approx((30, 5.2), rel=0.02)
