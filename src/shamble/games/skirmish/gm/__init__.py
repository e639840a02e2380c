"""The GM's side of the skirmish: its levers, and its foes moved by hand."""
