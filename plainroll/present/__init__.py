"""Turns games and sheets into text and pictures."""
