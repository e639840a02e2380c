"""What a zombie can be made to do by hand, in a game where it lacks the verbs of the living."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import ClassVar, Generic

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.engine.cast import W
from shamble.engine.state import F
from shamble.engine.verbs import modifier_of, objections, verb_for


class ZombieVerbs(ABC, Generic[W, F]):
    """It can move, attack or batter a door. Each ends its turn, unless the plan is `free`.

    The plans call the functions that the horde runs itself by, so the party is told the same.
    """

    attacks: ClassVar[Mapping[str, str]] = {"attack": "Attack"}
    """The label of each, by its verb."""

    def __init__(self, world: W, zombie: F) -> None:
        self.world, self.zombie = world, zombie

    @abstractmethod
    def move_offers(self) -> Iterable[Offer]: ...

    @abstractmethod
    def move(self, action: Action) -> Plan: ...

    @abstractmethod
    def attack(self, prey: F, verb: str, modifier: int) -> Plan: ...

    def batter(self, door: int) -> Plan:
        reasons = objections((not self.world.state.doors[door].is_shut, "The door isn't shut."))
        return Plan(partial(self.world.doors.batter, self.zombie, door), reasons)

    def offers(self) -> Iterator[Offer]:
        yield from self.move_offers()
        yield from self.attack_offers()

    def attack_offers(self) -> Iterator[Offer]:
        """Those on the living, and those on doors."""
        for verb, label in self.attacks.items():
            plans = ((each, self.attack(each, verb, 0)) for each in self.world.living)
            if prey := [_candidate(each.id, plan) for each, plan in plans if not plan.objections]:
                yield Offer(Action(self.zombie.id, verb), label, "claw", slots=(FiguresSlot(prey),))
        for door in self.world.doors_at(self.zombie):
            if not self.batter(door).objections:
                yield Offer(Action(self.zombie.id, "batter", str(door)), "Batter the door", "force")

    def plan(self, action: Action) -> Plan:
        attacks = dict.fromkeys(self.attacks, self._attack)
        return verb_for(action, {"move": self.move, "batter": self._batter, **attacks})(action)

    def _attack(self, action: Action) -> Plan:
        prey = self.world.figures.get(action.figures[0]) if len(action.figures) == 1 else None
        if prey is None or not prey.living:
            raise IllegalMoveError("Choose one of the living.")
        return self.attack(prey, action.verb, modifier_of(action))

    def _batter(self, action: Action) -> Plan:
        return self.batter(self.world.doors.chosen(self.zombie, action))


def _candidate(figure: int, plan: Plan) -> Candidate:
    return Candidate(figure, plan.label() if plan.label else "")
