"""The history: the list of games, their statistics, their luck, and duplicate play."""
