"""A kit game with no luck in it, in any space, and a short way to play it."""

from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import Annotated

from msgspec import Struct, field

from shamble import kit
from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Waiting, play
from shamble.kit import Action, Outcome, option
from tests.kit.registering import registered

SPACES = ("squares", "hexes", "inches")
HOLD_OUT = {"kind": "last", "rounds": 50}
THROW = 4


class Rules(kit.BaseRules, frozen=True):
    kinds: Annotated[dict[str, kit.Kind], option("Rivals", "author")] = field(
        default_factory=lambda: {
            "bully": kit.Kind(speed=2),
            "pitcher": kit.Kind(speed=1, reach=6, look="cowboy"),
        }
    )


class Query(Struct):
    weapon: Annotated[str, option("Unused.", "author")]


class Snowballs(kit.Game[Rules]):
    """One snowball sends a rival home. Theirs only wound."""

    title = credit = "Snowballs"
    rules = Rules
    odds_query = Query

    def in_range(self, world, figure):
        return [each for each in world.enemies(figure) if world.distance(figure, each) <= THROW]

    def deeds(self, world, figure):
        if marks := [kit.Candidate(each.id) for each in self.in_range(world, figure)]:
            yield kit.Offer(
                Action(figure.id, "throw"), "Throw", "aim", "", (kit.FiguresSlot(marks),)
            )

    def work_out(self, world, figure, action):
        if action.verb != "throw" or len(action.figures) != 1:
            raise kit.IllegalMoveError("Throw at one rival.")
        target = world.target(figure, action.figures[0])
        objections = [] if target in self.in_range(world, figure) else ["Too far."]
        return kit.Plan(partial(self.throw, world, figure, target, Outcome.KILL), objections)

    def attack(self, world, foe, prey, referee):
        self.throw(world, foe, prey, Outcome.WOUND, referee)

    def throw(self, world, figure, target, outcome, referee):
        world.resolve(world.engage(figure, target, "snowball"), lambda *_: outcome, referee)
        kit.say(referee, f"{figure.label} hits {target.label}.")

    def decide(self, world, figure):
        if targets := self.in_range(world, figure):
            return Action(figure.id, "throw", figures=(targets[0].id,))
        return world.approach(figure) or Action(figure.id, "wait")

    def odds(self, rules, query):
        return kit.AttackOdds("A snowball", [], {"kill": Fraction(1)})


def tables(game, goal=HOLD_OUT, features=(), **keys):
    """One player starts at (2.5, 4.5), on a row that hexes don't shift."""
    return {
        "game": game,
        "title": "Playground",
        "players": 1,
        "start": [2, 4, 1, 1],
        "goal": goal | {"text": "Win"},
        "map": {"size": [24, 10], **dict(features)},
    } | keys


def foes(*places, **keys):
    """Scenario keys for one foe at each (x, y) or (x, y, kind)."""
    bands = [
        {"area": [x, y, 1, 1], "count": 1, **dict(zip(["kind"], kind, strict=False)), **keys}
        for x, y, *kind in places
    ]
    return {"bands": bands, "foes": len(bands)}


@contextmanager
def snowballs(space, **choices):
    """Gives a function that starts a game from a scenario's keys."""
    kind = type("Snowballs", (Snowballs,), {"id": f"snowballs-{space}", "__module__": __name__})
    usual = {
        "doors": True,
        "party": kit.Force("kid", "kids", "soldier", ("Ann", "Bo")),
        "enemy": kit.Force("rival", "rivals", "raider", killed="sent home"),
    }
    game = kind(space=space, **usual | choices)
    model = tables(game.id, {"kind": "defeat"}, **foes((20, 4)))
    with registered(game, {f"{game.id}/playground": model}):
        yield partial(Match, game.id)


class Match:
    """A game in progress, which is its own referee and keeps what the party and the GM are told."""

    def __init__(self, game, *arguments, seed=1, **keys):
        self.game, self.log, self.gm_log = catalogue.game(game), [], []
        self.master, dice = self.game.info.master, SeededReferee(seed)
        self.roll, self.ask = dice.roll, dice.ask
        self.world = self.game.setup(
            catalogue.scenario_from(tables(game, *arguments, **keys)), dice
        )
        self.player = self.world.party()[0]

    def tell(self, event):
        for log, for_gm in ((self.log, False), (self.gm_log, True)):
            if (report := self.game.report(self.world, event, for_gm)) and report.text:
                log.append(report.text)

    @property
    def view(self):
        return self.game.view(self.world)

    def shown(self):
        return [each.counter.name for each in self.view.figures]

    def next_turn(self):
        while isinstance(turn := self.game.turn(self.world), Automatic):
            self.game.advance(self.world, self)
        return turn

    def act(self, action):
        play(self.game, self.world, action, self)

    def rule(self, action):
        self.master.plan(self.world, action).resolve(self)

    def move(self, figure, x, y):
        """The action for a move to a place in the map's coordinates."""
        place = self.world.locate((x, y))
        where = {"place": place} if isinstance(place, int) else {"path": (place,)}
        return Action(figure.id, "move", **where)

    def wait(self, rounds=1):
        self.play(lambda _, figure: Action(figure, "wait"), rounds)

    def play(self, bot=None, rounds=60):
        """Gives the turn that it ends at."""
        last, bot = self.world.state.round + rounds, bot or self.game.info.bots["careful"]
        while isinstance(turn := self.next_turn(), Waiting) and self.world.state.round < last:
            self.act(bot(self.world, turn.figures[0]))
        return turn
