"""Caper: thieves roll 2d6 plus a stat that may be negative, and each miss draws heat."""
