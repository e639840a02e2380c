"""What every installed game must do, in each of its scenarios or in a sample of them."""

import json
from functools import partial
from itertools import islice
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from scripts.playthroughs import any_answer
from shamble.core import catalogue
from shamble.core.actions import ChoiceSlot, FiguresSlot, NumberSlot, PathSlot, PlaceSlot
from shamble.core.bots import allowed, fill_at_random, random_bot
from shamble.core.options import options_of
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Over, Waiting, play
from shamble.table.commands import Act
from shamble.table.store import Store
from shamble.table.table import Table
from tests.conformance.sample import SAMPLE, cases
from tests.removing import remove

MOST_STEPS = 100_000


@pytest.fixture(params=catalogue.shelf())
def scenario(request):
    return catalogue.shipped(request.param)


@pytest.fixture
def ruleset(scenario):
    return catalogue.game(scenario.game)


class Whimsical:
    """A referee with seeded dice, who answers at random and has every event put in words."""

    def __init__(self, ruleset, world, seed):
        self.roll_die, self.random = partial(Random(f"dice {seed}").randint, 1), Random(seed)
        self.report = lambda event: ruleset.report(world, event)
        self.has_player = lambda figure: figure in ruleset.seats(world)
        self.reports = []

    def roll(self, sides, purpose, figure):
        return self.roll_die(sides)

    def ask(self, question):
        assert question.accepts(question.default)
        if not self.has_player(question.figure):
            return question.default
        return any_answer(question, self.random)

    def tell(self, event):
        if report := self.report(event):
            self.reports.append(report)


def steps(ruleset, scenario, seed, bot=None):
    """Plays to the end, giving the world and whose turn it is before each step."""
    world = ruleset.setup(scenario, SeededReferee(seed))
    referee, bot = Whimsical(ruleset, world, seed), bot or random_bot(ruleset, Random(seed))
    for _ in range(MOST_STEPS):
        yield world, (turn := ruleset.turn(world))
        if isinstance(turn, Over):
            return
        match ruleset.turn(world):
            case Waiting(figures):
                play(ruleset, world, bot(world, figures[-1]), referee)
            case Automatic():
                ruleset.advance(world, referee)
    pytest.fail("the game never ended")


def saved(world):
    return msgspec.json.encode(world.state)


def by_value(world):
    """A struct that equals its default is saved as `{}`, unless it is the very same object."""
    return json.loads(saved(world), object_hook=lambda f: {k: v for k, v in f.items() if v != {}})


def copy_of(ruleset, world):
    state = msgspec.json.decode(saved(world), type=ruleset.info.state_type)
    return ruleset.resume(world.scenario, state)


def with_random_rules(scenario, random):
    """A few options set anywhere within their bounds, and every switch thrown at random."""
    options = options_of(scenario.rules)
    numbers = [each for each in options if each.least is not None]
    varied = random.sample(numbers, min(12, len(numbers)))
    changes = {each.key: random.randint(each.least, each.most) for each in varied}
    switches = [each for each in options if isinstance(each.default, bool) and "." not in each.key]
    changes |= {each.key: random.random() < 0.5 for each in switches}
    return catalogue.adjust(scenario, changes, players=random.randint(1, 6))


@pytest.mark.parametrize(("scenario", "seed"), cases(*"ab"), indirect=["scenario"])
def test_random_play_ends(ruleset, scenario, seed):
    *_, (world, turn) = steps(ruleset, scenario, seed)
    assert isinstance(turn, Over)
    assert ruleset.epilogue(world).roll
    assert ruleset.view(world).goal


@pytest.mark.parametrize(("scenario", "seed"), cases(*"abc"), indirect=["scenario"])
def test_each_bot_finishes_under_any_house_rules(ruleset, scenario, seed):
    odd = with_random_rules(scenario, Random(f"{scenario.title} {seed}"))
    odd = replace(odd, round_limit=40)
    for bot in (*ruleset.info.bots.values(), None):
        *_, (_, turn) = steps(ruleset, odd, seed, bot)
        assert isinstance(turn, Over)


def ways_to_fill(offer, random):
    """Actions that between them use every choice and candidate, and some of the places."""
    yield fill_at_random(offer, random)
    for slot in offer.slots:
        base = fill_at_random(offer, random)
        match slot:
            case ChoiceSlot():
                yield from (replace(base, choice=each.value) for each in slot.choices)
            case FiguresSlot():
                yield from (replace(base, figures=(c.figure,) * slot.most) for c in slot.candidates)
            case NumberSlot():
                yield from (replace(base, number=each + 1) for each in range(slot.most))
            case PathSlot():
                yield from (fill_at_random(offer, random) for _ in range(6))
            case PlaceSlot():
                places = slot.near + slot.far
                yield from (replace(base, place=each) for each in random.choices(places, k=6))


@pytest.mark.usefixtures("rough_odds")
@pytest.mark.parametrize(("scenario", "skilful"), cases(True, False), indirect=["scenario"])
def test_every_offer_can_be_played_and_looking_changes_nothing(ruleset, scenario, skilful):
    # Most offers are the same in all of a game's scenarios, so the sample's get the closer look.
    is_sampled = scenario.title in (catalogue.shelf()[name].title for name in SAMPLE)
    share_of_turns = 0.15 if is_sampled else 0.05
    random, played = Random(1), 0
    bot = next(iter(ruleset.info.bots.values())) if skilful else None
    for world, turn in steps(ruleset, scenario, "offers", bot):
        if not isinstance(turn, Waiting) or (played and random.random() < 1 - share_of_turns):
            continue
        before = saved(world)
        for figure in ruleset.seats(world):
            for offer in ruleset.offers(world, figure):
                for filled in [] if offer.objection else ways_to_fill(offer, random):
                    action = allowed(ruleset, world, filled) or filled
                    plan = ruleset.plan(world, action)
                    assert plan.free == offer.free
                    assert plan.preview is None or plan.preview().title
                    trial = copy_of(ruleset, world)
                    play(ruleset, trial, action, Whimsical(ruleset, trial, "trial"))
                    played += 1
        ruleset.view(world)
        assert saved(world) == before
    assert played


def on_show(ruleset, world):
    offers = [list(ruleset.offers(world, figure)) for figure in ruleset.seats(world)]
    return ruleset.view(world), offers


def test_a_world_that_is_played_on_shows_what_its_save_would_and_spoils_no_earlier_view(
    ruleset, scenario
):
    earlier = []
    for world, turn in islice(steps(ruleset, scenario, "views", player(ruleset, "views")), 400):
        if isinstance(turn, Waiting) and len(earlier) < 15:
            shown = on_show(ruleset, world)
            assert shown == on_show(ruleset, copy_of(ruleset, world))
            earlier.append((shown, msgspec.json.encode(shown)))
    assert earlier
    assert all(msgspec.json.encode(shown) == as_it_was for shown, as_it_was in earlier)


def test_removing_any_figure_between_steps_never_jams_the_turn_order(ruleset, scenario):
    random, removed = Random(2), 0
    for world, turn in steps(ruleset, scenario, "removals"):
        if isinstance(turn, Over) or (removed and random.random() > 0.05):
            continue
        # The next to act is the likeliest to jam it.
        acting = turn.figures if isinstance(turn, Waiting) and removed % 2 else ()
        figure = random.choice(acting or list(ruleset.figures(world)))
        remove(world, figure)
        removed += 1
        after = ruleset.turn(world)
        assert figure not in ruleset.figures(world)
        assert not isinstance(after, Waiting) or set(after.figures) <= set(ruleset.seats(world))
    assert removed
    assert isinstance(turn, Over)


def player(ruleset, seed):
    """Plays well enough to last, and wildly enough to change settings and get into trouble."""
    random, best = Random(seed), next(iter(ruleset.info.bots.values()))
    wild = random_bot(ruleset, random)
    return lambda world, figure: (wild if random.random() < 0.4 else best)(world, figure)


def played_straight(ruleset, scenario, seed, faces):
    world, decide = ruleset.setup(scenario, SeededReferee(seed)), player(ruleset, seed)
    referee = Whimsical(ruleset, world, seed)
    referee.roll_die = lambda _: next(faces)
    while not isinstance(turn := ruleset.turn(world), Over):
        if isinstance(turn, Waiting):
            play(ruleset, world, decide(world, turn.figures[0]), referee)
        else:
            ruleset.advance(world, referee)
    return by_value(world), msgspec.json.encode(referee.reports)


def played_with_restarts(ruleset, scenario, seed, folder):
    """The same game at a table that is shut and opened again at each question."""
    store, decide, random, questions = Store(folder), player(ruleset, seed), Random(seed), 0
    table = Table.start(store, scenario, seed=seed)
    while not table.over():
        if table.due():
            table.advance()
        elif table.snapshot.pause:
            store.close()
            store, questions = Store(folder), questions + 1
            table = Table(store, table.id)
            table.answer(any_answer(table.snapshot.pause.question, random))
        else:
            table.execute(Act(table.revision, decide(table.world, table.waiting()[0])))
    log = store.log(table.id)[1:]
    told = [report for entry in log for report in entry.reports]
    faces = (die.face for entry in log for die in entry.tape)
    store.close()
    return (by_value(table.world), msgspec.json.encode(told)), faces, questions


@pytest.mark.parametrize("scenario", SAMPLE, indirect=True)
def test_reloading_at_every_question_gives_the_game_played_straight(ruleset, scenario, tmp_path):
    # More seeds only look for a question, and czft asks none without a GM.
    for seed in "a" if scenario.game == "czft" else "abcdefgh":
        game, faces, questions = played_with_restarts(ruleset, scenario, seed, tmp_path)
        assert game == played_straight(ruleset, scenario, seed, faces)
        if questions:
            return
    pytest.skip("no question came up in any game, though each was the same at the table")
