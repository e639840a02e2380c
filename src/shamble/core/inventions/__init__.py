"""Rules, statuses and traits that players invent, as data. `engine.inventions` enforces them.

The vocabulary is closed, and nothing is evaluated. docs/reference/house-rules.md describes it.
"""
