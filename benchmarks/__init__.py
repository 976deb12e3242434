"""Speed and memory, each figure beside its baseline: `./run python -m benchmarks`."""
