"""Vehicles, for every game and every space.

A vehicle is a record with a place, and is in nobody's way. Its riders stay on the map, each on a
place of its own on or beside the vehicle's. So sight, range, the horde's hunt and the bots' routes
work as they do for anyone. A rider has the status `ABOARD`, which stops it walking.
"""
