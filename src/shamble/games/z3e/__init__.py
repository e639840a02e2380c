"""Zombiepocalypse 3rd Edition: d6s, hexes and short lives."""

from shamble.games.z3e.ruleset import RULESET

__all__ = ["RULESET"]
