"""Gin rummy at the modern table."""
