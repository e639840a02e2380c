"""The clock of a race. It is the wall clock, so a race runs on through a restart."""

import time

from msgspec import Struct

from shamble.core.errors import IllegalMoveError
from shamble.core.questions import Race

COUNTDOWN_MS = 3000
# No hand finds and seats a die faster.
_QUICKEST_DIE_MS = 150


def now() -> int:
    return time.time_ns() // 1_000_000


class Standing(Struct, tag="race", tag_field="kind"):
    """How a race stands, with only the opponent's dice that have been rolled."""

    starts_in: int
    seated: int
    moans: list[int]


class Running(Struct, frozen=True):
    start: int
    seated: int = 0

    def standing(self, race: Race) -> Standing:
        elapsed = now() - self.start
        moans = [moan.face for moan in race.moans if moan.at <= elapsed]
        return Standing(max(0, -elapsed), self.seated, moans)

    def next_moan_in(self, race: Race) -> int:
        elapsed = now() - self.start
        return next((moan.at - elapsed for moan in race.moans if moan.at > elapsed), 0)

    def decided(self, race: Race) -> bool:
        """A tie goes to the opponent."""
        return self.seated == len(race.order) or now() - self.start >= race.moans[-1].at

    def after_seating(self, race: Race, die: int, face: int) -> "Running":
        if die != self.seated or face != race.order[die]:
            raise IllegalMoveError(f"The next die must show {race.order[self.seated]}.")
        if now() - self.start < _QUICKEST_DIE_MS * (die + 1):
            raise IllegalMoveError("Too soon: that die can't have been turned yet.")
        return Running(self.start, die + 1)
