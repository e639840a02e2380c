"""The four kinds of run, mostly on a game whose win rate is (100 - foes + bonus)%."""

from fractions import Fraction

import pytest

from shamble import lab
from shamble.core import catalogue
from shamble.lab.difficulty import levels
from shamble.lab.explorer import explore, questions
from shamble.lab.settings import changed
from shamble.lab.trials import play_game
from tests.lab.toss import DOOMED
from tests.yard import yard


def test_the_games_of_a_run_differ():
    assert len({play_game(yard(), "careful", f"1 {number}") for number in range(10)}) > 3


def test_unfinished_games_are_counted_apart(toss):
    result = lab.sim(changed(toss, {"stalls": 20}), games=2000, seed=1)
    assert result.win_rate.covers(0.5)
    assert (result.losses, result.unfinished) == pytest.approx((600, 400), abs=50)
    assert result.figures == {}
    assert f"{result.unfinished} games ended in a stand-off" in " ".join(result.report().notes)


def test_every_death_is_on_the_map():
    result = lab.sim(yard(**DOOMED), games=30, seed=1)
    [version] = result.report().versions
    deaths = sum(count for *_, count in version.graves)
    assert deaths == round(30 * result.figures["Deaths"].value) > 0


def test_a_rule_compared_with_itself_differs_by_nothing():
    result = lab.compare(yard(), {"injure from": 3}, games=10)
    assert result.difference == lab.Estimate(0, 0, 0)
    assert result.report().headline == "Nothing was changed."


def test_pairing_finds_a_difference_that_separate_runs_would_miss(toss):
    result = lab.compare(toss, {"bonus": -3}, games=400, seed=1)
    assert result.real
    assert result.difference.covers(-0.03)
    assert result.after.win_rate.covers(result.before.win_rate.value)
    assert "makes it harder" in result.report().headline


def test_a_rule_that_does_nothing_is_not_called_real(toss):
    result = lab.compare(toss, {"paint": "yes"}, games=200)
    assert "never mattered" in result.report().headline


@pytest.mark.parametrize(
    ("key", "values", "expected"),
    [
        ("foes", "4..40", list(range(4, 41, 4))),
        ("foes", "1..30", [1, 5, 9, 13, 17, 21, 25, 29, 30]),
        ("FOES", " 4..10:3 ", [4, 7, 10]),
        ("bonus", "5, -5,5", [-5, 5]),
        ("luck", "", ["much", "none", "some"]),
        ("paint", "", [False, True]),
        ("foes", 10, [10]),
        ("round limit", range(1, 3), [1, 2]),
    ],
)
def test_values_to_sweep_are_read_as_people_write_them(toss, key, values, expected):
    assert list(lab.sweep(toss, {key: values}, games=1).axes.values()) == [expected]


def test_a_setting_that_takes_fractions_is_swept_in_them():
    scenario = lab.scenario("western/reference", {"foes": 1, "players": 1})
    result = lab.sweep(scenario, {"seconds per die": "0.5..1.25:0.25"}, games=1)
    assert result.axes == {"seconds_per_die": [0.5, 0.75, 1, 1.25]}


def test_a_sweep_of_two_values_finds_an_effect_just_when_a_comparison_does(toss):
    verdicts = set()
    for seed in range(20):
        swept = lab.sweep(toss, {"bonus": "0,-4"}, games=100, seed=seed)
        assert swept.real == lab.compare(toss, {"bonus": -4}, games=100, seed=seed).real
        assert swept.real != ("No clear effect" in swept.report().headline)
        verdicts.add(swept.real)
    assert verdicts == {True, False}


def test_a_sweep_of_the_party_says_what_each_size_faced():
    farm = lab.scenario("z3e/farmhouse")
    report = lab.sweep(farm, {"players": "1,2"}, games=1).report()
    few, more = farm.foes_for(1), farm.foes_for(2)
    assert f"Parties of 1 against {few}, 2 against {more};" in report.setup
    assert [row["foes"] for row in report.rows] == [few, more]


def test_a_share_reads_as_a_percentage_and_its_interval_ends_at_the_whole():
    fight = lab.scenario("czft/reference", {"players": 1, "foes": 1})
    for seed in range(10):
        result = lab.sim(fight, games=2, seed=seed)
        share = result.figures["Attacks that hit"]
        assert share.high <= 1
        assert dict(result.report().table.rows)["Attacks that hit"].startswith(f"{share.value:.1%}")


def test_a_grid_has_each_pairs_win_rate(toss):
    result = lab.sweep(toss, {"foes": "50,90", "luck": "none,much"}, games=505, seed=1)
    rates = {at: each.win_rate.value for at, each in result.points.items()}
    known = {(50, "none"): 0.5, (50, "much"): 0.9, (90, "none"): 0.1, (90, "much"): 0.5}
    assert rates == pytest.approx(known, abs=0.05)


@pytest.mark.parametrize(
    ("vary", "complaint"),
    [
        ({"fose": "1..5"}, "Did you mean 'foes'"),
        ({"foes": "40..4"}, "write 4..40"),
        ({"foes": "1..1e12"}, "from 0 to 1000"),
        ({"foes": "1..9:0"}, "a step must be from 1"),
        ({"foes": "0..1000:1"}, "1 to 400 values"),
        ({"foes": "1..30:1", "bonus": "1..30:1"}, "900 cells"),
        ({"foes": "1..2", "Foes": "3"}, "two different"),
        ({"foes": ""}, "which values"),
        ({"luck": "1..3"}, "with commas"),
        ({"luck": "none,lots"}, "no choice called 'lots'"),
        ({"foes": "1..20:1"}, "20,000,000 games"),
    ],
)
def test_a_senseless_sweep_is_refused_before_any_game(toss, vary, complaint):
    bench = lab.Bench(1, progress=lambda *_: pytest.fail("it began"))
    with pytest.raises(lab.InputError, match=complaint):
        lab.sweep(toss, vary, games=1_000_000, bench=bench)


@pytest.mark.parametrize(
    ("key", "target", "value"), [("foes", 0.8, 20), ("foes", 0.15, 85), ("bonus", 0.3, -20)]
)
def test_balance_finds_the_value_and_confirms_it_on_fresh_seeds(toss, key, target, value):
    result = lab.balance(toss, key, target, seed=3)
    assert result.value == pytest.approx(value, abs=4)
    assert result.check.games == 1000
    assert result.report().versions[0].first > max(each.games for each in result.tried.values())


def test_balance_looks_on_past_a_zero_that_means_never(toss):
    assert lab.balance(toss, "grace", 0.26, seed=1).value == pytest.approx(7, abs=1)


def test_a_programmers_slips_are_named(toss, tmp_path):
    class Yes:
        def decide(self, position):
            return position.advice

    with pytest.raises(lab.InputError, match=r"lab.scenario\('z3e/farmhouse'\)"):
        lab.sim("z3e/farmhouse")
    with pytest.raises(lab.InputError, match="a class with"):
        lab.sim(toss, bot=Yes())
    with pytest.raises(lab.InputError, match="only the result of a sim"):
        lab.save(lab.odds("z3e", weapon="pistol"), tmp_path / "odds.csv")


def test_a_report_names_the_number_of_foes_only_if_that_was_not_varied(toss):
    few = {"games": 20, "seed": 1}
    assert " against " in lab.balance(toss, "luck", 0.7, **few).report().setup
    assert " against " not in lab.balance(toss, "foes", 0.6, **few).report().setup
    assert " against " not in lab.sweep(toss, {"foes": "1..2"}, **few).report().setup


def test_balance_chooses_among_named_choices(toss):
    assert lab.balance(toss, "luck", 0.7, seed=1).value == "some"


@pytest.mark.parametrize(("key", "values"), [("foes", "60..80"), ("paint", ""), ("players", "")])
def test_balance_says_when_no_value_will_do(toss, key, values):
    result = lab.balance(toss, key, 0.9, values, games=200, seed=1)
    assert result.value is None
    assert "No value" in result.report().headline


def test_a_cancelled_run_keeps_the_games_that_a_shorter_one_would_have_played(toss):
    bench = lab.Bench(1, progress=lambda played, _: played >= 50 and bench.cancel())
    partial = lab.sim(toss, games=1000, seed=4, bench=bench)
    assert (partial.games, partial.wins) == (50, lab.sim(toss, games=50, seed=4).wins)
    assert "stopped early" in partial.report().notes[0]


def test_a_cancelled_sweep_and_search_still_report(toss):
    bench = lab.Bench(1, progress=lambda played, _: played >= 20 and bench.cancel())
    assert len(lab.sweep(toss, {"foes": "1..5"}, bench=bench).report().rows) == 2
    bench = lab.Bench(1, progress=lambda played, _: played >= 20 and bench.cancel())
    assert "Not settled" in lab.balance(toss, "foes", 0.6, bench=bench).report().headline


def test_the_levels_of_difficulty_come_near_their_win_rates(toss):
    *_, found = levels(toss, lab.Bench(1))
    assert [100 - each.foes for each in found] == pytest.approx([85, 60, 25], abs=11)
    assert all(each.win_rate.covers(1 - each.foes / 100) for each in found)


def test_odds_follow_a_house_rule():
    assert lab.odds("z3e", weapon="pistol").chances["kill"] == Fraction(1, 2) * Fraction(1, 6)
    stronger = lab.odds("z3e", {"weapons.pistol.damage": 1}, weapon="pistol")
    assert stronger.chances["kill"] == Fraction(1, 2) * Fraction(2, 6)


def test_the_chart_by_range_steps_down_where_the_bands_end():
    chart = explore("z3e", {}, {"weapon": "axe"}, "hit").chart
    pistol = next(each for each in chart.series if each.name == "pistol")
    hits = dict(zip(chart.xs, pistol.points, strict=True))
    assert [6 * hits[x].value for x in (6, 7, 12, 13, 18, 19)] == pytest.approx([3, 2, 2, 1, 1, 0])


@pytest.mark.parametrize("game", catalogue.games())
def test_every_game_can_be_explored(game):
    weapon = next(each for each in questions(game) if each.key == "weapon")
    explored = explore(game, {}, {"weapon": weapon.default})
    assert len(explored.chart.series) > 1
    assert all(float(Fraction(each.exactly)) == each.value for each in explored.chances)
