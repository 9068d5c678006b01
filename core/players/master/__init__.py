"""The strongest player. It works on whole batches of positions at once, in NumPy.

Importing NumPy is slow, so nothing outside this package imports it before a move is asked for.
"""
