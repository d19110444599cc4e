"""Measures the vision against its targets and its peers: `python -m benchmarks DATA`."""
