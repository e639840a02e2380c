"""A field with a wall across it, in any game, and a referee whose dice a test can load."""

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Automatic, Waiting, play

GAMES = ["z3e", "western", "skirmish", "czft", "tanks"]
HOLD_OUT = {"kind": "last", "rounds": 50}
EAST = {"kind": "reach", "area": [20, 4, 3, 4]}
_PARTIES = {"z3e": {"weapons": ["pistol"]}, "skirmish": {"weapon": "famas"}}
_RULES = {"czft": {"free_movement": False}}
# Both are d6 games, but one rolls low.
_ROLLS_HIGH = ("western", "tanks", "tenpin")


def scenario(game, goal=HOLD_OUT, door=None, doors=(), skills=(), players=1, **keys):
    """The party starts at (2.5, 4.5). With a `door`, there is a wall with that door at x = 3."""
    layout = {"size": [24, 14]}
    if door is not None:
        layout |= {"walls": [{"line": [[3, 0], [3, 14]]}]}
        layout |= {"doors": [{"at": [3, 4.5], "state": "locked"} | door, *doors]}
    member = _PARTIES.get(game, {}) | {"name": "Ann", "skills": list(skills)}
    tables = {"game": game, "title": "Vault", "players": players, "start": [2, 4, 1, 1]}
    tables |= {"goal": {"text": "Win"} | goal, "map": layout, "party": [member]}
    return catalogue.scenario_from(tables | {"rules": _RULES.get(game, {})} | keys)


class Vault:
    def __init__(self, game, **keys):
        self.game, self.log, self.rolled, self.luck = catalogue.game(game), [], [], None
        self._dice, self._is_high = SeededReferee(1), game in _ROLLS_HIGH
        self.world = self.game.setup(scenario(game, **keys), self._dice)
        self.ann = self.world.party()[0]
        self.next_turn()

    def roll(self, sides, purpose, figure):
        """With `luck`, the dice of a check show their best face or their worst."""
        self.rolled.append(purpose)
        if self.luck is None or purpose in ("damage", "harm", "kill", "location"):
            return self._dice.roll(sides, purpose, figure)
        return sides if self.luck == self._is_high else 1

    def ask(self, question):
        return question.default

    def tell(self, event):
        if (report := self.game.report(self.world, event)) and report.text:
            self.log.append(report.text)

    def next_turn(self):
        self.luck = None
        while isinstance(turn := self.game.turn(self.world), Automatic):
            self.game.advance(self.world, self)
        return turn

    def plan(self, verb, choice="", **slots):
        return self.game.plan(self.world, Action(self.ann.id, verb, choice, **slots))

    def act(self, verb, choice="", luck=None, **slots):
        self.luck = luck
        play(self.game, self.world, Action(self.ann.id, verb, choice, **slots), self)

    def next_round(self):
        first = self.world.state.round
        while isinstance(self.next_turn(), Waiting) and self.world.state.round == first:
            self.act("wait")

    def offers(self, verb):
        offers = self.game.offers(self.world, self.ann.id)
        return [each for each in offers if each.action.verb == verb]

    def tool(self, verb, figure=NOBODY, luck=None, **slots):
        self.luck = luck
        plan = self.game.info.master.plan(self.world, Action(figure, verb, **slots))
        assert not plan.objections
        plan.resolve(self)

    def door(self, number=0):
        return self.world.state.doors[number].state

    def played_out(self):
        """By the careful bot."""
        while isinstance(turn := self.next_turn(), Waiting):
            action = self.game.info.bots["careful"](self.world, turn.figures[0])
            play(self.game, self.world, action, self)
        return turn.result
