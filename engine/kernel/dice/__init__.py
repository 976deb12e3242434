"""Where faces come from, and dice notation: parsed, rolled and shown in separate steps."""
