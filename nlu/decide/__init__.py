"""Stage 7: the evidence for each move becomes one decision, with its reason."""
