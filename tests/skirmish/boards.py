"""Small tables with scripted dice, so that a test reads like an example of play.

    game = play(A=(5, 5), z=(10, 5), dice=[6, 4])
    game.act("A", "fire", "z")

Places are in inches. A capital is a soldier, with a FAMAS unless `guns` says otherwise, and any
other name is a zombie.
"""

from typing import Any

import msgspec

from shamble.core import ruleset
from shamble.core.actions import Action
from shamble.core.conform import conform
from shamble.core.errors import IllegalMoveError
from shamble.core.options import amend
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Waiting
from shamble.engine.rounds import begin_round
from shamble.games.skirmish import RULESET
from shamble.games.skirmish.rules import Rules
from shamble.games.skirmish.scenario import SkirmishScenario
from shamble.games.skirmish.state import Phase

QUIET = 9
"""A noise or search die that brings nothing, and finds nothing."""
BRING = {"kind": "bring", "text": "Fetch it", "prize": "cure", "area": [0, 0, 2, 40]}


def point(spot):
    return round(spot[0] * 100), round(spot[1] * 100)


class Game:
    """It is its own referee. When the faces run out it fails, unless it has a seed."""

    def __init__(self, scenario, figures, guns, dice, answers, seed):
        self.dice, self.answers = list(dice), list(answers)
        self.seeded = None if seed is None else SeededReferee(seed)
        self.rolls, self.questions, self.reports = [], [], []
        self.world = world = RULESET.setup(scenario, SeededReferee(0))
        self.state = world.state
        for figure in list(self.state.figures.values()):
            world.remove(figure)
        self.named = {}
        for name, spot in figures.items():
            soldier = "party", name, guns.get(name, "famas"), len(world.party())
            self.named[name] = world.add(point(spot), *(soldier if name.isupper() else ["zombie"]))
        self.state.round, self.state.over = 0, None
        self.state.stalemate.nearest.clear()
        begin_round(world, self)

    def roll(self, sides, purpose, figure):
        assert self.dice or self.seeded, f"no die is left for {purpose!r}, after {self.rolls}"
        face = self.dice.pop(0) if self.dice else self.seeded.roll(sides, purpose, figure)
        assert 1 <= face <= sides
        self.rolls.append(purpose)
        return face

    def ask(self, question):
        self.questions.append(question)
        return self.answers.pop(0) if self.answers else question.default

    def tell(self, event):
        if report := RULESET.report(self.world, event):
            self.reports.append(report)

    def __getitem__(self, name):
        return self.named[name]

    def __contains__(self, name):
        return self.named[name].id in self.state.figures

    def action(self, who, verb, *what):
        """`what` holds a zombie's name, or places to go through, or a choice's number."""
        return Action(
            self[who].id,
            verb,
            choice="".join(str(each) for each in what if isinstance(each, int)),
            figures=tuple(self[each].id for each in what if isinstance(each, str)),
            path=tuple(point(each) for each in what if isinstance(each, tuple)),
        )

    def act(self, *action):
        ruleset.play(RULESET, self.world, self.action(*action), self)

    def preview(self, *action):
        return RULESET.plan(self.world, self.action(*action)).preview()

    def refusal(self, *action):
        try:
            return next(iter(RULESET.plan(self.world, self.action(*action)).objections), "")
        except IllegalMoveError as error:
            return str(error)

    def offers(self, who):
        return {offer.label: offer for offer in RULESET.offers(self.world, self[who].id)}

    def waiting(self):
        turn = RULESET.turn(self.world)
        numbers = turn.figures if isinstance(turn, Waiting) else ()
        return "".join(self.state.figures[number].name for number in numbers)

    def go_on(self):
        """Take every step that needs no player."""
        while isinstance(RULESET.turn(self.world), Automatic):
            RULESET.advance(self.world, self)

    def zombies_move(self):
        """Everyone who has yet to act waits, and play goes on to the next choice."""
        while self.state.phase is Phase.MOVE and (names := self.waiting()):
            self.act(names[0], "wait")
        self.go_on()

    def story(self):
        return " ".join(report.text for report in self.reports if report.text)


def scenario_with(rules=(), map=(), **keys: Any):
    tables = {
        "game": "skirmish",
        "title": "Test",
        "players": 1,
        "start": [0, 0, 3, 3],
        "goal": {"kind": "last", "text": "Hold", "rounds": 100},
        "party": [{"name": "A"}],
        "map": {"size": [40, 40], **dict(map)},
        "rules": msgspec.to_builtins(amend(Rules(), dict(rules))),
    }
    return RULESET.check(conform(tables | keys, SkirmishScenario))


def play(*, dice=(), answers=(), seed=None, guns=(), rules=(), map=(), keys=(), **figures):
    scenario = scenario_with(rules, map, **dict(keys))
    return Game(scenario, figures, dict(guns), dice, answers, seed)


def wall(*line, kind="wall"):
    return {"line": list(line), "kind": kind}
