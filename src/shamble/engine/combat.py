"""How an attack begins and ends in any game, and the inventions that it sets off."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from shamble.board.layout import Time
from shamble.core.inventions.model import Manner, Rule, Trigger
from shamble.core.referee import Referee
from shamble.engine.attacks import Attempt, Engagement, Outcome, ruled
from shamble.engine.inventions.dice import decided, set_off
from shamble.engine.inventions.rulebook import A, Moment, Rulebook
from shamble.engine.others import ENEMIES, Side
from shamble.engine.space import Space
from shamble.engine.state import F, GameState, P
from shamble.engine.toll import Toll

if TYPE_CHECKING:
    from shamble.engine.cast import Cast


class Firing(NamedTuple):
    """An invented rule that has been set off. With no rule, a figure has lost one of its lives."""

    rule: Rule | None
    figure: Any
    attempt: Attempt[Any] | None = None


class Combat(Space[F, P]):
    """The part of a `World` that every attack goes through. `World` explains what is abstract."""

    state: GameState[F, P]
    book: Rulebook
    firings: list[Firing]
    """They wait for the step's own dice, and none outlasts the step."""
    toll: Toll

    @property
    @abstractmethod
    def cast(self) -> "Cast[Any, F, P]": ...

    @abstractmethod
    def enemies(self, side: Side) -> Sequence[F]: ...

    @abstractmethod
    def seen(self, figure: F) -> bool: ...

    @abstractmethod
    def watching(self, figure: F, referee: Referee) -> Referee: ...

    @abstractmethod
    def note_progress(self) -> None: ...

    # Attacks

    def engage(
        self,
        attacker: F,
        target: F,
        weapon: str,
        manner: Manner = "shot",
        ruling: int = 0,
        cover: int | None = None,
        first: bool = True,
    ) -> Engagement[F]:
        """An attack as things stand. `ruling` is the GM's modifier. A known `cover` saves work.

        Where one action has several targets, only one of them is the `first`.
        """
        if cover is None:
            cover = 0 if manner == "strike" else self.cover(attacker, target)
        engagement = Engagement(
            attacker=attacker,
            target=target,
            weapon=weapon,
            manner=manner,
            range=self.distance(attacker, target),
            cover=cover,
            moved=self.has_moved(attacker),
            first=first,
            modifiers=ruled(ruling),
        )
        return self._adjusted(engagement) if self.book.bears_on(target) else engagement

    def attempt(self, attacker: F, place: P, weapon: str, ruling: int = 0) -> Attempt[F]:
        """The same for something that is thrown at a place."""
        attempt = Attempt(
            attacker=attacker,
            weapon=weapon,
            manner="throw",
            range=self.distance_to(attacker, place),
            moved=self.has_moved(attacker),
            modifiers=ruled(ruling),
        )
        return self._adjusted(attempt) if self.book.is_general else attempt

    def catching(self, attempt: Attempt[F], figure: F) -> Engagement[F]:
        """What an attack is to someone who is caught by it, though it wasn't aimed at them."""
        caught = Engagement(
            attacker=attempt.attacker,
            target=figure,
            weapon=attempt.weapon,
            manner=attempt.manner,
            range=attempt.range,
            moved=attempt.moved,
            first=False,
        )
        if not self.book.bears_on(figure):
            return caught
        return self.book.adjusted(caught, self.moment(), attempt.house.rules)

    def _adjusted(self, attempt: A) -> A:
        if self.has_attacked(attempt.attacker):
            attempt = replace(attempt, first=False)
        return self.book.adjusted(attempt, self.moment())

    def begin(self, attempt: A, referee: Referee) -> A:
        """Make an attack: roll the dice that say which inventions apply, and give the result."""
        self.toll.wielded.add(attempt.weapon)
        if not self.book.is_general:
            return attempt
        attacker, target = attempt.attacker, getattr(attempt, "target", attempt.attacker)
        attempt = decided(attempt, self.watching(target, self.watching(attacker, referee)))
        if attempt.weapon in self.book.ammunition:
            attacker.used[attempt.weapon] = attacker.used.get(attempt.weapon, 0) + 1
        for rule in attempt.house.rules:
            if rule.shapes_the_dice:
                self.count_firing(rule)
        self.firings += [Firing(rule, attacker, attempt) for rule in set_off(attempt, None)]
        return attempt

    def told(self, attack: Engagement[F], referee: Referee) -> Outcome | None:
        """Apply the result, if players at a real table have told it. No dice are then rolled."""
        return None

    def endures(self, figure: F) -> bool:
        """Whether a figure has a life to spare for a result that would kill. If so, it is spent."""
        if not self.book.spare_lives(figure):
            return False
        figure.lives_lost += 1
        if (news := Firing(None, figure)) not in self.firings:
            self.firings.append(news)
        if self.seen(figure):
            self.note_progress()
        return True

    def conclude(
        self, engagement: Attempt[F], outcome: Outcome, referee: Referee, cause: str = ""
    ) -> None:
        """Count what an attack did, and take away the dead. Unseen harm shows in no tally.

        `cause` names what did the harm, such as a status, if no attack did.
        """
        if engagement.house.rules:
            rules = set_off(engagement, outcome)
            self.firings += [Firing(rule, engagement.attacker, engagement) for rule in rules]
        if outcome < Outcome.WOUND or not isinstance(engagement, Engagement):
            return
        attacker, target = engagement.attacker, engagement.target
        if seen := self.seen(target):
            self.note_progress()
        if outcome is Outcome.KILL:
            if target.side in ENEMIES[attacker.side]:
                attacker.kills += seen
                attacker.unseen_kills += not seen
            self.toll.note_kill(attacker, target, engagement.weapon, cause)
            self.cast.fall(target, attacker, referee)

    def can_attack(self, figure: F) -> bool:
        """Whether its statuses allow it."""
        return not (figure.statuses and self.book.bar_to_attacking(figure))

    def has_moved(self, figure: F) -> bool:
        """In this round. Only a game in which a figure can move and then attack needs this."""
        return False

    def has_attacked(self, figure: F) -> bool:
        """In this turn. Only a game in which a turn can be several attack actions needs this."""
        return False

    def prey_in_range(self, foe: F) -> F | None:
        """For a kind that attacks from a distance, the nearest enemy that it could."""
        if self.book.plain or not ((kind := self.book.kinds.get(foe.kind)) and kind.range):
            return None
        near = (each for each in self.enemies(foe.side) if self.distance(foe, each) <= kind.range)
        seen = (each for each in near if self.sees(foe, each))
        return min(seen, key=partial(self.distance, foe), default=None)

    def near(self, centre: F, distance: int, spared: Sequence[F | None]) -> list[F]:
        """Those within a distance of a figure and in its sight, itself included."""
        near = (f for f in self.state.figures.values() if self.distance(centre, f) <= distance)
        return [each for each in near if each not in spared and self.sees(centre, each)]

    # Inventions

    def note(self, on: Trigger, figure: F, weapon: str = "") -> None:
        """A figure has moved, reloaded or searched, which may set off rules."""
        if self.book.on_deeds[on]:
            rules = self.book.set_off_by(on, self.moment(), figure, weapon)
            self.firings += [Firing(rule, figure) for rule in rules]

    def count_firing(self, rule: Rule) -> None:
        if rule in self.book.named:
            self.state.fired[rule.name] = self.state.fired.get(rule.name, 0) + 1

    def moment(self) -> Moment:
        return Moment(self.state.round, self.time_of_day())

    def time_of_day(self) -> Time:
        contacts = self.state.contacts
        return contacts.pile.deck.setting.time if contacts else "day"

    def weapons_of(self, figure: F) -> Sequence[str]:
        """Only a game whose weapons have the trait `ammunition` needs this."""
        return ()

    def change_ammunition(self, figure: F, weapon: str, change: int) -> int:
        """For a weapon, or the one in hand. Gives how much it did change.

        A game that counts ammunition in its own way overrides this.
        """
        weapon = weapon or next(iter(self.weapons_of(figure)), "")
        if (full := self.book.ammunition.get(weapon)) is None:
            return 0
        before = self.book.ammunition_left(figure, weapon)
        figure.used[weapon] = full - (left := max(0, min(full, before + change)))
        return left - before
