"""Stage 8: what the table should remember of a line, whether or not it made a move."""
