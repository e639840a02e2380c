"""How friends, hostiles and bystanders run themselves, in any space."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic

from shamble.core.actions import Action
from shamble.core.referee import Referee
from shamble.engine.cast import W
from shamble.engine.events import Did
from shamble.engine.state import F, P


class Npc(ABC, Generic[W, F, P]):
    """One turn of a figure that no player controls.

    `grid.npcs.GridNpc` and `tabletop.npcs.TabletopNpc` find its way. A game extends one of those
    with how its figures attack and move. Each method that returns a bool says whether it acted.
    """

    falling_in: ClassVar[str] = "{who} falls in with the party."
    """The words for it, in which the `{other}` is its leader."""

    def __init__(self, world: W, figure: F, referee: Referee) -> None:
        self.world, self.figure, self.referee = world, figure, referee

    def take_turn(self) -> bool:
        self.fall_in()
        acted = self.shelter() if self.figure.side == "bystander" else self.fight()
        self.end_turn()
        return acted

    def fall_in(self) -> None:
        """A bystander follows once one of the party is beside them, and a friend once in sight."""
        figure = self.figure
        if self.world.scenario.companion:
            # Only the players can see the real table, so they say when someone has joined.
            return
        if figure.side in ("bystander", "friend") and not figure.following:
            meets = self.is_beside if figure.side == "bystander" else self.sees
            if leader := self.nearest(list(filter(meets, self.world.party()))):
                self.join(leader)

    def join(self, leader: F) -> None:
        self.figure.following = True
        if self.world.scenario.goal.kind == "rescue":
            self.world.note_find()
        self.world.note_progress()
        self.referee.tell(Did(self.figure, self.falling_in, leader, tone="good"))

    def shelter(self) -> bool:
        """Flee or else, as a follower, take a way out that is within a move, or keep up."""
        if (threats := self.threats()) and self.flee(threats):
            return True
        if not self.figure.following:
            return False
        # One who only kept at heel could stop short of a leader who has arrived.
        is_led_out = self.leader() in out if (out := self._leaders_out()) else False
        return self.leave() if is_led_out or self.can_leave() else self.keep_up()

    def _leaders_out(self) -> list[F]:
        """In a rescue, those of the party who are in the goal's area, or crowd round those."""
        world = self.world
        if world.scenario.goal.kind != "rescue":
            return []
        crowd = list(filter(world.arrived, world.party()))
        for inner in crowd:
            rest = (each for each in world.party() if each not in crowd)
            crowd += [each for each in rest if world.distance(inner, each) <= 1]
        return crowd

    def fight(self) -> bool:
        """Attack if it can. Otherwise close in, or keep up, and then attack."""
        if self.attack():
            return True
        if self.figure.side == "friend":
            moved = self.figure.following and self.keep_up()
        else:
            moved = (place := self.quarry()) is not None and self.make_for(place)
        return self.attack() or moved

    def end_turn(self) -> None:
        if self.is_safe():
            self.reach_safety()

    def reach_safety(self) -> None:
        self.referee.tell(Did(self.figure, "{who} is safe!", tone="good"))
        self.world.depart(self.figure, "rescued")

    def keep_up(self) -> bool:
        leader = self.leader()
        if leader and self.world.state.vehicles:
            place = self.world.garage.lift_with(leader, self.figure)
            if place is not None:
                return self.make_for(place)
        return leader is not None and self.follow(leader)

    def do(self, action: Action) -> bool:
        """Use one of the game's verbs, if its rules allow it."""
        plan = self.world.game.plan_for(self.world, self.figure, action)
        if not plan.objections:
            plan.resolve(self.referee)
        return not plan.objections

    # What a game may change

    def attack(self) -> bool:
        return False

    def sees(self, other: F) -> bool:
        return self.world.sees(self.figure, other)

    def is_beside(self, other: F) -> bool:
        return self.world.touches(self.figure, self.world.place_of(other))

    def is_safe(self) -> bool:
        """Whether it is rescued where it stands."""
        figure = self.figure
        if figure.side != "bystander" or not figure.following:
            return False
        # A party could otherwise fill a small area, and keep out those whom it came to rescue.
        return self.world.arrived(figure) or any(map(self.is_beside, self._leaders_out()))

    def threats(self) -> list[F]:
        """Those that a bystander runs from. A follower trusts the party until one is beside it."""
        near = self.within(self.alarm(), self.world.enemies(self.figure.side))
        return list(filter(self.is_beside if self.figure.following else self.sees, near))

    def leader(self) -> F | None:
        return self.nearest(self.world.party())

    def quarry(self) -> P | None:
        """Where a foe that can't attack is heading."""
        prey = self.nearest(self.world.party() if self.figure.living else self.world.living)
        return None if prey is None else self.world.place_of(prey)

    # What the space supplies. A distance is in steps on a grid, and in points on an open table.

    @abstractmethod
    def alarm(self) -> float:
        """How near a threat must be to frighten a bystander who is alone."""

    @abstractmethod
    def within(self, distance: float, others: Sequence[F]) -> list[F]: ...

    @abstractmethod
    def nearest(self, others: Sequence[F]) -> F | None:
        """In a tie, the first."""

    @abstractmethod
    def flee(self, threats: Sequence[F]) -> bool:
        """Make the move that ends furthest from the nearest threat, unless staying is as good."""

    @abstractmethod
    def make_for(self, place: P) -> bool: ...

    @abstractmethod
    def follow(self, leader: F) -> bool:
        """Come near, and no nearer: followers who pressed closer would wall their leader in."""

    @abstractmethod
    def can_leave(self) -> bool:
        """Whether the goal's area is within one move."""

    @abstractmethod
    def leave(self) -> bool:
        """Move towards it."""
