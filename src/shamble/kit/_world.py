"""All that a kit game's rules can ask of a game in progress, and do to it."""

from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.inventions.model import Manner
from shamble.core.names import capital
from shamble.core.referee import Referee
from shamble.core.views import Cue, Die, Report, Tone
from shamble.engine.attacks import Attacked, Outcome
from shamble.engine.events import tell_all, tell_if_seen
from shamble.kit._attacks import AttackRule, Engagement, for_the_game
from shamble.kit._rules import R
from shamble.kit._state import Figure

if TYPE_CHECKING:
    from shamble.kit._spaces import KitWorld


class World(Generic[R]):
    """It holds the engine's world, and is the same in every space."""

    rules: R
    figures: dict[int, Figure]

    def __init__(
        self, world: "KitWorld[Any]", actor: Figure | None = None, ruling: int = 0
    ) -> None:
        """Each action has its own, with whoever acts and the GM's modifier."""
        self._world, self._actor, self._ruling = world, actor, ruling
        self.rules, self.figures = world.game.own_rules(world.rules), world.figures
        self._made: Engagement | None = None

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
        world = self._world
        return for_the_game(
            world.engage(attacker, target, weapon, manner, self._ruling), world.book
        )

    def resolve(self, attack: Engagement, rule: AttackRule, referee: Referee) -> Outcome:
        """Act out an attack, roll it by a rule that changes nothing, and apply its outcome.

        If an invention makes it several attacks, this gives the best of their outcomes.
        """
        world, attacker = self._world, attack.attacker
        if not world.book.plain and (bar := world.book.bar_to_attacking(attacker, attack.weapon)):
            say(referee, bar)
            return Outcome.MISS
        attack = world.begin(attack, referee)
        if self._made and self._made.attacker is attacker:
            attack = replace(attack, house=replace(attack.house, more=()))
        self._made = attack
        if attack.manner == "shot":
            world.state.ammunition += attacker.side == "party"
            if not attack.house.silent:
                world.note_gunfire(world.place_of(attacker))
        best = _attack_once(world, attack, rule, referee)
        for name in (name for name, count in attack.house.more for _ in range(count)):
            if best is not Outcome.KILL:
                say(referee, f"{capital(name)}: {attacker.label} attacks again.", "news")
                best = max(best, _attack_once(world, attack, rule, referee))
        return best

    def show(self, kind: Manner, by: Figure, at: Figure, referee: Referee) -> None:
        """Have the map act out an attack that doesn't go through `resolve`."""
        world = self._world
        cue = Cue(kind, [world.point_of(each) for each in (by, at)])
        tell_if_seen(referee, Report(cue=cue), world.seen(by) and world.seen(at))

    def kill(self, figure: Figure, referee: Referee) -> None:
        """It is a kill by whoever is acting. A foe with a life to spare loses that instead."""
        world, actor = self._world, self._actor
        if world.endures(figure):
            return
        if world.book.rules and actor and actor is not figure:
            made = self._made or world.engage(actor, figure, "")
            world.note_kill(world.catching(made, figure) if self._made else made)
        world.toll.note_kill(actor or figure, figure, self._made.weapon if self._made else "")
        world.kill(figure, referee)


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


def _attack_once(
    world: "KitWorld[Any]", attack: Engagement, rule: AttackRule, referee: Referee
) -> Outcome:
    target = attack.target
    if (told := world.told(attack, referee)) is not None:
        return told
    referee.tell(Attacked(attack))
    if (outcome := rule(attack, referee)) is Outcome.MISS and attack.house.reroll:
        say(referee, f"{capital(attack.house.reroll)}: the miss is rolled again.", "news")
        outcome = rule(attack, referee)
    if outcome >= Outcome.WOUND:
        counter = world.display.counter(target)
        if (outcome := world.suffer(target, outcome)) is Outcome.WOUND:
            cue = Cue("hurt", [counter.at], counter)
            tell_if_seen(referee, Report(cue=cue), world.seen(target))
    world.conclude(attack, outcome, referee)
    return outcome
