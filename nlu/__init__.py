"""Reads a chat line against a scene. Knows no rules and does no I/O."""
