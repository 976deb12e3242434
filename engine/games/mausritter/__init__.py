"""Mausritter: d20 saves, attacks that always hit, ten slots and a clock."""
