"""What a GM can do in every game, at any moment."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import FOE, Action, FormSlot, SpotSlot
from shamble.core.bots import fill_at_random
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Automatic, Character, Over, Waiting, play
from tests.conformance.sample import SAMPLE
from tests.conformance.test_every_game import Whimsical, copy_of, saved, with_random_rules

SCENARIOS = list(catalogue.shelf())
ALWAYS = {"add", "band", "move", "remove", "skip", "edit", "end", "foe move", "pass"}
MOST_STEPS = 100_000


class Evening:
    """A game with a GM who does as the dice say."""

    def __init__(self, name, seed, odd_rules=False):
        self.random = Random(f"{name} {seed}")
        scenario = catalogue.shipped(name)
        if odd_rules:
            scenario = with_random_rules(scenario, self.random)
        self.ruleset = catalogue.game(scenario.game)
        self.master = self.ruleset.info.master
        self.open(self.ruleset.setup(replace(scenario, round_limit=25), SeededReferee(seed)))

    def open(self, world):
        self.world, self.told = world, []
        self.referee = Whimsical(self.ruleset, world, self.random.random())
        for_party = self.referee.report

        def report(event):
            self.told.append(self.master.report(world, event))
            return for_party(event)

        self.referee.report = report

    @property
    def turn(self):
        return self.ruleset.turn(self.world)

    def step(self):
        if isinstance(turn := self.turn, Waiting):
            assert set(turn.figures) <= set(self.ruleset.seats(self.world))
            bot = next(iter(self.ruleset.info.bots.values()))
            play(self.ruleset, self.world, bot(self.world, turn.figures[0]), self.referee)
        else:
            self.ruleset.advance(self.world, self.referee)

    def offers(self):
        figure = self.random.choice(list(self.ruleset.figures(self.world)))
        offers = [*self.master.tools(self.world), *self.master.tools_for(self.world, figure)]
        if isinstance(self.turn, Automatic):
            offers += self.master.foe_offers(self.world)
        return [offer for offer in offers if not offer.objection]

    def fill(self, offer):
        action = fill_at_random(offer, self.random)
        for slot in offer.slots:
            if isinstance(slot, SpotSlot) and action.verb != "lock":
                x, y = self.random.choice(self.master.view(self.world).figures).counter.at
                dx, dy = (self.random.randint(-150, 150) for _ in "xy")
                action = replace(action, spot=(x + dx, y + dy))
            elif isinstance(slot, FormSlot):
                fields = self.random.sample(slot.fields, min(3, len(slot.fields)))
                values = {each.key: self.value(each) for each in fields if each.key != "open_ended"}
                action = replace(action, values=values)
        return replace(action, figures=action.figures[:2])

    def value(self, option):
        if option.choices:
            return self.random.choice(option.choices)
        if isinstance(option.default, bool):
            return not option.default
        if isinstance(option.default, int):
            return self.random.randint(option.least, min(option.most, option.least + 8))
        return "Lee"

    def rule(self, action):
        """Whether it was allowed. Planning it must change nothing either way."""
        before = saved(self.world)
        try:
            plan = self.master.plan(self.world, action)
            assert plan.preview is None or plan.preview().title
        except IllegalMoveError:
            plan = None
        assert saved(self.world) == before
        if plan is None or (plan.objections and not plan.waivable):
            return False
        plan.resolve(self.referee)
        return True

    def reload(self):
        reopened = copy_of(self.ruleset, self.world)
        assert self.master.view(reopened) == self.master.view(self.world)
        assert self.ruleset.view(reopened) == self.ruleset.view(self.world)
        assert self.ruleset.turn(reopened) == self.turn
        self.open(reopened)

    def finish(self):
        for _ in range(MOST_STEPS):
            if isinstance(self.turn, Over):
                self.reload()
                return self.ruleset.epilogue(self.world)
            self.step()
        pytest.fail("the game never ended")


@pytest.fixture(params=SCENARIOS)
def name(request):
    return request.param


@pytest.mark.parametrize("name", SAMPLE)
def test_every_tool_works_at_random_moments_and_play_goes_on(name):
    offered, used = set(), set()
    for seed in range(8):
        evening, rulings = Evening(name, seed, odd_rules=seed % 2), 0
        while rulings < 20 and not isinstance(evening.turn, Over):
            if evening.random.random() < 0.6:
                evening.step()
                continue
            offers, rulings = evening.offers(), rulings + 1
            verbs = {offer.action.verb for offer in offers}
            # A foe has many verbs, and some of them are seldom on offer.
            offered |= {each for each in verbs if each in ALWAYS or not each.startswith(FOE)}
            verb = evening.random.choice(sorted(verbs - used - {"end"} or verbs - {"end"}))
            offer = evening.random.choice([each for each in offers if each.action.verb == verb])
            evening.told.clear()
            if evening.rule(evening.fill(offer)):
                used.add(verb)
                assert verb.startswith(FOE) or any(each and each.text for each in evening.told)
            evening.reload()
        assert evening.finish().tallies
        if seed and used | {"end"} >= offered >= ALWAYS:
            return
    pytest.fail(f"never used: {(offered | ALWAYS) - used - {'end'}}")


@pytest.mark.parametrize("result", ["won", "lost"])
def test_the_gm_ends_the_game_and_then_has_no_tools(name, result):
    evening = Evening(name, 0)
    assert evening.rule(Action(NOBODY, "end", result))
    assert evening.turn.result == result
    assert evening.finish().roll
    assert not list(evening.master.tools(evening.world))


def test_the_gm_sees_everyone_and_which_of_them_are_hidden(name):
    evening = Evening(name, 0)
    counters = [each.counter for each in evening.master.view(evening.world).figures]
    known = {each.counter.id for each in evening.ruleset.view(evening.world).figures}
    assert {each.id for each in counters} == set(evening.ruleset.figures(evening.world))
    assert {each.id for each in counters if "hidden" not in each.marks} == known


def test_a_form_sent_back_as_it_came_changes_nothing_and_tells_the_party_nothing(name):
    evening = Evening(name, 0)
    before = saved(evening.world)
    for figure in list(evening.ruleset.figures(evening.world))[:8]:
        offers = evening.master.tools_for(evening.world, figure)
        [edit] = [offer for offer in offers if offer.action.verb == "edit"]
        values = {each.key: each.default for each in edit.slots[0].fields}
        assert evening.rule(replace(edit.action, values=values))
    assert (saved(evening.world), evening.referee.reports) == (before, [])


def test_nonsense_is_refused(name):
    evening = Evening(name, 0)
    figure = next(iter(evening.ruleset.seats(evening.world)))
    spot = evening.master.view(evening.world).figures[0].counter.at
    for action in (
        Action(NOBODY, "dance"),
        Action(NOBODY, "add", "dragon", spot=spot),
        Action(NOBODY, "add"),
        Action(NOBODY, "band", number=10**6, spot=spot),
        Action(NOBODY, "end", "drawn"),
        Action(NOBODY, "remove"),
        Action(NOBODY, "skip"),
        Action(figure, "move", spot=(10**30, 0)),
        Action(figure, "edit", values={"wings": 2}),
        Action(figure, "edit", values={"name": ["a list"]}),
        Action(figure, "give", "a dragon"),
        Action(figure, "task", text="Dig", number=0),
        Action(figure, "pass"),
        Action(figure, "foe wait"),
    ):
        assert not evening.rule(action), action


@pytest.mark.parametrize("name", SAMPLE)
def test_a_kept_character_takes_a_seat_in_the_next_game_as_they_are(name):
    first, second = Evening(name, 0), Evening(name, 1)
    for _ in range(30):
        if not isinstance(first.turn, Over):
            first.step()
    *_, kept = first.master.keep(first.world).values()
    stored = msgspec.json.decode(msgspec.json.encode(kept), type=Character)
    with pytest.raises(InputError):
        second.master.enlist(second.world, 0, Character("Nobody", "", msgspec.Raw(b"[]")))
    second.master.enlist(second.world, 0, stored)
    [figure] = [each for each, seat in second.ruleset.seats(second.world).items() if seat == 0]
    again = second.master.keep(second.world)[figure]
    assert (again.name, again.summary) == (kept.name, kept.summary)
    second.reload()
    assert second.finish().roll
