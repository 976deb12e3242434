"""Stage 6: the tagger's events become moves, and their roles become things of the scene."""
