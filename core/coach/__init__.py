"""Advice and review, from the master's value for each move. It sees one player's view."""
