"""What a game must provide to be played at the table, simulated and given odds."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from importlib.resources.abc import Traversable
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Raw, Struct

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.tabletop.table import Tabletop
from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.goals import Result
from shamble.core.odds import AttackOdds
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.scenario import Scenario
from shamble.core.views import Epilogue, Report, Sheet, View
from shamble.core.words import ZOMBIES, Words


class Waiting(Struct, frozen=True, gc=False):
    """Any one of these figures may act."""

    figures: tuple[int, ...]
    freely: bool = False
    """There are no turns: each may act again and again, without waiting for the others."""


class Automatic(Struct, frozen=True):
    """The next step needs no player: a foe's activation, or upkeep."""

    freely: bool = False
    """It comes between the actions of a party that takes no turns."""


class Over(Struct, frozen=True):
    result: Result
    reason: str


Turn: TypeAlias = Waiting | Automatic | Over
AUTOMATIC = Automatic()
NOBODY = -1


class World(Protocol):
    """A game in progress. Its scenario and its state are all that is saved."""

    @property
    def scenario(self) -> Scenario[Any]: ...

    @property
    def board(self) -> Board | Tabletop: ...

    @property
    def state(self) -> Struct: ...


W = TypeVar("W", bound=World)
W_contra = TypeVar("W_contra", bound=World, contravariant=True)

Bot: TypeAlias = Callable[[W, int], Action]
"""Chooses an action for a figure whose turn it is, from what that figure may know."""


class Character(Struct, frozen=True):
    """A figure apart from any game, as the roster keeps it."""

    name: str
    summary: str
    record: Raw
    """JSON that only its own game reads."""


class Master(Protocol[W_contra]):
    """What a GM sees and does. Each tool is an offer, so the browser needs no game's rules."""

    def view(self, world: W_contra) -> View:
        """Everything: hidden figures, secrets on their sheets, and every cell in sight."""

    def report(self, world: W_contra, event: Event) -> Report | None:
        """An event as the GM hears it, secret dice included."""

    def name_of(self, world: W_contra, figure: int, /) -> str:
        """What the GM knows a figure as. It is empty for `NOBODY`."""

    def attack_in(self, event: Event) -> tuple[int, int] | None:
        """The attacker and the target, if the event is the start of an attack."""

    def tools(self, world: W_contra) -> Iterable[Offer]:
        """The tools for the whole game, such as adding foes. Their figure is `NOBODY`."""

    def tools_for(self, world: W_contra, figure: int, /) -> Iterable[Offer]:
        """The tools for one figure, such as moving or editing it."""

    def kinds_for(self, world: W_contra, figure: int, /) -> Iterable[str]:
        """The kinds that the tool `recast` can turn a figure into."""

    def foes_turn(self, world: W_contra) -> bool:
        """Whether an automatic turn has come to the foes. It tells nothing of any hidden ones."""

    def foe_offers(self, world: W_contra) -> Iterable[Offer]:
        """What each foe that has yet to act in this automatic turn may be made to do by hand."""

    def plan(self, world: W_contra, action: Action) -> Plan:
        """For any of those offers. Its `resolve` is the whole step."""

    def withholding(self, world: W_contra, figure: int, /) -> AbstractContextManager[None]:
        """Hides what only the figure's own player should spend, while a bot chooses for it."""

    def keep(self, world: W_contra) -> Mapping[int, Character]:
        """The party's survivors, by figure, as they are."""

    def enlist(self, world: W_contra, seat: int, character: Character) -> None:
        """Put a kept character in the place of a seat's figure."""

    def calendar(self, world: W_contra) -> dict[str, Any]:
        """The `day` and `time` for the next scenario, if this game keeps them."""

    def carry_over(self, world: W_contra, earlier: W_contra, referee: Referee) -> None:
        """Bring an earlier game's survivors, their friends and its clock into a new one."""


class Measures(Struct, frozen=True, omit_defaults=True):
    """What the lab counts in one finished game."""

    rounds: int
    ammunition: int
    graves: tuple[Point, ...]
    """Where each of the party who died fell."""
    own: Mapping[str, tuple[int, int]]
    """The game's own figures, by label, each as a count and what it is out of (1 for "a game")."""
    fired: Mapping[str, int] = {}
    """How often each invented rule took effect, by its name."""


class Account(Struct, frozen=True, kw_only=True):
    """How one finished game came to its end. Its words come from a few, whatever the dice did."""

    loss: str
    """Why the game was lost, if it was."""
    place: str
    """Where the party then was, or where the last of it fell."""
    deaths: tuple[str, ...]
    """How each of the party who died did, such as "Killed by a zombie"."""
    kills: Mapping[str, int]
    """The foes that fell, by the party's weapon or whatever else did it."""
    wielded: tuple[str, ...]
    """The weapons that anyone attacked with."""
    kinds: tuple[str, ...]
    """Those of the figures that took part."""
    positions: int
    """A hash of where each figure ended."""


class GameInfo(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    credit: str
    palette: str
    words: Words = ZOMBIES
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
    first_scenarios: tuple[str, ...] = ()
    """The stems of those that suit a newcomer, which the pages list before the rest."""
    fog: bool = False
    """Whether it has fog in a scenario that doesn't say."""
    primer: Traversable | None = None
    """The game in a minute's reading: blocks of text, each with a heading for its first line."""
    rulebook: Traversable | None = None
    """The template of its printed rules. With no such file, they are made from the rest."""
    campaign: Traversable | None = None
    """Its changes to the house rules of a campaign."""
    design: Struct | None = None
    """The choices that a kit game was made with, for those rules to tell."""
    master: Master[Any]
    secret_dice: frozenset[str] = frozenset()
    """The purposes of dice that nobody at the table may roll for themselves."""
    measure: Callable[[Any], Measures] | None = None
    account: Callable[[Any], Account] | None = None
    resample_hidden: Callable[[Any, Referee], None]
    """Redraws every secret of a world from what the party knows, so that a forecast tells none."""
    shares: frozenset[str] = frozenset()
    """Those of the figures from `measure` that are parts of a whole, and read as percentages."""

    def primer_passages(self) -> list[tuple[str, str]]:
        """A heading and a paragraph from each block of the primer."""
        source = self.primer
        blocks = source.read_text("utf-8").split("\n\n") if source and source.is_file() else []
        passages = (block.strip().splitlines() for block in blocks if block.strip())
        return [(heading, " ".join(lines)) for heading, *lines in passages]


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
