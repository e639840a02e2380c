"""The encounter deck, and the collection of miniatures that it is built from."""
