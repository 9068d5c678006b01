"""The start page: a game to continue, or a new one."""
