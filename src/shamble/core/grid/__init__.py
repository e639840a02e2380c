"""What the games that are played on a grid share: one figure a cell, doors, and fog."""
