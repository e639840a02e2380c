"""Games at a real table, with no store, and with dice that a test can choose."""

from random import Random

from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import (
    Action,
    ChoiceSlot,
    FiguresSlot,
    NumberSlot,
    PickSlot,
    TextSlot,
)
from shamble.core.ruleset import NOBODY, Automatic, play
from shamble.engine.companion.ruleset import ruleset_for
from shamble.engine.companion.scenarios import scenario_for

GAMES = "skirmish", "z3e", "western", "czft", "tenpin", "tanks"


class Dice:
    """Faces by purpose for as long as they last, and then seeded ones. Answers work alike."""

    def __init__(self, seed=0):
        self.random, self.faces, self.answers = Random(seed), {}, []
        self.rolled, self.asked, self.hear = [], [], lambda event: None

    def roll(self, sides, purpose, figure):
        face = self.faces[purpose].pop(0) if self.faces.get(purpose) else None
        face = face or self.random.randint(1, sides)
        self.rolled.append((purpose, sides, face))
        return face

    def ask(self, question):
        self.asked.append(question)
        if not self.answers:
            return question.default
        wanted = self.answers.pop(0)
        return next((each.value for each in question.choices if each.label == wanted), wanted)

    def tell(self, event):
        self.hear(event)


class Playing:
    """`game` is a game's id, or a scenario for a real table."""

    def __init__(self, game, foes=0, names=("Ace",), rules=None, seed=0):
        scenario = scenario_for(game, names) if isinstance(game, str) else game
        scenario = catalogue.adjust(scenario, rules or {})
        self.ruleset, self.dice, self.reports = ruleset_for(scenario), Dice(seed), []
        self.world = self.ruleset.setup(scenario, self.dice)
        self.dice.hear = self._hear
        self.ace = self.world.party()[0]
        if foes:
            self.tool("band", number=foes, choice="zombie" if scenario.game == "czft" else "")

    def _hear(self, event):
        self.reports += filter(None, [self.ruleset.report(self.world, event)])

    @property
    def view(self):
        return self.ruleset.view(self.world)

    @property
    def groups(self):
        return [each.label for each in self.view.companion.groups]

    @property
    def log(self):
        return " ".join(each.text for each in self.reports)

    def offers(self, figure=None):
        return list(self.ruleset.offers(self.world, (figure or self.ace).id))

    def offer(self, verb):
        return next(each for each in self.offers() if each.action.verb == verb)

    def choices(self, verb, key):
        [slot] = (each for each in self.offer(verb).slots if getattr(each, "key", "") == key)
        return [each.label for each in slot.choices]

    def preview(self, verb, number=None, **picks):
        return self.ruleset.plan(self.world, self.action(verb, number, **picks)).preview()

    def tool(self, verb, figure=NOBODY, **slots):
        plan = self.ruleset.info.master.plan(self.world, Action(figure, verb, **slots))
        assert not plan.objections
        plan.resolve(self.dice)
        self.run_on()

    def play(self, action):
        play(self.ruleset, self.world, action, self.dice)
        self.run_on()

    def action(self, verb, number=None, **picks):
        """The offer with that verb, with its usual choices but for these."""
        action = filled(self.offer(verb))
        return replace(action, number=number or action.number, values=action.values | picks)

    def take(self, verb, number=None, **picks):
        self.play(self.action(verb, number, **picks))

    def arm(self, **values):
        """Correct Ace's sheet."""
        self.tool("edit", self.ace.id, values=values)

    def until(self, verb):
        """Everyone does nothing until Ace is offered that."""
        for _ in range(20):
            offered = {each.action.verb for each in self.offers() if not each.objection}
            if verb in offered:
                return
            self.take("go on" if "go on" in offered else "wait")
        raise AssertionError(f"{verb} is never offered")

    def run_on(self):
        while isinstance(self.ruleset.turn(self.world), Automatic):
            self.ruleset.advance(self.world, self.dice)


def filled(offer, random=None):
    """With each slot's first or usual choice, or else with one at random."""
    action = offer.action

    def one(choices):
        return random.choice(choices) if random else choices[0]

    for slot in offer.slots:
        match slot:
            case FiguresSlot():
                action = replace(action, figures=(one(slot.candidates).figure,))
            case ChoiceSlot():
                action = replace(action, choice=one(slot.choices).value)
            case NumberSlot():
                action = replace(action, number=one([slot.default, slot.most, 1]))
            case TextSlot():
                action = replace(action, text="Something")
            case PickSlot():
                value = one([slot.default, one(slot.choices).value])
                action = replace(action, values=action.values | {slot.key: value})
    return action
