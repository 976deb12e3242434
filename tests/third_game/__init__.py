"""Proof that a game is one folder. `games/caper` is also the sample to copy for a new one."""
