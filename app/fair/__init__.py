"""Fair play in the window: the cut before a sealed game, and the check after it."""
