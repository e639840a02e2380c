"""Combat Zone Fire Team: percentile dice, metres, and a body with six places to be hit."""

from shamble.games.czft.ruleset import RULESET

__all__ = ["RULESET"]
