"""The emulated machines and their programs. No Qt, and no import of `core`."""
