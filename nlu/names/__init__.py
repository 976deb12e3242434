"""Stage 2: the scene's people, foes and things, the game's terms, and quantities."""
