"""The clock of a race."""

import time

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.errors import IllegalMoveError
from shamble.core.questions import Race

COUNTDOWN_MS = 3000
# Nobody can find and seat a die faster than this.
_QUICKEST_DIE_MS = 150
# Whoever rolls for the zombies must pick up a die and moan first, which takes this long.
_QUICKEST_MOAN_MS = 1000


_WALL_CLOCK_OFFSET_NS = time.time_ns() - time.monotonic_ns()


def now() -> int:
    """Milliseconds. It starts from the wall clock, so that a race runs on through a restart.

    After that it is monotonic, so that setting the computer's clock can't decide a race.
    """
    return (time.monotonic_ns() + _WALL_CLOCK_OFFSET_NS) // 1_000_000


class RaceStatus(Struct, tag="race", tag_field="kind"):
    """How a race stands, with only the opponent's dice that have been rolled."""

    starts_in: int
    seated: int
    moans: list[int]
    dice: int
    """How many there are to seat."""
    moaner: int | None


class RaceClock(Struct, frozen=True):
    start: int
    moaner: int | None = None
    """The person who rolls the opponent's dice. With none, they fall by the clock."""
    seated: int = 0
    tapped: tuple[int, ...] = (0,)
    """When the moaner rolled each die, in milliseconds from the start.

    The first is rolled at once.
    """

    def resumed(self) -> "RaceClock":
        return replace(self, start=min(self.start, now() + COUNTDOWN_MS))

    def status(self, race: Race) -> RaceStatus:
        moans = [moan.face for moan in race.moans[: self._moans(race)]]
        starts_in = max(0, self.start - now())
        return RaceStatus(starts_in, self.seated, moans, len(race.order), self.moaner)

    def next_moan_in(self, race: Race) -> int:
        elapsed = now() - self.start
        return next((at - elapsed for at in self._times(race) if at > elapsed), 0)

    def decided(self, race: Race) -> bool:
        """A tie goes to the opponent."""
        return self.seated == len(race.order) or self._moans(race) >= len(race.moans)

    def after_seating(self, race: Race, die: int, face: int) -> "RaceClock":
        if die != self.seated or face != race.order[die]:
            raise IllegalMoveError(f"The next die must show {race.order[self.seated]}.")
        if now() - self.start < _QUICKEST_DIE_MS * (die + 1):
            raise IllegalMoveError("Too soon: that die can't have been turned yet.")
        return replace(self, seated=die + 1)

    def after_moaning(self) -> "RaceClock":
        if (elapsed := now() - self.start) < self.tapped[-1] + _QUICKEST_MOAN_MS:
            raise IllegalMoveError("Too soon: the dead lumber.")
        return replace(self, tapped=(*self.tapped, elapsed))

    def _times(self, race: Race) -> tuple[int, ...]:
        return tuple(moan.at for moan in race.moans) if self.moaner is None else self.tapped

    def _moans(self, race: Race) -> int:
        elapsed = now() - self.start
        return sum(at <= elapsed for at in self._times(race))
