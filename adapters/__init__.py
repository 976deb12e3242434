"""Chat platforms at the edge: their events in, our posts out. Knows no game."""
