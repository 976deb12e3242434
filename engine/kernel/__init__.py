"""What every game stands on: its stored state, the life of a move, dice, undo and wording."""
