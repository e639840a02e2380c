"""What is saved of where things stand on a real table."""

from msgspec import Struct


class Notes(Struct, omit_defaults=True):
    on: dict[int, tuple[int, ...]] = {}
    """For each zombie that was last said to be next to any of the living, who they are."""
    arrived: list[int] = []
    """Those who have been said to be in the goal's area."""
