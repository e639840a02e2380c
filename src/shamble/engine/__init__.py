"""What every game is built on: figures, state, space, rounds, goals, views and the GM's tools.

`game.Game` is the place to start. `core` says what the rest of Shamble asks of a game, and this
package answers all of it but the rules.
"""
