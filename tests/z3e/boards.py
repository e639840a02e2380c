"""Games drawn in ASCII, with scripted dice, so that a test reads like an example of play.

    game = play('''
         . z .
        A . . z
    ''', A="rifle", dice=[1, 6])
    game.act("A", "attack", "z")

Hexes are two characters apart, and each row is offset by one from the last.

    A to F    the party, in seat order, each with a pistol and no skill points
    H, P, Y   a hostile survivor, a friend (a pal), a bystander
    f, t      a fast zombie, a tank; any other small letter is a zombie
    .  #      open ground, a solid block
    *  ?      the goal's area, a stash (they take `stashes` in reading order)

A letter's second and later figures are "z2", "z3" and so on, in reading order. A `|` between two
hexes is a wall from the top of the map to the bottom. `+` is a shut door in such a wall, `/` an
open one, `$` a locked one and `:` a window. A picture of one row is a corridor.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from textwrap import dedent
from typing import Any, TypeVar

import msgspec

from shamble.core import ruleset
from shamble.core.actions import Action, Offer
from shamble.core.catalogue import scenario_from
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Preview
from shamble.core.questions import Question
from shamble.core.referee import Event, SeededReferee
from shamble.core.ruleset import Automatic, Over, Waiting
from shamble.core.views import Report, View
from shamble.games.z3e.ruleset import RULESET
from shamble.games.z3e.scenario import Recruit
from shamble.games.z3e.state import Figure, Phase
from shamble.games.z3e.world import World

E = TypeVar("E", bound=Event)
Place = tuple[int, int]

_PARTY = "ABCDEF"
_OTHERS = {"H": "hostile", "P": "friend", "Y": "bystander"}
_KINDS = {"f": "fast zombie", "t": "tank"}
_DOORS = {"+": "shut", "/": "open", "$": "locked"}
_WALLS = "|:" + "".join(_DOORS)
# Dice that only dress the set. They show 1, and need no script.
_STAGING = ("placing", "name")


class ScriptedReferee:
    """Rolls the given faces, gives the given answers, and remembers everything.

    When the faces run out it fails, unless it has a seed. When the answers do, it takes defaults.
    """

    def __init__(
        self, dice: Iterable[int] = (), answers: Iterable[str] = (), seed: int | None = None
    ) -> None:
        self.dice = list(dice)
        self.answers = list(answers)
        self.rolls: list[tuple[str, int]] = []
        self.questions: list[Question] = []
        self.events: list[Event] = []
        self.reports: list[Report] = []
        self.world: World | None = None
        self._seeded = None if seed is None else SeededReferee(seed)

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        if purpose in _STAGING:
            return 1
        if self.dice:
            face = self.dice.pop(0)
        else:
            assert self._seeded, f"no die is left for {purpose!r}, after {self.rolls}"
            face = self._seeded.roll(sides, purpose, figure)
        assert 1 <= face <= sides
        self.rolls.append((purpose, face))
        return face

    def ask(self, question: Question) -> str:
        self.questions.append(question)
        answer = self.answers.pop(0) if self.answers else question.default
        assert answer in [choice.value for choice in question.choices], question
        return answer

    def tell(self, event: Event) -> None:
        self.events.append(event)
        if self.world and (report := RULESET.report(self.world, event)):
            self.reports.append(report)


class Game:
    """A game in progress, whose figures go by their letters."""

    def __init__(self, world: World, referee: ScriptedReferee, figures: dict[str, Figure]) -> None:
        self.world = referee.world = world
        self.state = world.state
        self.referee = referee
        self.figures = figures

    def __getitem__(self, letter: str) -> Figure:
        return self.figures[letter]

    def dead(self, letter: str) -> bool:
        return self[letter].id not in self.state.figures

    def place(self, letter: str) -> Place:
        """A figure's column and row."""
        row, column = divmod(self[letter].cell, self.world.board.grid.columns)
        return column, row

    def distance(self, letter: str, other: str) -> int:
        return self.world.board.grid.distance(self[letter].cell, self[other].cell)

    def roll(self, *faces: int) -> None:
        """Script some more dice."""
        self.referee.dice += faces

    def action(
        self,
        letter: str,
        verb: str,
        *targets: str,
        choice: str | int = "",
        to: Place | None = None,
        text: str = "",
    ) -> Action:
        place = self.world.board.grid.cell(*to) if to else None
        figures = tuple(self[target].id for target in targets)
        return Action(self[letter].id, verb, str(choice), figures, place, text=text)

    def act(self, letter: str, verb: str, *targets: str, **details: Any) -> None:
        self._pass_lost_activations()
        action = self.action(letter, verb, *targets, **details)
        ruleset.play(RULESET, self.world, action, self.referee)

    def refusal(self, letter: str, verb: str, *targets: str, **details: Any) -> str:
        """Why an action is refused. It must be, and must change nothing."""
        self._pass_lost_activations()
        before = self.snapshot(), len(self.referee.events), len(self.referee.rolls)
        try:
            self.act(letter, verb, *targets, **details)
        except IllegalMoveError as refusal:
            reason = str(refusal)
        else:
            raise AssertionError(f"{letter} was allowed to {verb}")
        assert (self.snapshot(), len(self.referee.events), len(self.referee.rolls)) == before
        return reason

    def preview(self, letter: str, verb: str, *targets: str, **details: Any) -> Preview:
        plan = RULESET.plan(self.world, self.action(letter, verb, *targets, **details))
        assert plan.preview
        return plan.preview()

    def offers(self, letter: str) -> dict[str, Offer]:
        """By label."""
        self._pass_lost_activations()
        return {offer.label: offer for offer in RULESET.offers(self.world, self[letter].id)}

    def waiting_for(self) -> list[str]:
        """The names of those who may act, once lost activations have gone by."""
        self._pass_lost_activations()
        turn = RULESET.turn(self.world)
        figures = turn.figures if isinstance(turn, Waiting) else ()
        return [self.state.figures[each].name for each in figures]

    def zombies_act(self, rounds: int = 1) -> None:
        """Play to the end of the round. Any of the party who is still to act waits."""
        last = self.state.round + rounds
        while self.state.round < last and not self.over:
            turn = RULESET.turn(self.world)
            if isinstance(turn, Waiting):
                ruleset.play(RULESET, self.world, Action(turn.figures[0], "wait"), self.referee)
            else:
                RULESET.advance(self.world, self.referee)

    @property
    def over(self) -> Over | None:
        return self.state.over

    @property
    def log(self) -> list[str]:
        """The sentences that the whole party has read."""
        return [each.text for each in self.referee.reports if each.text and not each.only_for]

    def events(self, kind: type[E]) -> list[E]:
        return [event for event in self.referee.events if isinstance(event, kind)]

    def view(self) -> View:
        return RULESET.view(self.world)

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    def _pass_lost_activations(self) -> None:
        state = self.state
        while (
            state.phase is Phase.PARTY
            and state.agenda
            and isinstance(RULESET.turn(self.world), Automatic)
        ):
            RULESET.advance(self.world, self.referee)


def play(
    picture: str,
    dice: Iterable[int] = (),
    answers: Iterable[str] = (),
    seed: int | None = None,
    **settings: Any,
) -> Game:
    """Start a game from a picture.

    A setting named for a figure is its weapon, or a table of a character's keys and a figure's
    fields: `A="rifle"`, `A={"picks": ["medicine"], "points": 1}`, `z={"injuries": 2}`. Any other is
    a key of the scenario, such as `rules`, `goal` or `waves`; `map` adds to what is drawn.
    """
    drawing = _Drawing(picture)
    details = {letter: _details(settings.pop(letter, {})) for letter in drawing.figures}
    scenario = scenario_from(_tables(drawing, details, settings))
    referee = ScriptedReferee(dice, answers, seed)
    world = RULESET.setup(scenario, referee)
    figures = dict(zip(drawing.figures, world.state.figures.values(), strict=True))
    for letter, figure in figures.items():
        figure.cell, figure.points = world.board.grid.cell(*drawing.figures[letter]), 0
        for field, value in details[letter].items():
            if field not in Recruit.__struct_fields__:
                setattr(figure, field, value)
    return Game(RULESET.resume(scenario, world.state), referee, figures)


def corridor(distance: int, target: str = "z") -> str:
    """A picture of A and a target so many hexes apart."""
    return "A " + ". " * (distance - 1) + target


class _Drawing:
    def __init__(self, picture: str) -> None:
        lines = dedent(picture).strip("\n").rstrip().splitlines()
        marks = [
            (x, row, mark)
            for row, line in enumerate(lines)
            for x, mark in enumerate(line)
            if mark != " "
        ]
        shift = next(x + row for x, row, mark in marks if mark not in _WALLS) % 2
        self.hexes: list[tuple[Place, str]] = []
        self.gaps: list[tuple[float, float, str]] = []
        for x, row, mark in marks:
            assert (x + shift + row) % 2 == (mark in _WALLS), f"{mark!r} is off the grid"
            if mark in _WALLS:
                self.gaps.append(((x + shift + 1) / 2, row + 0.5, mark))
            else:
                self.hexes.append((((x + shift) // 2, row), mark))
        self.columns = max(2, *(column + 1 for (column, _), _ in self.hexes))
        self.rows = len(lines)

        seen: Counter[str] = Counter()
        self.figures: dict[str, Place] = {}
        for place, mark in sorted(self.hexes, key=lambda each: _order_of_entry(each[1])):
            if mark.isalpha():
                seen[mark] += 1
                self.figures[mark if seen[mark] == 1 else f"{mark}{seen[mark]}"] = place

    def centres(self, wanted: str) -> list[tuple[float, float]]:
        return [_centre(place) for place, mark in self.hexes if mark == wanted]

    def layout(self) -> dict[str, Any]:
        walls = [[[x, -1], [x, self.rows + 1]] for x in sorted({x for x, _, _ in self.gaps})]
        if self.rows == 1:
            walls.append([[-1, 1.5], [self.columns + 1, 1.5]])
        return {
            "size": [self.columns, max(2, self.rows)],
            "walls": [{"line": line} for line in walls],
            "buildings": [{"area": _area([centre], 0.5)} for centre in self.centres("#")],
            "doors": [
                {"at": [x, y], "state": _DOORS[mark]} for x, y, mark in self.gaps if mark in _DOORS
            ],
            "windows": [{"at": [x, y]} for x, y, mark in self.gaps if mark == ":"],
        }


def _order_of_entry(mark: str) -> tuple[int, str]:
    if mark in _PARTY:
        return 0, mark
    return (1 if mark in _OTHERS else 2), ""


def _centre(place: Place) -> tuple[float, float]:
    column, row = place
    return column + 0.5 + row % 2 / 2, row + 0.5


def _area(centres: list[tuple[float, float]], margin: float = 0.1) -> list[float]:
    xs, ys = zip(*centres, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return [left, top, max(xs) + margin - left, max(ys) + margin - top]


def _details(setting: str | Mapping[str, Any]) -> Mapping[str, Any]:
    return {"weapons": [setting]} if isinstance(setting, str) else setting


def _tables(
    drawing: _Drawing, details: Mapping[str, Mapping[str, Any]], settings: dict[str, Any]
) -> dict[str, Any]:
    party, others, bands = [], [], []
    for letter, place in drawing.figures.items():
        mark, at = letter[0], _centre(place)
        person = {"name": letter, "weapons": [] if mark == "Y" else ["pistol"]}
        person |= {k: v for k, v in details[letter].items() if k in Recruit.__struct_fields__}
        if mark in _PARTY:
            party.append(person)
        elif mark in _OTHERS:
            others.append(person | {"side": _OTHERS[mark], "at": at})
        else:
            kind = _KINDS.get(mark, "zombie")
            bands.append({"area": _area([at]), "count": 1, "kind": kind, "still": True})

    goal = {"kind": "last", "rounds": 100}
    if exits := drawing.centres("*"):
        goal = {"kind": "reach", "area": _area(exits)} | settings.pop("goal", {})
    stashes = zip(drawing.centres("?"), settings.pop("stashes", ()), strict=True)
    layout = drawing.layout()
    for key, value in settings.pop("map", {}).items():
        layout[key] = layout.get(key, []) + value if key != "size" else value
    return {
        "game": "z3e",
        "title": "An example of play",
        "players": len(party),
        "party": party,
        "others": others,
        "bands": bands,
        "foes": len(bands),
        "start": _area([_centre(at) for name, at in drawing.figures.items() if name in _PARTY]),
        "goal": {"text": "Survive"} | settings.pop("goal", goal),
        "stashes": [{"name": "a crate", "at": at} | stash for at, stash in stashes],
        "map": layout,
    } | settings
