"""Records: a game as text that a person can read. docs/formats.md describes them."""

from core.record.reader import read_record
from core.record.text import SIZE_LIMIT
from core.record.writer import write_record

__all__ = ["SIZE_LIMIT", "read_record", "write_record"]
