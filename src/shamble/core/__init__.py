"""The few ideas that every game is built from. Nothing here knows any game's rules."""
