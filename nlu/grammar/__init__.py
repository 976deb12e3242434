"""Stage 3: what templates can be sure of, such as plain moves, house moves, answers and commands."""
