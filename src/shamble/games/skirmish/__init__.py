"""The d10 zombie skirmish: ten-sided dice, inches, and rules that a nine-year-old can hold."""

from shamble.games.skirmish.ruleset import RULESET

__all__ = ["RULESET"]
