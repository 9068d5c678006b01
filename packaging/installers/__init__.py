"""Builds the downloads, and tries them as a player would."""
