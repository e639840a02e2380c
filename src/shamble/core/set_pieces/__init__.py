"""A scenario's events, as data. `engine.set_pieces` plays them, and docs/set-pieces.md shows how.

An event is an invented rule with more triggers and effects, and it fires only once. The code calls
it a set piece, because an `Event` is what the rules tell a referee.
"""
