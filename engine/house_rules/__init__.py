"""House rules: what one game adds to its rule set, as data."""
