"""The GM's tools, written once for every game.

A game subclasses `levers.Levers` (or `grid.GridLevers`), and gives `master.GameMaster(ItsLevers)`
as its `GameInfo.master`.
"""
