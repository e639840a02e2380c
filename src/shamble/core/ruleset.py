"""What a game must provide to be played at the table, simulated and given odds."""

from collections.abc import Callable, Iterable, Mapping
from importlib.resources.abc import Traversable
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from shamble.board.board import Board
from shamble.board.tabletop.table import Tabletop
from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.goals import Result
from shamble.core.odds import AttackOdds
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.scenario import Scenario
from shamble.core.views import Epilogue, Report, Sheet, View


class Waiting(Struct, frozen=True, gc=False):
    """Any one of these figures may act."""

    figures: tuple[int, ...]


class Automatic(Struct, frozen=True):
    """The next step needs no player: a foe's activation, or upkeep."""


class Over(Struct, frozen=True):
    result: Result
    reason: str


Turn: TypeAlias = Waiting | Automatic | Over
AUTOMATIC = Automatic()


class World(Protocol):
    """A game in progress. Its scenario and its state are all that is saved."""

    @property
    def scenario(self) -> Scenario[Any]: ...

    @property
    def board(self) -> Board | Tabletop: ...

    @property
    def state(self) -> Struct: ...


W = TypeVar("W", bound=World)

Bot: TypeAlias = Callable[[W, int], Action]
"""Chooses an action for a figure whose turn it is, from what that figure may know."""


class GameInfo(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    credit: str
    palette: str
    rules: Callable[[], Struct]
    """The house rules at their defaults."""
    scenario_type: type[Scenario[Any]]
    state_type: type[Struct]
    save_version: int
    odds_query: type[Struct]
    """The flags of `shamble odds`, as options."""
    scenarios: Traversable
    bots: Mapping[str, Bot[Any]]
    """The best comes first."""
    rank: int = 100
    """Games are listed from the lowest."""


class Ruleset(Protocol[W]):
    @property
    def info(self) -> GameInfo: ...

    def check(self, scenario: Any) -> Any:
        """The scenario with its names resolved. Raises `InputError` if it can't be played."""

    def setup(self, scenario: Any, referee: Referee) -> W: ...

    def resume(self, scenario: Any, state: Any) -> W: ...

    def turn(self, world: W) -> Turn: ...

    def offers(self, world: W, figure: int, /) -> Iterable[Offer]: ...

    def plan(self, world: W, action: Action) -> Plan:
        """Changes nothing. Raises `IllegalMoveError` if the action makes no sense at all."""

    def apply(self, world: W, action: Action, plan: Plan, referee: Referee) -> None: ...

    def advance(self, world: W, referee: Referee) -> bool:
        """Take one automatic step, and say whether a figure acted in it."""

    def remove(self, world: W, figure: int, /) -> None:
        """Take a figure out of the game between steps."""

    def figures(self, world: W) -> Iterable[int]:
        """Every figure in play, hidden or not."""

    def seats(self, world: W) -> Mapping[int, int]:
        """The seat, from 0, of each of the party's figures."""

    def view(self, world: W) -> View:
        """What the party knows in common."""

    def report(self, world: W, event: Event) -> Report | None:
        """What the party learns of an event, at the moment that it happens."""

    def epilogue(self, world: W) -> Epilogue: ...

    def odds(self, rules: Any, query: Any) -> AttackOdds: ...

    def character(self, rules: Any, referee: Referee) -> Sheet: ...


def play(ruleset: Ruleset[W], world: W, action: Action, referee: Referee) -> Plan:
    """Check an action and carry it out."""
    plan = ruleset.plan(world, action)
    if plan.objections:
        raise IllegalMoveError(plan.objections[0])
    ruleset.apply(world, action, plan, referee)
    return plan
