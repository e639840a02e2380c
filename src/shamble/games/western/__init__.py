"""It Don't End When You Bury Me: squares, six-guns, and a race to reload."""

from shamble.games.western.ruleset import RULESET

__all__ = ["RULESET"]
