"""Trains the tagger on the corpus. No part of the product imports this, and it is not in the wheel."""
