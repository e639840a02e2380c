"""Playing a scenario's events. `core.set_pieces` has what they are made of."""
