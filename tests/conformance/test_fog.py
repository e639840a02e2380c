"""Every installed game with fog and without, whichever its scenarios choose."""

from itertools import islice
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.bots import fill_at_random
from shamble.core.errors import IllegalMoveError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting, play
from tests.conformance.sample import SAMPLE
from tests.conformance.test_every_game import Whimsical, copy_of, player, steps


@pytest.fixture(params=catalogue.shelf())
def shipped(request):
    return catalogue.shipped(request.param)


@pytest.fixture
def scenario(shipped):
    return replace(shipped, fog=True, round_limit=40)


@pytest.fixture
def ruleset(scenario):
    return catalogue.game(scenario.game)


def everything_shown(ruleset, world, figure):
    """The view, a figure's offers, what comes of trying each, and what the bots would do."""
    random, offers, tried = Random(1), list(ruleset.offers(world, figure)), []
    for offer in offers:
        for _ in range(0 if offer.objection else 3 if offer.slots else 1):
            try:
                plan = ruleset.plan(world, fill_at_random(offer, random))
                tried.append((plan.objections, plan.preview and plan.preview()))
            except IllegalMoveError as refusal:
                tried.append(str(refusal))
    choices = [bot(world, figure) for bot in ruleset.info.bots.values()]
    return msgspec.to_builtins([ruleset.view(world), offers, tried, choices])


@pytest.mark.usefixtures("rough_odds")
def test_a_twin_with_another_foe_just_out_of_sight_looks_the_same(ruleset, scenario):
    if scenario.goal.overrun or not scenario.bands:
        pytest.skip("it counts the foes in a place, or names no kind of foe")
    game = steps(ruleset, scenario, "twin", player(ruleset, "twin"))
    moments = ((world, turn.figures[0]) for world, turn in game if isinstance(turn, Waiting))
    for world, figure in islice(moments, 0, 60, 12):
        twin = copy_of(ruleset, world)
        if (place := twin.hiding_place(twin.place_of(twin.figures[figure]))) is not None:
            twin.cast.add_foes(scenario.bands[0].kind, [place], SeededReferee(0), True)
        assert everything_shown(ruleset, twin, figure) == everything_shown(ruleset, world, figure)


def test_twins_with_and_without_their_hidden_foes_are_forecast_from_one_guess(ruleset, scenario):
    twins = [ruleset.setup(scenario, SeededReferee(2)) for _ in range(2)]
    before, count = ruleset.view(twins[0]), len(twins[0].foes())
    known = twins[1].known_foes()
    for foe in [each for each in twins[1].foes() if each not in known]:
        twins[1].remove(foe)
    for world in twins:
        ruleset.info.resample_hidden(world, SeededReferee("guess"))
    assert ruleset.view(twins[0]) == before
    assert len(twins[0].foes()) == count
    assert len({msgspec.json.encode(world.figures) for world in twins}) == 1


def test_no_cue_shows_a_figure_where_the_party_cannot_see(ruleset, scenario):
    world, bot = ruleset.setup(scenario, SeededReferee(1)), player(ruleset, 1)
    referee = Whimsical(ruleset, world, 1)

    def report(event):
        told = ruleset.report(world, event)
        if told and told.cue and (counter := told.cue.counter) and counter.side != "party":
            assert not world.hides(world.place_near(counter.at)), event
        return told

    referee.report = report
    while not isinstance(turn := ruleset.turn(world), Over) and world.state.round < 8:
        if isinstance(turn, Waiting):
            play(ruleset, world, bot(world, turn.figures[0]), referee)
        else:
            ruleset.advance(world, referee)
    assert any(each.cue for each in referee.reports)


@pytest.mark.parametrize("shipped", SAMPLE, indirect=True)
def test_each_bot_finishes_with_the_fog_the_other_way_round(ruleset, shipped, scenario):
    usual = ruleset.setup(shipped, SeededReferee(0)).has_fog
    for bot in ruleset.info.bots.values():
        *_, (world, turn) = steps(ruleset, replace(scenario, fog=not usual), "other", bot)
        assert isinstance(turn, Over)
        assert ruleset.epilogue(world).roll


def test_without_fog_every_figure_is_shown_but_contacts_must_still_be_seen(ruleset, scenario):
    world = ruleset.setup(replace(scenario, fog=False), SeededReferee(0))
    view = ruleset.view(world)
    assert [each.counter.id for each in view.figures] == list(world.figures)
    in_fog = ruleset.view(ruleset.setup(scenario, SeededReferee(0))).markers
    # A civilian who can be seen needs no marker.
    assert view.markers == [each for each in in_fog if "calling for help" not in each.label]
