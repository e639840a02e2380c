"""All that a kit game's rules can ask of a game in progress, and do to it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from shamble.core.actions import Action
from shamble.core.inventions.model import Manner
from shamble.core.names import capital
from shamble.core.referee import Referee
from shamble.core.views import Cue, Die, Report, Tone
from shamble.engine import attacks
from shamble.engine.attacks import Attacked, Outcome
from shamble.engine.events import tell_all, tell_if_seen
from shamble.kit._rules import R
from shamble.kit._state import Figure

if TYPE_CHECKING:
    from shamble.kit._spaces import KitWorld

Engagement: TypeAlias = attacks.Engagement[Figure]


class World(Generic[R]):
    """It holds the engine's world, and is the same in every space."""

    rules: R
    figures: dict[int, Figure]

    def __init__(self, world: "KitWorld[Any]", ruling: int = 0) -> None:
        """`ruling` is the GM's modifier for the action that is being worked out."""
        self._ruling = ruling
        self._world, self.rules, self.figures = world, world.rules, world.figures

    def party(self) -> list[Figure]:
        return list(self._world.party())

    def zombies(self) -> list[Figure]:
        """The foes that bands, waves and ordinary cards bring, seen or not."""
        return list(self._world.zombies())

    def enemies(self, figure: Figure) -> list[Figure]:
        """Those that it can see and would attack, nearest first."""
        seen = (each for each in self._world.prey_of(figure) if self.sees(figure, each))
        return sorted(seen, key=partial(self.distance, figure))

    def neighbours(self, figure: Figure) -> list[Figure]:
        return self._world.neighbours(figure)

    def target(self, figure: Figure, target_id: int) -> Figure:
        """The figure that an action names. A hidden one is refused just as a missing one is."""
        return self._world.target(figure, target_id)

    def distance(self, figure: Figure, other: Figure) -> int:
        """As the crow flies: in cells or, between the edges of two bases, in inches rounded up."""
        return self._world.distance(figure, other)

    def sees(self, figure: Figure, other: Figure) -> bool:
        return self._world.sees(figure, other)

    def approach(self, figure: Figure, other: Figure | None = None) -> Action | None:
        """For a bot: a move toward a figure or else the goal, or the opening of a door on the way.

        None if there is no way to gain ground.
        """
        return self._world.approach(figure, other)

    def engage(
        self, attacker: Figure, target: Figure, weapon: str, manner: Manner = "shot"
    ) -> Engagement:
        """An attack as things stand."""
        return self._world.engage(attacker, target, weapon, manner, self._ruling)

    def resolve(
        self, attack: Engagement, rule: Callable[[Engagement, Referee], Outcome], referee: Referee
    ) -> Outcome:
        """Act out an attack, roll it by a rule that changes nothing, and apply its outcome."""
        world = self._world
        referee.tell(Attacked(attack))
        if attack.manner == "shot":
            world.note_gunfire(world.place_of(attack.attacker))
            world.state.ammunition += attack.attacker.side == "party"
        if (outcome := rule(attack, referee)) is Outcome.WOUND:
            target, counter = attack.target, world.display.counter(attack.target)
            target.wounds += 1
            tell_if_seen(
                referee, Report(cue=Cue("hurt", [counter.at], counter)), world.seen(target)
            )
        world.conclude(attack, outcome, referee)
        return outcome

    def show(self, kind: Manner, by: Figure, at: Figure, referee: Referee) -> None:
        """Have the map act out an attack that doesn't go through `resolve`."""
        world = self._world
        cue = Cue(kind, [world.point(world.place_of(each)) for each in (by, at)])
        tell_if_seen(referee, Report(cue=cue), world.seen(by) and world.seen(at))

    def kill(self, figure: Figure, referee: Referee) -> None:
        self._world.kill(figure, referee)


def say(referee: Referee, text: str, tone: Tone = "plain") -> None:
    """A line for the log. The dice that were rolled since the last are shown with it."""
    tell_all(referee, Report(text, tone))


def roll(referee: Referee, figure: Figure, purpose: str, need: int, sides: int = 6) -> int:
    """Roll one die in the open, which is shown as having to reach `need`, and give its face."""
    face = referee.roll(sides, purpose, figure.id)
    good, words = face >= need, f"{need} or more"
    result, ours = "yes" if good else "no", figure.side == "party"
    die = Die(sides, face, capital(purpose), f"Needs {words}", result, ours, good, words)
    tell_all(referee, Report(die=die))
    return face


def passes(referee: Referee, figure: Figure, purpose: str, need: int, sides: int = 6) -> bool:
    """Roll one die in the open, and say whether it shows `need` or more."""
    return roll(referee, figure, purpose, need, sides) >= need
