"""A game with a car beside its start, and a short way to drive it."""

import msgspec

from shamble.core.actions import Action
from shamble.core.ruleset import Waiting
from tests.kit.snowballs import HOLD_OUT, Match

CAR = {"kind": "car", "at": [3.5, 4.5]}
FAR_END = {"kind": "reach", "area": [36, 0, 4, 10]}
_PARTIES = {"z3e": [{"weapons": ["pistol"]}] * 4, "skirmish": [{"weapon": "famas"}] * 4}


class Trip(Match):
    """The party starts at (2.5, 4.5). A die whose purpose is in `faces` always shows that face."""

    def __init__(self, game, goal=HOLD_OUT, features=(), vehicle=(), **keys):
        usual = {"vehicles": [CAR | dict(vehicle)], "fog": False}
        usual |= {"party": _PARTIES[game]} if game in _PARTIES else {}
        super().__init__(game, goal, {"size": [40, 10], **dict(features)}, **usual | keys)
        self.car, self.faces, self.rolled = self.world.state.vehicles[0], {}, []
        self._seeded, self.roll = self.roll, self._roll

    def _roll(self, sides, purpose, figure):
        self.rolled.append(purpose)
        return self.faces.get(purpose) or self._seeded(sides, purpose, figure)

    def add_foes(self, *spots):
        """They are put on the map at the player's turn, so they haven't moved."""
        self.until_turn_of(self.player)
        kind = self.world.rules.usual_foe()
        kind = "zombie" if "zombie" in self.world.rules.foe_rows() else kind
        return self.world.cast.add_foes(kind, map(self.world.locate, spots), self)

    def until_turn_of(self, figure):
        while isinstance(turn := self.next_turn(), Waiting) and figure.id not in turn.figures:
            self.act(Action(turn.figures[0], "wait"))

    def boarding(self, figure=None):
        return Action((figure or self.player).id, "vehicle board", str(self.car.id))

    def get_in(self, *figures):
        self.until_turn_of(self.player)
        for figure in figures or [self.player]:
            self.act(self.boarding(figure))

    def driving(self, x, y=4.5, figure=None):
        figure = figure or self.player
        self.until_turn_of(figure)
        return msgspec.structs.replace(self.move(figure, x, y), verb="vehicle drive")

    def plan(self, action):
        return self.game.plan(self.world, action)

    def offers(self, figure=None):
        return {
            each.label: each for each in self.game.offers(self.world, (figure or self.player).id)
        }

    def is_parked_at(self, x, y=4.5):
        return self.car.place == self.world.locate((x, y))

    def saved_and_opened(self):
        state = msgspec.json.decode(
            msgspec.json.encode(self.world.state), type=type(self.world.state)
        )
        return self.game.resume(self.world.scenario, state)
