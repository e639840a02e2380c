"""Any game at a real table, where players move the miniatures and say what they measure.

`space.RealTable` takes the place of a game's map, its `guide.Guide` says what to ask and what to
tell the players, and `ruleset.Companion` leads them through the game's own turn and verbs.
"""
