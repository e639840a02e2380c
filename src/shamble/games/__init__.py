"""One folder a game. Each registers its ruleset under the entry point `shamble.games`."""
