"""Cribbage, for two players."""
