"""A base for small games on a grid, which need write only their own rules."""
