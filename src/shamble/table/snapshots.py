"""A decoded snapshot, which caches its views and offers so that all its readers share them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Offer
from shamble.core.ruleset import Automatic, Ruleset, Turn, World
from shamble.core.saves import loaded
from shamble.core.scenario import Scenario
from shamble.core.views import View
from shamble.table.people import Role
from shamble.table.records import Snapshot


def photos_in(view: View) -> frozenset[str]:
    return frozenset([each.counter.photo for each in view.figures if each.counter.photo])


class OpenSnapshot:
    def __init__(
        self,
        ruleset: Ruleset[Any],
        scenario: Scenario[Any],
        snapshot: Snapshot,
        world: World | None = None,
    ) -> None:
        """Passing the `world` that the snapshot was taken of saves decoding it again."""
        self.ruleset, self.scenario, self.snapshot = ruleset, scenario, snapshot
        self._world = world
        self.view: View = ruleset.view(self.world)
        self.seats: Mapping[int, int] = ruleset.seats(self.world)
        self.turn: Turn | None = None if snapshot.pause else ruleset.turn(self.world)
        self.roll_needs: dict[str, str] = {}
        self._offers: dict[int, list[Offer]] = {}

    @property
    def world(self) -> World:
        if self._world is None:
            self._world = loaded(self.ruleset, self.scenario, self.snapshot.state)
        return self._world

    def give_up_world(self) -> World:
        """Hands the world to a step, which will change it.

        A later reader decodes the snapshot again.
        """
        world, self._world = self.world, None
        return world

    def offers(self, figure: int) -> list[Offer]:
        if figure not in self._offers:
            self._offers[figure] = list(self.ruleset.offers(self.world, figure))
        return self._offers[figure]

    @cached_property
    def foes_ready(self) -> bool:
        return isinstance(self.turn, Automatic) and self.ruleset.info.master.foes_turn(self.world)

    @cached_property
    def foe_offers(self) -> dict[int, list[Offer]]:
        offers: dict[int, list[Offer]] = {}
        if self.foes_ready:
            for offer in self.ruleset.info.master.foe_offers(self.world):
                offers.setdefault(offer.action.figure, []).append(offer)
        return offers

    def view_for(self, role: Role) -> View:
        if role == "gm":
            return self._gm_view
        return self._zombies_view if role == "zombies" else self.view

    def explored_by(self, role: Role) -> str:
        return self._gm_view.sight if role in ("gm", "zombies") else self.snapshot.explored

    def public_parts(self) -> tuple[object, ...]:
        """Everything that all the people can see.

        A step that changes none of it is a secret step.
        """
        snapshot, pause = self.snapshot, self.snapshot.pause
        asked = pause and (pause.question, pause.wanted, pause.running)
        settings = snapshot.scenario_version, snapshot.bots, snapshot.planners, snapshot.horde
        return self.view, self.turn, self.foes_ready, asked, settings

    def reveals_more_than(self, earlier: "OpenSnapshot") -> bool:
        def things(view: View) -> set[object]:
            return {each.counter.id for each in view.figures} | {each.at for each in view.markers}

        now, then = self.view, earlier.view
        if self.snapshot.explored != earlier.snapshot.explored:
            return True
        unchanged = now.figures == then.figures and now.markers == then.markers
        return not (unchanged or things(now) <= things(then))

    @cached_property
    def _gm_view(self) -> View:
        return self.ruleset.info.master.view(self.world)

    @cached_property
    def _zombies_view(self) -> View:
        known, whole = {each.counter.id for each in self.view.figures}, self._gm_view
        side = self.ruleset.info.words.side
        horde = [each for each in whole.figures if each.counter.side == side]
        hidden = [each for each in horde if each.counter.id not in known]
        return replace(self.view, figures=[*self.view.figures, *hidden], sight=whole.sight)
