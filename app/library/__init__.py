"""The library: every game, finished or not, in one SQLite file. docs/storage.md describes it."""

from app.library.entry import Entry, Summary
from app.library.store import Library, LibraryError

__all__ = ["Entry", "Library", "LibraryError", "Summary"]
