"""Measurements, each beside a baseline or a peer. Run one with `python -m benchmarks.NAME`."""
