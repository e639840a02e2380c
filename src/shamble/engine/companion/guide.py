"""What a game tells the players at a real table, and what it needs them to measure."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from shamble.core.actions import Action, Choice, Offer, PickSlot
from shamble.core.names import listed, with_article
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.views import Report
from shamble.engine.attacks import Engagement, Outcome
from shamble.engine.companion.groups import definite_name, is_nameless
from shamble.engine.companion.space import RealTable
from shamble.engine.events import tell_all
from shamble.engine.menu import Menu
from shamble.engine.naming import subject
from shamble.engine.scenario import GameScenario
from shamble.engine.state import F

T = TypeVar("T", bound=RealTable[Any, Any])

MISS, WOUND, KILL = Choice("miss", "No harm"), Choice("wound", "Wounded"), Choice("kill", "Killed")
_TOLD = "is unharmed", "is hit, and stays up", "is wounded", "is killed"


class Gait(Struct, frozen=True):
    """One way in which a figure could move now."""

    name: str
    """A verb, such as "run"."""
    distance: float
    spend: Callable[[Referee], None]
    """It has the game's own rules make a move of that length."""
    price: str = ""
    then_attacks: bool = False
    """Whether an attack can follow in the same turn."""
    warning: str = ""
    """What it would cost the others."""


class Guide(ABC, Generic[T, F]):
    """It holds no rule. It reads the game's numbers, and calls the functions that its map does."""

    attacks: ClassVar[frozenset[str]] = frozenset()
    """The verbs that attack."""
    thrown: ClassVar[frozenset[str]] = frozenset()
    """Those of them that are aimed at the ground on a map. Here they are aimed at a figure."""
    horde_attacks: ClassVar[Mapping[str, str]] = MappingProxyType({"attack": "{foes} on {prey}"})
    """The label of each."""
    covers: ClassVar[Sequence[str]] = ()
    """The name of each grade, from none."""
    holds: ClassVar[bool] = False
    """Whether a zombie that reaches someone stays there until a rule parts them."""
    phone_dice: ClassVar[frozenset[str]] = frozenset()
    """The purposes of dice that would be too many to roll by hand."""

    def __init__(self, world: T) -> None:
        self.world = world

    # What a game must supply

    @abstractmethod
    def party_step(self, figures: Sequence[F]) -> str:
        """The rule for the turn of any of these."""

    @abstractmethod
    def gaits(self, figure: F) -> Sequence[Gait]: ...

    @abstractmethod
    def bands(self, figure: F, action: Action) -> Sequence[float]:
        """The distances up to which an attack's numbers hold. It has none if it is hand to hand.

        The last is as far as it reaches, and may be infinite.
        """

    @abstractmethod
    def due(self) -> Sequence[F]:
        """Who is next when the party isn't: one of the living, or all the zombies that can act."""

    @abstractmethod
    def horde_step(self, zombies: Sequence[F]) -> str:
        """How they move and attack."""

    # What a game may change

    @classmethod
    def staged(cls, scenario: Any, original: Any) -> GameScenario[Any]:
        """A scenario that has lost its map, with the game's own keys made to fit the blank one."""
        staged: GameScenario[Any] = scenario
        return staged

    @classmethod
    def open_game(cls, scenario: Any) -> GameScenario[Any]:
        """The scenario for players who bring their own, with anything that this game adds."""
        opened: GameScenario[Any] = scenario
        return opened

    def order(self) -> Sequence[int]:
        """Those who have yet to act, if players don't choose their order."""
        return ()

    def has_begun(self, figure: F) -> bool:
        """Whether it is part of the way through its turn, where the party acts in any order."""
        return False

    def span(self, distance: float) -> str:
        one, many = self.world.rules.vocabulary.unit
        return f"{round(distance, 1):g} {one if distance == 1 else many}"

    def clock(self) -> str:
        clock: str = self.world.display.clock()
        return clock

    def wounds(self, zombie: F) -> Iterable[str]:
        """All that sets it apart from a fresh one, besides statuses and lost lives."""
        return ()

    def own_offers(self, menu: Menu[T, F]) -> Iterable[Offer]:
        """For a figure whose turn it is, those that `own_plan` works out."""
        return ()

    def own_plan(self, figure: F, action: Action) -> Plan | None:
        """For a verb that the game's map would have had to measure."""
        return None

    def is_attack(self, figure: F, action: Action) -> bool:
        return action.verb in self.attacks

    def attacks_in(self, figure: F, action: Action) -> int:
        """How many targets an attack's action names on a map, of which any may be the same."""
        return 1

    def switches(self, figure: F, action: Action) -> Iterable[PickSlot]:
        """What else an attack depends on. The key "behind" is `Stated`, and `record` takes any."""
        return ()

    def record(self, target: F, picks: Mapping[str, str]) -> None:
        """Put on a target's sheet what the `switches` say of it."""

    def needs_record(self, target: F, picks: Mapping[str, str]) -> bool:
        return False

    def results(self, figure: F, action: Action) -> Sequence[Choice]:
        """What players can say that an attack did, if they have rolled it without the phone."""
        return () if action.verb in self.thrown else (MISS, KILL)

    def land(self, attack: Engagement[F], result: str, referee: Referee) -> Outcome:
        """Apply one of those."""
        world, target, outcome = self.world, attack.target, Outcome[result.upper()]
        if outcome is Outcome.WOUND:
            world.care.wound(target, referee)
        elif outcome is Outcome.KILL and world.endures(target):
            outcome = Outcome.WOUND
        who = subject(attack.attacker)
        tell_all(referee, Report(f"{who} attacks, and {definite_name(target)} {_TOLD[outcome]}."))
        world.conclude(attack, outcome, referee)
        return outcome

    # The zombies' turn

    def horde_title(self) -> str:
        return f"Move the {self.world.game.words.foes}"

    def at_once(self, zombies: Sequence[F]) -> int:
        """How many of those that are due act before the party does again."""
        return len(zombies)

    def prey(self) -> Sequence[F]:
        prey: Sequence[F] = self.world.living
        return prey

    def paces(self, zombies: Sequence[F], pace: Callable[[F], str]) -> str:
        """How each kind moves, and each numbered one that differs from its kind."""
        usual = {each.kind: pace(each) for each in zombies if is_nameless(each)}
        said = [f"{with_article(kind)} {words}" for kind, words in usual.items()]
        odd = (each for each in zombies if not is_nameless(each))
        return listed(said + [f"{z.name} {pace(z)}" for z in odd if pace(z) != usual.get(z.kind)])

    def can_strike(self, zombie: F, verb: str) -> bool:
        """With one of the `horde_attacks`."""
        is_held = self.holds and zombie.id in self.world.notes.on
        return not is_held and self.world.can_attack(zombie)

    def crowding(self, count: int, prey: F) -> Iterable[str]:
        """Lines for a preview, on how so many attacks differ from the first of them."""
        return ()

    def held_back(self, zombie: F) -> None:
        """Its turn has ended with no attack."""

    def reach(self, zombie: F) -> Sequence[float]:
        """The `bands` of its attack."""
        kind = self.world.book.kinds.get(zombie.kind)
        return (self.world.beside, kind.range) if kind and kind.range > self.world.beside else ()

    def strike(self, zombie: F, prey: F, verb: str) -> Plan:
        verbs = self.world.game.zombie_verbs_type
        assert verbs, "a game with no verbs for its zombies overrides this"
        return verbs(self.world, zombie).attack(prey, verb, 0)
