"""Stages 4 and 5: a sieve lets chatter go, and a trained tagger marks events and their roles."""

import os

# ONNX Runtime reports its use to Microsoft unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
