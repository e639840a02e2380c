"""A scenario's events, as data for `engine.set_pieces`. docs/reference/set-pieces.md has the keys.

An event is an invented rule with more triggers and effects, and it fires only once. The code calls
it a set piece, because an `Event` is what the rules tell a referee.
"""
