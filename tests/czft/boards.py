"""Small tables with scripted dice, so that a test reads like an example of play.

    game = play(A=soldier((5, 5), rifle=50), b=foe((15, 5)), dice=[40, 5, 3])
    game.act("A", "single", "b")

Places are in metres. Figures act in the order given, even with no enemy about, and have
13 in each attribute that isn't.
"""

from msgspec.structs import replace

from shamble.core import ruleset
from shamble.core.actions import Action
from shamble.core.catalogue import scenario_from
from shamble.core.errors import IllegalMoveError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic
from shamble.engine.state import Door
from shamble.games.czft import RULESET
from shamble.games.czft.state import ATTRIBUTES, Profile
from shamble.games.czft.terrain import points

BASE = 0.6
MISS = 100
# Faces of the location die.
LEFT_ARM, RIGHT_ARM, TORSO, LEFT_LEG, HEAD = 1, 2, 5, 8, 10


def point(spot):
    return points(spot[0]), points(spot[1])


def person(side, role, at, *weapons, armour=(), gear=(), race="human", facing=0, **numbers):
    attributes = tuple(numbers.pop(name, 13) for name in ATTRIBUTES)
    skills = {name.replace("_", " "): value for name, value in numbers.items()}
    profile = Profile(role, race, attributes, skills, weapons, tuple(armour), tuple(gear), 2, 2)
    return side, point(at), profile, facing


def soldier(at=(5, 5), *weapons, **more):
    return person("party", "rifleman", at, *(weapons or ["assault rifle 1"]), **more)


def foe(at=(15, 5), *weapons, facing=180, **more):
    return person("hostile", "militia", at, *weapons, facing=facing, **more)


def zombie(at, **more):
    return person("zombie", "zombie", at, "teeth", race="zombie", facing=180, **more)


def away(metres):
    """The place whose base is this far from that of a soldier at (5, 5)."""
    return 5 + BASE + metres, 5


def scenario_of(rules=None, map=None, **more):
    goal = {"kind": "last", "text": "Last", "rounds": 50}
    tables = {"game": "czft", "title": "Test", "goal": goal, "start": [1, 1, 2, 2], "players": 1}
    layout = {"size": [130, 30], **(map or {})}
    rules = {"free_movement": False, **(rules or {})}
    return scenario_from({**tables, "map": layout, "rules": rules, **more})


class Game:
    """It is its own referee. When the faces run out it fails, unless it has a seed."""

    def __init__(self, scenario, figures, dice, seed):
        self.dice, self.rolled, self.reports = list(dice), [], []
        self.spare = None if seed is None else SeededReferee(seed)
        self.state = RULESET.new_state(scenario)
        self.state.doors, self.state.round = [Door(door.state) for door in scenario.map.doors], 1
        self.world, self.named = RULESET.resume(scenario, self.state), {}
        for name, (side, at, profile, facing) in figures.items():
            seat = len(self.world.party()) if side == "party" else None
            figure = self.named[name] = self.world.add(name, side, at, profile, seat)
            figure.facing = facing
        self.again()

    def __getitem__(self, name):
        return self.named[name]

    def roll(self, sides, purpose, figure):
        assert self.dice or self.spare, f"no die for {purpose!r}, after {self.rolled}"
        face = self.dice.pop(0) if self.dice else self.spare.roll(sides, purpose, figure)
        assert 1 <= face <= sides, f"{face} on a D{sides}, for {purpose!r}"
        self.rolled.append((purpose, sides))
        return face

    def ask(self, question):
        raise AssertionError("the game asks nothing")

    def tell(self, event):
        self.reports += filter(None, [RULESET.report(self.world, event)])

    def again(self):
        """A new round, in the same order."""
        self.state.agenda = list(self.state.figures)
        self.world.begin_activation()

    def action(self, name, verb, target=None, to=None, spot=None, **more):
        action = Action(self[name].id, verb, **more)
        figures = (self[target].id,) if target else ()
        path = (point(to),) if to else ()
        return replace(action, figures=figures, path=path, spot=spot and point(spot))

    def act(self, *what, dice=(), **more):
        self.dice += dice
        ruleset.play(RULESET, self.world, self.action(*what, **more), self)

    def preview(self, *what, **more):
        return RULESET.plan(self.world, self.action(*what, **more)).preview()

    def need(self, *what, **more):
        return int(self.preview(*what, **more).title.partition("%")[0])

    def objection(self, *what, **more):
        try:
            return "".join(RULESET.plan(self.world, self.action(*what, **more)).objections[:1])
        except IllegalMoveError as refusal:
            return str(refusal)

    def foes_act(self, dice=()):
        """Up to the next of the party, or the end of the round."""
        self.dice += dice
        while self.state.agenda and isinstance(RULESET.turn(self.world), Automatic):
            RULESET.advance(self.world, self)

    def alive(self, name):
        return self[name].id in self.state.figures

    def left(self, name, location):
        return self[name].body[location].left

    def offers(self, name):
        return list(RULESET.offers(self.world, self[name].id))

    @property
    def log(self):
        return " ".join(report.text for report in self.reports if report.text)


def play(dice=(), seed=None, rules=None, map=None, scenario=None, **figures):
    return Game(scenario_of(rules, map, **(scenario or {})), figures, dice, seed)
