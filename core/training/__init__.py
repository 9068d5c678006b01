"""Makes the master's tables, by self-play. Run it as `python -m core.training`."""
