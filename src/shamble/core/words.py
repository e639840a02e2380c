"""What Shamble calls a game's foes, wherever it speaks of them itself."""

from msgspec import Struct

from shamble.core.names import plural


class Words(Struct, frozen=True):
    foe: str = "zombie"
    foes: str = "zombies"
    horde: str = "the horde"
    """All of them together. It takes a singular verb."""
    undead: bool = True
    """Whether they moan, and can be called "the dead"."""

    @property
    def side(self) -> str:
        """That of their counters."""
        return "zombie" if self.undead else "hostile"

    def plural(self, kind: str) -> str:
        """That of any kind of foe."""
        return self.foes if kind == self.foe else plural(kind)


ZOMBIES = Words()
