"""Cribbage at the modern table."""
