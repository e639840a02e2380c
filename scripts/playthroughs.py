"""Writes a seeded game of every scenario, as text, to tests/playthroughs.

    uv run python -m scripts.playthroughs [SCENARIO ...] [--out FOLDER] [--seed SEED] [--in-full]

A playthrough holds only what people can see, so it outlasts any change that they can't. Run this
after a change that they can, and read the difference before committing it.

A line that starts with ">" is a step. What the party is told follows it, with "GM:" before what
only the GM is told. Digests stand for all that is too long to read, such as a view. To see why one
has changed, write the same games `--in-full` before and after, and compare them.
"""

import json
from argparse import ArgumentParser
from hashlib import blake2b
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import Action, FormSlot, SpotSlot
from shamble.core.bots import fill_at_random, random_bot
from shamble.core.errors import IllegalMoveError
from shamble.core.options import options_of
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Automatic, Over, Waiting
from shamble.lab.trials import Batch, Trial
from tests.kit.registering import example_scenarios, examples_registered

FOLDER = Path(__file__).parent.parent / "tests" / "playthroughs"
STYLES = ("careful", "random")

_OWN_GAMES = ("z3e", "western", "skirmish", "czft")
_RANDOM_STEPS = 90
_FORECAST_STEP = 12


def scenario_names():
    own = [name for name in catalogue.shelf() if name.partition("/")[0] in _OWN_GAMES]
    return [*own, *example_scenarios()]


def file_for(name, style, folder=FOLDER):
    return folder / f"{name}.{style}.txt"


def playthrough(name, style, seed="1", in_full=False):
    """The best bot's game, or a short one of random moves, house rules and rulings."""
    scenario, random = catalogue.shipped(name), Random(f"{name} {seed}")
    if style == "random":
        scenario = catalogue.adjust(scenario, _flipped_switches(scenario.rules, seed), players=3)
    recorder = Recorder(scenario, random, in_full)
    (_play_at_random if style == "random" else _play_carefully)(recorder)
    recorder.note_ending()
    return "\n".join(recorder.lines) + "\n"


class Recorder:
    """Plays one game as its referee, and writes down what the party and the GM would see."""

    def __init__(self, scenario, random, in_full):
        self.scenario, self.random, self.in_full = scenario, random, in_full
        self.ruleset = catalogue.game(scenario.game)
        self.master = self.ruleset.info.master
        self.bot = next(iter(self.ruleset.info.bots.values()))
        self.answers_at_random = False
        self.lines = [f"{scenario.title}, for {scenario.players}"]
        self._dice = SeededReferee(random.getrandbits(32))
        self._rolls, self._reports, self._words = [], [], []
        self.world = self.ruleset.setup(scenario, self._dice)

    @property
    def turn(self):
        return self.ruleset.turn(self.world)

    def roll(self, sides, purpose, figure):
        face = self._dice.roll(sides, purpose, figure)
        self._rolls.append((sides, purpose, figure, face))
        return face

    def ask(self, question):
        answer = question.default
        if self.answers_at_random and question.figure in self.ruleset.seats(self.world):
            answer = any_answer(question, self.random)
        self._reports.append(question)
        self._words.append(f"  ? {question.text} {answer}")
        return answer

    def tell(self, event):
        party = self.ruleset.report(self.world, event)
        gm = self.master.report(self.world, event)
        self._reports += [[party, gm]] if party or gm else []
        if words := _in_words(party):
            self._words.append(f"  {words}")
        if (more := _in_words(gm)) and more != words:
            self._words.append(f"  GM: {more}")

    def act(self, action):
        """One of the party's actions."""
        offers = list(self.ruleset.offers(self.world, action.figure))
        plan = self.ruleset.plan(self.world, action)
        assert not plan.objections, plan.objections
        shown = {"offers": offers, "preview": _preview(plan)}
        self.ruleset.apply(self.world, action, plan, self)
        self._note_step(_described(action), shown)

    def use_tool(self, action, offers):
        """One of the GM's, which the rules may refuse."""
        try:
            plan = self.master.plan(self.world, action)
            objections = plan.objections
        except IllegalMoveError as refusal:
            objections = [str(refusal)]
        shown = {"offers": offers}
        if objections:
            self._words.append(f"  Refused: {objections[0]}")
        else:
            shown["preview"] = _preview(plan)
            plan.resolve(self)
        self._note_step(f"GM: {_described(action)}", shown)

    def advance(self, until_foes=False):
        """A run of automatic steps, taken as one just as the table takes it."""
        while isinstance(self.turn, Automatic):
            self.ruleset.advance(self.world, self)
            if until_foes and self.master.foes_turn(self.world):
                break
        self._note_step("automatic", {})

    def save_and_load(self):
        state = msgspec.json.decode(self._saved(), type=self.ruleset.info.state_type)
        self.world = self.ruleset.resume(self.scenario, state)

    def note_forecast(self):
        """One game played on from here by the lab, with its secrets drawn afresh."""
        trial = Trial.of(self.scenario, "careful", self._saved(), blind=True)
        [[outcome]] = Batch([trial], 0, range(1)).play()
        self.lines.append(f"Forecast: {outcome.result} after {outcome.actions} actions")

    def note_ending(self):
        if not isinstance(over := self.turn, Over):
            return
        epilogue, measures = self.ruleset.epilogue(self.world), self.ruleset.info.measure
        self.lines += ["", f"{epilogue.heading} ({over.result}). {over.reason}"]
        self.lines += [f"  {f.counter.name}: {f.fate} {f.secret}".rstrip() for f in epilogue.roll]
        self.lines += [f"  {label}: {value}" for label, value in epilogue.tallies]
        self.lines.append(self._digests({"epilogue": epilogue}))
        self.lines.append(f"Measures: {_json(measures(self.world))}")
        self._note_next_game()

    def _note_next_game(self):
        kept = self.master.keep(self.world).values()
        self.lines += [f"Kept: {each.name}, {each.summary}" for each in kept]
        enlisted, carried = (self.ruleset.setup(self.scenario, self._dice) for _ in range(2))
        for seat, character in zip(range(self.scenario.players), kept, strict=False):
            self.master.enlist(enlisted, seat, character)
        self.master.carry_over(carried, self.world, self._dice)
        worlds = {"enlisted": enlisted, "carried": carried}
        views = {key: _tidied(self.master.view(world)) for key, world in worlds.items()}
        self.lines.append(f"Next game: {self._digests(views)}")

    def _note_step(self, what, shown):
        shown |= {"dice": self._rolls, "told": self._reports, "turn": self._whose_turn()}
        shown["view"] = _tidied(self.ruleset.view(self.world))
        shown["gm"] = _tidied(self.master.view(self.world))
        self.lines += [f"> {what}  {self._digests(shown)}", *self._words]
        self._rolls, self._reports, self._words = [], [], []

    def _whose_turn(self):
        turn = self.turn
        return turn.figures if isinstance(turn, Waiting) else type(turn).__name__

    def _digests(self, shown):
        shown = {key: value for key, value in shown.items() if value}
        if self.in_full:
            return json.dumps(json.loads(_json(shown)), indent=1)
        turn = shown.pop("turn", None)
        if "view" in shown:
            shown["view"] = shown["view"], turn
        digests = (f"{key} {_digest(value)}" for key, value in shown.items())
        return f"[{', '.join(digests)}]"

    def _saved(self):
        return msgspec.json.encode(self.world.state)


def _play_carefully(recorder):
    steps = 0
    while not isinstance(turn := recorder.turn, Over):
        if (steps := steps + 1) == _FORECAST_STEP:
            recorder.note_forecast()
        if isinstance(turn, Waiting):
            recorder.act(recorder.bot(recorder.world, turn.figures[0]))
        else:
            recorder.advance()


def _play_at_random(recorder):
    """The game is saved and loaded at every step, so whatever a save leaves out would show."""
    random, master = recorder.random, recorder.master
    bots = recorder.bot, random_bot(recorder.ruleset, random)
    recorder.answers_at_random = True
    for _ in range(_RANDOM_STEPS):
        recorder.save_and_load()
        if isinstance(turn := recorder.turn, Over):
            return
        if random.random() < 0.35:
            _rule_at_random(recorder, _tools(recorder))
        elif isinstance(turn, Waiting):
            recorder.act(random.choice(bots)(recorder.world, random.choice(turn.figures)))
        elif random.random() < 0.6 and (orders := [*master.foe_offers(recorder.world)]):
            _rule_at_random(recorder, orders)
        else:
            recorder.advance(until_foes=True)
    if not isinstance(recorder.turn, Over):
        recorder.use_tool(Action(NOBODY, "end", random.choice(["won", "lost"])), [])


def _tools(recorder):
    """Those for the game and for one figure, which is of the party half the time."""
    ruleset, world, random = recorder.ruleset, recorder.world, recorder.random
    figures = ruleset.seats(world) if random.random() < 0.5 else ruleset.figures(world)
    figure = random.choice(sorted(figures) or [NOBODY])
    return [*recorder.master.tools(world), *recorder.master.tools_for(world, figure)]


def _rule_at_random(recorder, offers):
    random = recorder.random
    usable = [each for each in offers if not each.objection and each.action.verb != "end"]
    verb = random.choice(sorted({each.action.verb for each in usable}))
    offer = random.choice([each for each in usable if each.action.verb == verb])
    action = fill_at_random(offer, random)
    for slot in offer.slots:
        if isinstance(slot, SpotSlot):
            x, y = random.choice(recorder.master.view(recorder.world).figures).counter.at
            action = replace(
                action, spot=(x + random.randint(-300, 300), y + random.randint(0, 99))
            )
        elif isinstance(slot, FormSlot):
            fields = random.sample(slot.fields, min(2, len(slot.fields)))
            action = replace(action, values={each.key: _any_value(each, random) for each in fields})
    action = replace(action, figures=action.figures[:2], number=min(action.number, 4))
    recorder.use_tool(action, offers)


def _flipped_switches(rules, seed):
    """Each switch has a seed of its own, so that adding a house rule flips no other."""
    switches = (each for each in options_of(rules) if isinstance(each.default, bool))
    return {
        each.key: not each.default
        for each in switches
        if "." not in each.key and Random(f"{seed} {each.key}").random() < 0.3
    }


def _any_value(option, random):
    if option.choices:
        return random.choice(option.choices)
    if isinstance(option.default, bool):
        return not option.default
    if isinstance(option.default, int):
        return random.randint(option.least, min(option.most, option.least + 8))
    return "Lee"


def any_answer(question, random):
    if question.race:
        return str(random.randint(0, len(question.race.order)))
    if question.deal:
        shares = question.default.split(",")
        return ",".join(random.sample(shares, len(shares)))
    return random.choice(question.choices).value


def _tidied(view):
    """The order of the markers doesn't show."""
    return replace(view, markers=sorted(view.markers, key=_json))


def _described(action):
    slots = msgspec.to_builtins(action)
    figure, verb = slots.pop("figure"), slots.pop("verb")
    filled = (f"{key}={_json(value)}" for key, value in slots.items())
    return " ".join([verb if figure == NOBODY else f"{figure} {verb}", *filled])


def _in_words(report):
    """What the horde does in a crowd is left to the digest."""
    if report is None or report.crowd:
        return ""
    die = report.die
    return report.text or (f"d{die.sides} {die.face}, {die.purpose}: {die.result}" if die else "")


def _json(value):
    # The JSON encoder can't sort keys that are numbers.
    ordered = msgspec.to_builtins(value, enc_hook=dict, order="deterministic")
    return msgspec.json.encode(ordered).decode()


def _preview(plan):
    """Without what only a real table shows."""
    return plan.preview and replace(plan.preview(), need=msgspec.UNSET)


def _digest(value):
    return blake2b(_json(value).encode(), digest_size=2).hexdigest()


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", help="ids, or their beginnings, such as z3e")
    parser.add_argument("--out", type=Path, default=FOLDER)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--in-full", action="store_true", help="write JSON in place of digests")
    flags = parser.parse_args()
    names = [name for name in scenario_names() if name.startswith((*flags.scenarios,) or "")]
    with examples_registered():
        for name in names:
            for style in STYLES:
                file = file_for(name, style, flags.out)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(playthrough(name, style, flags.seed, flags.in_full).encode())


if __name__ == "__main__":
    main()
