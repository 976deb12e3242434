"""Moves: the 2d6 rule set."""
