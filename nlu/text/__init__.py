"""Stage 1: a message becomes plain words, spelt out and mended, without its speech and asides."""
