"""What a GM can see and do in this game."""
