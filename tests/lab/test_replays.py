import msgspec
import pytest

from shamble import lab
from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.lab.forecasts import forecast
from shamble.lab.trials import game_seed, play_out
from shamble.table.commands import Hand, Proceed
from shamble.table.store import Store
from shamble.web.replays import ReplayedTable, open_table
from tests.yard import yard


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


def watch(table, steps=10_000):
    for _ in range(steps):
        if table.due():
            table.advance()
        elif not table.over():
            table.execute(Proceed(table.revision))


def simulated(scenario, bot, seed):
    ruleset, referee = catalogue.game(scenario.game), SeededReferee(seed)
    world = ruleset.setup(scenario, referee)
    play_out(ruleset, world, bot, seed, referee)
    return world.state


def data(value):
    """Figures are equal only as data, and a save leaves out some defaults but not others."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {key: data(each) for key, each in value.items()}
    return list(map(data, value)) if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("bot", ["careful", "random"])
@pytest.mark.parametrize("game", catalogue.games())
def test_the_table_ends_just_as_the_simulated_game_did_even_if_reopened(store, game, bot):
    scenario = lab.scenario(f"{game}/reference", {"foes": 6, "players": 1})
    table_id = open_table(store, scenario, bot, seed=3, number=5)
    watch(ReplayedTable(store, table_id), steps=4)
    watch(table := ReplayedTable(store, table_id))
    assert table.over()
    assert data(table.world.state) == data(simulated(scenario, bot, game_seed(3, 4)))


def test_taking_a_seat_ends_the_replay_and_says_so(store):
    table = ReplayedTable(store, open_table(store, yard(), "careful", seed=1, number=1))
    watch(table, steps=3)
    [entry] = table.execute(Hand(table.revision, 0, bot=False))
    assert "no longer the simulated game" in entry.reports[0].text
    table = ReplayedTable(store, table.id)
    while table.due():
        table.advance()
    assert set(table.waiting()) & set(table.players())


def test_only_a_gms_forecast_depends_on_a_secret():
    scenario, ruleset = yard(), catalogue.game("z3e")

    def infections(infected, is_gm):
        world = ruleset.setup(scenario, SeededReferee(1))
        for figure in world.party():
            figure.dies_at = world.state.hour + 2 if infected else None
        state = msgspec.json.encode(world.state)
        found = forecast(scenario, state, {}, is_gm, games=6, seed=1).before
        return found.wins, found.actions, found.figures

    assert infections(True, is_gm=False) == infections(False, is_gm=False)
    assert infections(True, is_gm=True) != infections(False, is_gm=True)


def opening(scenario):
    world = catalogue.game(scenario.game).setup(scenario, SeededReferee(1))
    return msgspec.json.encode(world.state)


@pytest.mark.parametrize("game", catalogue.games())
def test_a_solo_player_may_ask_in_every_game(game):
    scenario = lab.scenario(f"{game}/reference", {"foes": 2, "players": 1})
    assert forecast(scenario, opening(scenario), {}, False, games=2).before.actions
