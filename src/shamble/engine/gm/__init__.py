"""The GM's tools, written once for every game. A game supplies its `levers` and `veterans`."""
