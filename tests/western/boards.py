"""Games drawn in ASCII, with scripted dice, so that a test reads like an example of play.

    game = play('''
        A . . z
        . . . .
    ''', A="rifle", dice=[1, 6])
    game.act("A", "shoot", "z", number=2)

Squares are two characters apart.

    A to F    the party, in seat order, each with a pistol
    a to z    zombies. A letter's second and later figures are "z2", "z3" and so on
    .  #  *   open ground, a solid block, the goal's area

Between two squares of a row, `|` is a wall, `+` a shut door, `/` an open one and `:` a window.
A picture of one row is a corridor.
"""

from collections import Counter
from textwrap import dedent

import msgspec

from shamble.core import ruleset
from shamble.core.actions import Action
from shamble.core.catalogue import scenario_from
from shamble.core.errors import IllegalMoveError
from shamble.core.ruleset import Automatic, Waiting
from shamble.games.western import RULESET
from shamble.games.western.state import Body

_PARTY = "ABCDEF"
_DOORS = {"+": "shut", "/": "open"}
# Dice that only dress the set. They need no script, and show their middle face.
_STAGING = ("placing", "name", "bullet", "pace")


class Script:
    """A referee who rolls the given faces, gives the given answers, and remembers everything."""

    def __init__(self, dice, answers):
        self.dice, self.answers = list(dice), list(answers)
        self.questions, self.reports, self.world, self.unseen = [], [], None, []

    def roll(self, sides, purpose, figure):
        if purpose in _STAGING:
            return (sides + 1) // 2
        if purpose == "unseen":
            return self.unseen.pop(0) if self.unseen else 1
        assert self.dice, f"no die is left for {purpose!r}"
        assert self.dice[0] <= sides
        return self.dice.pop(0)

    def ask(self, question):
        self.questions.append(question)
        answer = self.answers.pop(0) if self.answers else question.default
        assert question.accepts(answer)
        return answer

    def tell(self, event):
        if self.world and (report := RULESET.report(self.world, event)):
            self.reports.append(report)


class Game(dict):
    """A game in progress, which gives its figures by their letters."""

    def __init__(self, world, referee, figures):
        super().__init__(figures)
        self.world = referee.world = world
        self.state, self.referee = world.state, referee

    def dead(self, letter):
        return self[letter].id not in self.state.figures

    def place(self, letter):
        return self.world.grid.offset(0, self[letter].cell)

    def action(self, letter, verb, *targets, to=None, choice="", **details):
        place = self.world.grid.cell(*to) if to else None
        figures = tuple(self[target].id for target in targets)
        return Action(self[letter].id, verb, str(choice), figures, place, **details)

    def act(self, *words, **details):
        ruleset.play(RULESET, self.world, self.action(*words, **details), self.referee)

    def refusal(self, *words, **details):
        """Why an action is refused. It must be, and must change nothing."""
        before = msgspec.json.encode(self.state)
        try:
            self.act(*words, **details)
        except IllegalMoveError as refusal:
            reason = str(refusal)
        else:
            raise AssertionError(f"{words} was allowed")
        assert msgspec.json.encode(self.state) == before
        return reason

    def preview(self, *words, **details):
        return RULESET.plan(self.world, self.action(*words, **details)).preview()

    def offers(self, letter):
        return {offer.label: offer for offer in RULESET.offers(self.world, self[letter].id)}

    def waiting_for(self):
        turn = RULESET.turn(self.world)
        figures = turn.figures if isinstance(turn, Waiting) else ()
        return [self.state.figures[each].name for each in figures]

    def run_on(self):
        """Take the steps that need no player."""
        while isinstance(RULESET.turn(self.world), Automatic):
            RULESET.advance(self.world, self.referee)

    def zombies_act(self, rounds=1):
        """Play to the end of the round. Any of the party who is still to act waits."""
        last = self.state.round + rounds
        while self.state.round < last and not self.state.over:
            if isinstance(turn := RULESET.turn(self.world), Waiting):
                ruleset.play(RULESET, self.world, Action(turn.figures[0], "wait"), self.referee)
            self.run_on()

    def view(self):
        return RULESET.view(self.world)

    def shown(self, letter):
        [shown] = [each for each in self.view().figures if each.counter.id == self[letter].id]
        return shown

    @property
    def log(self):
        return [each.text for each in self.referee.reports if each.text]

    @property
    def dice_shown(self):
        return [each.die for each in self.referee.reports if each.die]


def play(picture, dice=(), answers=(), **settings):
    """Start a game from a picture.

    A setting named for a figure is its weapons, as in `A="rifle, dynamite"`, or a table of those,
    `loaded`, and its own and its body's fields. Any other is a key of the scenario.
    """
    places, tables = _read(picture)
    details = {letter: settings.pop(letter, {}) for letter in places}
    details = {k: {"weapons": v} if isinstance(v, str) else dict(v) for k, v in details.items()}
    party = [
        {"name": letter, "weapons": details[letter].pop("weapons", "pistol").replace(", ", ",")}
        for letter in places
        if letter in _PARTY
    ]
    tables["goal"] |= settings.pop("goal", {})
    if tables["goal"]["kind"] == "last":
        tables["goal"].setdefault("rounds", 100)
    tables["map"]["walls"] += settings.pop("walls", [])
    scenario = scenario_from(tables | {"party": party, "players": len(party)} | settings)
    referee = Script(dice, answers)
    state = RULESET.setup(scenario, referee).state
    figures = dict(zip(places, state.figures.values(), strict=True))
    for letter, figure in figures.items():
        column, row = places[letter]
        figure.cell, fields = row * scenario.map.size[0] + column, details[letter]
        figure.body = Body(**{k: fields.pop(k) for k in Body.__struct_fields__ if k in fields})
        for field, value in fields.items():
            setattr(figure.guns[0] if field == "loaded" else figure, field, value)
    state.stalemate.nearest.clear()
    return Game(RULESET.resume(scenario, state), referee, figures)


def corridor(distance):
    """A picture of A and a zombie so many squares apart."""
    return "A " + ". " * (distance - 1) + "z"


def _read(picture):
    lines = dedent(picture).strip().splitlines()
    marks = [(x, y, m) for y, line in enumerate(lines) for x, m in enumerate(line) if m != " "]
    squares = [(x // 2, y, mark) for x, y, mark in marks if x % 2 == 0]
    gaps = [((x + 1) // 2, y, mark) for x, y, mark in marks if x % 2]
    size = [max(x for x, _, _ in squares) + 1, max(2, len(lines))]

    seen, places = Counter(), {}
    for x, y, mark in sorted(squares, key=lambda each: each[2] if each[2] in _PARTY else "z"):
        if mark.isalpha():
            seen[mark] += 1
            places[mark if seen[mark] == 1 else f"{mark}{seen[mark]}"] = x, y
    zombies = [place for letter, place in places.items() if letter not in _PARTY]

    goal = {"kind": "last", "text": "Survive"}
    if exits := [(x, y) for x, y, mark in squares if mark == "*"]:
        (left, top), (right, bottom) = min(exits), max(exits)
        goal |= {"kind": "reach", "area": [left, top, right - left + 1, bottom - top + 1]}
    walls = [{"line": [[x, y], [x, y + 1]]} for x, y, _ in gaps]
    if len(lines) == 1:
        walls.append({"line": [[-1, 1], [size[0] + 1, 1]]})
    layout = {
        "size": size,
        "walls": walls,
        "buildings": [{"area": [x, y, 1, 1]} for x, y, mark in squares if mark == "#"],
        "doors": [{"at": [x, y + 0.5], "state": _DOORS[m]} for x, y, m in gaps if m in _DOORS],
        "windows": [{"at": [x, y + 0.5]} for x, y, mark in gaps if mark == ":"],
    }
    return places, {
        "game": "western",
        "title": "An example of play",
        "goal": goal,
        "start": [*places["A"], 1, 1],
        "foes": len(zombies),
        "bands": [{"area": [*place, 1, 1], "count": 1} for place in zombies],
        "map": layout,
    }
