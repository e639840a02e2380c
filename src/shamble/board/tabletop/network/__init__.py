"""A table's visibility graph, and the searches of it. Points here are complex numbers, x + yj."""
