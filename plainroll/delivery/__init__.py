"""From a table's log to posts in each chat that follows it."""
