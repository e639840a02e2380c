"""Play and tune homebrew zombie tabletop games."""
