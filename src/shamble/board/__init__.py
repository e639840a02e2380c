"""Maps and their geometry: grids, walls, doors, sight and paths."""
