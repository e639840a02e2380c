"""The bots. None keeps a memory or rolls a die, so the same position gets the same action."""
