"""Opening, shutting and battering doors, in any space."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic

from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.events import Ruled
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.views import Cue, Report
from shamble.engine import encounters
from shamble.engine.cast import W
from shamble.engine.checks.rolls import Check, Test
from shamble.engine.events import Did, tell_if_seen
from shamble.engine.menu import Menu
from shamble.engine.naming import subject
from shamble.engine.state import F
from shamble.engine.verbs import number, objections

_USUAL_ODDS = 3


class Doors(Generic[W, F]):
    """What it costs to work a door is each game's rule, which its verb adds to `swing`."""

    battering: ClassVar[tuple[str, str]] = ("batters at a door", "batter at doors")
    """The words for one zombie, and for a crowd."""

    def __init__(self, world: W) -> None:
        self.world = world

    def chosen(self, figure: F, action: Action) -> int:
        """The number of the door that an action names."""
        if (door := number(action, "door")) not in self.world.doors_at(figure):
            raise IllegalMoveError(f"{figure.name or 'It'} isn't at that door.")
        return door

    def swing(self, figure: F, action: Action) -> Plan:
        """For the verbs "open" and "shut", and for "door", which is whichever of them is needed."""
        world, which = self.world, self.chosen(figure, action)
        door = world.state.doors[which]
        opening = door.is_shut if action.verb == "door" else action.verb == "open"
        fits = door.state in (("shut", "barred") if opening else ("open",))
        blocked = not opening and world.in_doorway(which)

        def resolve(referee: Referee) -> None:
            (self.open if opening else self.shut)(figure, which, referee)

        reasons = objections(
            (not fits, f"The door is {door.state}."), (blocked, "Someone is in the doorway.")
        )
        return Plan(resolve, reasons, waivable=not blocked)

    def open(self, figure: F, door: int, referee: Referee) -> None:
        self.world.set_door(door, "open")
        referee.tell(Did(figure, "{who} opens the door."))

    def shut(self, figure: F, door: int, referee: Referee) -> None:
        self.world.set_door(door, "shut")
        referee.tell(Did(figure, "{who} shuts the door."))

    def offers(self, menu: Menu[W, F], hint: str = "") -> Iterator[Offer]:
        """One for each door within reach that is neither broken nor locked."""
        for door in self.world.doors_at(menu.figure):
            if self.world.state.doors[door].state not in ("broken", "locked"):
                yield self.offer(menu, door, hint)

    def offer(self, menu: Menu[W, F], door: int, hint: str = "") -> Offer:
        deed = "open" if self.world.state.doors[door].is_shut else "shut"
        verb = "door" if "door" in self.world.game.verbs else deed
        return menu.offer(verb, f"{deed.capitalize()} door", "door", hint, str(door))

    def batter(self, foe: F, door: int, referee: Referee) -> None:
        """The state of every door is known to all, so a breach is told wherever it is."""
        world = self.world
        if not self.gives_way(foe, door, referee):
            tell_if_seen(referee, Report(crowd=self.battering), self.is_heard(foe))
            return
        world.set_door(door, "broken")
        world.note_progress()
        noise, name = Cue("noise", [world.point_of(foe)]), subject(foe)
        known, unknown = (
            Report(f"{who} breaks a door down!", "bad", cue=noise) for who in (name, "Something")
        )
        referee.tell(Ruled(known, known if world.seen(foe) else unknown))
        encounters.look(world, referee)

    # What a game may change

    def gives_way(self, foe: F, door: int, referee: Referee) -> bool:
        """Roll for one try. It breaks one time in three, or in the house rule `door_breaks`."""
        sides = getattr(self.world.rules, "door_breaks", _USUAL_ODDS)
        return self.world.watching(foe, referee).roll(sides, "door", foe.id) == 1

    def can_be_locked(self) -> Sequence[int]:
        return range(len(self.world.state.doors))

    def is_stuck(self, figure: F, door: int) -> bool:
        """Whether a door is fastened against this figure."""
        return self.world.state.doors[door].state == "locked"

    def forcing(self, figure: F, door: int, modifier: int = 0) -> Check:
        level = self.world.scenario.map.doors[door].level
        return self.world.checks.check(figure, Test("str", level, modifier))

    def shove(self, figure: F, door: int, check: Check, referee: Referee) -> bool:
        """Roll for one try at forcing it, and say whether it breaks."""
        self.world.note_progress()
        return check.roll(referee)

    def crash(self, figure: F, referee: Referee) -> None:
        """What follows the noise of a door that has been forced."""
        self.world.game.make_noise(self.world, figure, referee)

    def is_heard(self, foe: F) -> bool:
        """Whether the party knows that this foe is battering a door."""
        return True
