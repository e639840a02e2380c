"""The planner: a bot for any game, which tries a few actions by playing a little way ahead.

`candidates` chooses what to try, `playouts` tries it on the paired dice of `dice`, `evaluation`
scores where that leads, and `search` decides. `advice` puts the result into words.
"""
