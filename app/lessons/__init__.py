"""A guided first hand of each game, played at the real table."""
