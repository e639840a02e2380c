"""The base of a game from outside Shamble."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, get_args

from msgspec import Struct

from shamble.core.actions import Action, Offer
from shamble.core.inventions.model import Manner
from shamble.core.odds import AttackOdds
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.kit._attacks import AttackQuery
from shamble.kit._bot import by_the_odds
from shamble.kit._rules import SURVIVORS, THE_DEAD, Bands, Design, Force, Look, R, Space
from shamble.kit._ruleset import KitRuleset
from shamble.kit._state import Figure
from shamble.kit._world import World


class Game(ABC, Generic[R]):
    """Its package also holds `scenarios/*.toml` and, if it likes, a `primer.txt`.

    It holds the engine's game and takes its choices as arguments, so that a subclass can use any
    name that isn't here. Give it no new member.
    """

    id: str
    title: str
    credit: str
    rules: type[R]
    odds_query: type[Struct]
    palette = "night"
    save_version = 1

    def __init__(
        self,
        *,
        space: Space = "squares",
        doors: bool = False,
        alternate: bool = False,
        move_and_act: bool = False,
        party: Force = SURVIVORS,
        enemy: Force = THE_DEAD,
        manners: tuple[Manner, ...] = get_args(Manner),
        bands: Bands | None = None,
    ) -> None:
        for manner in manners:
            _check(manner, Manner, "manner")
        manners = manners if issubclass(self.odds_query, AttackQuery) else ()
        design = Design(space, doors, alternate, move_and_act, party, enemy, manners, bands)
        if not (kinds := design.kinds(self.rules())):
            raise TypeError(f"{self.id}: rules that extend kit.BaseRules need a table of kit.Kinds")
        _check(space, Space, "space")
        for look in (party.look, enemy.look, *(kind.look for kind in kinds.values() if kind.look)):
            _check(look, Look, "look")
        self.__ruleset__ = KitRuleset(self, design)

    @abstractmethod
    def deeds(self, world: World[R], figure: Figure) -> Iterable[Offer]:
        """What one of the party may do, besides moving, waiting and working doors."""

    @abstractmethod
    def work_out(self, world: World[R], figure: Figure, action: Action) -> Plan:
        """The plan for one of those. Raises `IllegalMoveError` if the action makes no sense."""

    @abstractmethod
    def attack(self, world: World[R], foe: Figure, prey: Figure, referee: Referee, /) -> None:
        """The action of a foe whose prey is within its reach."""

    def decide(self, world: World[R], figure: Figure) -> Action:
        """The bot, which plays in the lab and in empty seats, and chooses a friend's deeds.

        Unless it is overridden, it goes by the percentages on the targets that `deeds` offers.
        """
        return by_the_odds(world._world, figure)

    @abstractmethod
    def odds(self, rules: R, query: Any) -> AttackOdds:
        """The answer to an `odds_query`, whose `weapon` names a row of the rules."""


def _check(value: str, kind: object, what: str) -> None:
    if value not in (known := get_args(kind)):
        raise ValueError(f"There is no {what} called {value!r}. Choose from: {', '.join(known)}.")
