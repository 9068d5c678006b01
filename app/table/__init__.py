"""The modern view: what both games share, then each game's own table."""
