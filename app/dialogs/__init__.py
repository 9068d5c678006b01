"""The small windows: preferences, house rules and help."""
