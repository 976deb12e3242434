"""From a game's log to posts in each chat that follows it."""
