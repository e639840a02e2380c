"""The GM's side of the western: its levers, its forms, and its foes moved by hand."""
