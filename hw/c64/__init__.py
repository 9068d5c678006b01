"""A PAL Commodore 64: a file for each chip, the machine that wires them, and its file formats."""
