"""One bare field that every game can be played on, and short ways to play there."""

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Automatic, Waiting, play
from shamble.core.saves import loaded, saved
from shamble.lab.trials import play_out
from tests.kit.snowballs import SPACES

GAMES = ("z3e", "western", "skirmish", "czft", *(f"snowballs-{each}" for each in SPACES))
HOME, FAR_END = [0, 3, 3, 6], [20, 0, 4, 12]
MIDDLE = [10, 0, 2, 12]
LAST = {"kind": "last", "rounds": 30, "text": "Last"}
REACH = {"kind": "reach", "area": FAR_END, "text": "Cross"}
FENCED = {
    "size": [24, 12],
    "walls": [{"line": [[16, 0], [16, 12]]}],
}
GATED = FENCED | {"doors": [{"at": [16, 4.5], "name": "the gate"}]}
_PARTIES = {"z3e": {"party": [{"weapons": ["pistol"]}]}, "skirmish": {"party": [{}]}}


def event(name, on, then, **conditions):
    return {"name": name, "on": on, "if": conditions, "then": then}


def civilian(x, y, **more):
    return {"side": "bystander", "at": [x, y], **more}


def tables(game, *events, **more):
    usual = {"game": game, "title": "Field", "players": 2, "start": HOME, "goal": LAST}
    return (
        usual | {"map": {"size": [24, 12]}, "events": list(events)} | _PARTIES.get(game, {}) | more
    )


def field(game, *events, **more):
    return catalogue.scenario_from(tables(game, *events, **more))


class Match(SeededReferee):
    """A game on the field. It keeps what the party and the GM are told."""

    def __init__(self, game, *events, seed=1, **more):
        super().__init__(seed)
        self.game, self.scenario = catalogue.game(game), field(game, *events, **more)
        self.told, self.told_the_gm, self.world = [], [], None
        self.world = self.game.setup(self.scenario, self)

    def tell(self, event):
        if self.world:
            self.told += filter(None, [self.game.report(self.world, event)])
            self.told_the_gm += filter(None, [self.game.report(self.world, event, for_gm=True)])

    @property
    def fired(self):
        return {name: each.round for name, each in self.world.state.events.fired.items()}

    @property
    def view(self):
        return self.game.view(self.world)

    def reopened(self):
        return loaded(self.game, self.scenario, saved(self.world))

    def rule(self, verb, choice="", figure=NOBODY, **fields):
        action = Action(figure, verb, choice, **fields)
        self.game.info.master.plan(self.world, action).resolve(self)

    def put(self, figure, x, y):
        self.rule("move", figure=figure.id, spot=self.world.point(self.world.locate((x, y))))

    def wait_until(self, round):
        while self.world.state.round < round and not self.world.state.over:
            match self.game.turn(self.world):
                case Waiting(figures):
                    play(self.game, self.world, self._idle(figures[0]), self)
                case Automatic():
                    self.game.advance(self.world, self)

    def _idle(self, figure):
        wait = Action(figure, "wait")
        is_barred = self.game.plan(self.world, wait).objections
        return self.game.info.bots["careful"](self.world, figure) if is_barred else wait

    def play_out(self):
        return play_out(self.game, self.world, "careful", "seed", self)[0]
