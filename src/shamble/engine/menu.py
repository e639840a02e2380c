"""Making offers by trying the actions that they stand for."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer, TextSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_NAME
from shamble.core.plans import Plan
from shamble.engine.others import ENEMIES
from shamble.engine.state import F

W = TypeVar("W")


class Menu(Struct, Generic[W, F], frozen=True):
    world: W
    figure: F
    plan: Callable[[W, Action], Plan]

    def is_foe(self, other: F) -> bool:
        return other.side in ENEMIES[self.figure.side]

    def action(self, verb: str, choice: str = "") -> Action:
        return Action(self.figure.id, verb, choice)

    def offer(self, verb: str, label: str, icon: str, hint: str = "", choice: str = "") -> Offer:
        """An offer with no slots to fill."""
        action = self.action(verb, choice)
        return Offer(action, label, icon, hint, objection=self.objection(action))

    def offer_on(
        self, figures: Iterable[F], action: Action, label: str, icon: str, hint: str = ""
    ) -> Iterator[Offer]:
        """An offer to do something to one of these figures, if it can be done to any."""
        if allowed := self.allowed_on(action, figures):
            slot = FiguresSlot([Candidate(each.id, label) for each in allowed])
            yield Offer(action, label, icon, hint, (slot,))

    def rename(self) -> Offer:
        return renaming(self.figure.id, self.figure.name)

    def allowed_on(self, action: Action, figures: Iterable[F]) -> list[F]:
        return [each for each in figures if not self.objection(replace(action, figures=(each.id,)))]

    def objection(self, action: Action) -> str:
        try:
            return next(iter(self.plan(self.world, action).objections), "")
        except IllegalMoveError as refusal:
            return str(refusal)


def renaming(figure: int, name: str) -> Offer:
    slot = TextSlot("Name", LONGEST_NAME, name)
    return Offer(Action(figure, "rename"), "Name", "pencil", name, (slot,), free=True, minor=True)
