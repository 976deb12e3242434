"""From a line in an inbox to one atomic commit."""
