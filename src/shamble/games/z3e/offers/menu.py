"""Making offers by trying the actions that they stand for."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer
from shamble.core.errors import IllegalMoveError
from shamble.games.z3e import verbs
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World


class Menu(Struct, frozen=True):
    world: World
    figure: Figure

    def action(self, verb: str, choice: str = "") -> Action:
        return Action(self.figure.id, verb, choice)

    def offer(self, verb: str, label: str, icon: str, hint: str = "", choice: str = "") -> Offer:
        """An offer with no slots to fill."""
        action = self.action(verb, choice)
        return Offer(action, label, icon, hint, objection=self.objection(action))

    def offer_on(
        self, figures: Iterable[Figure], action: Action, label: str, icon: str, hint: str = ""
    ) -> Iterator[Offer]:
        """An offer to do something to one of these figures, if it can be done to any."""
        if allowed := self.allowed_on(action, figures):
            slot = FiguresSlot([Candidate(each.id, label) for each in allowed])
            yield Offer(action, label, icon, hint, (slot,))

    def allowed_on(self, action: Action, figures: Iterable[Figure]) -> list[Figure]:
        return [each for each in figures if not self.objection(replace(action, figures=(each.id,)))]

    def objection(self, action: Action) -> str:
        try:
            return next(iter(verbs.plan(self.world, action).objections), "")
        except IllegalMoveError as refusal:
            return str(refusal)

    def is_foe(self, other: Figure) -> bool:
        return other.side not in ALLIES[self.figure.side]
