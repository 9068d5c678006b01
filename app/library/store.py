"""Saving games and finding them again."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from app.library.entry import Entry, Row, Summary, new_id
from app.library.rescue import rescue
from app.library.schema import DamagedError, NewerError, connect, insert
from app.words import tr
from core import Game, InputError

T = TypeVar("T")

_CHECKED_SIZE = 4_000_000  # bytes; checking a larger library whole would slow the start


class LibraryError(InputError):
    """The library cannot do what was asked. The message is fit to show."""


class Library(QObject):
    """No connection is kept open, so any number of windows can share the file.

    A game that cannot be written waits in memory, and goes to disk with the next save that works.
    """

    rescued = Signal(str)  # what the player should be told of a damaged file
    trouble_changed = Signal(str)  # why saving fails, or nothing when it works again

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.trouble = ""
        self._unsaved: dict[str, Entry] = {}
        self._checked = False

    def save(self, entry: Entry) -> Entry:
        """Commit a game, and return the entry to build the next save on."""
        self._unsaved[entry.id] = entry
        saved = self.flush()
        return saved.get(entry.id, entry)

    def flush(self) -> dict[str, Entry]:
        """Try to write every game that is waiting. Those written come back by their old id."""
        try:
            saved = self._transact(
                lambda db: {id: _write(db, entry) for id, entry in self._unsaved.items()}
            )
        except LibraryError as error:
            self._set_trouble(str(error))
            return {}
        self._unsaved.clear()
        self._set_trouble("")
        return saved

    def load(self, id: str) -> Entry:
        if id in self._unsaved:
            return self._unsaved[id]
        rows = self._select("WHERE id = ?", id)
        if not rows:
            raise LibraryError(tr("That game is no longer in the library."))
        try:
            return Entry.from_row(rows[0])
        except InputError as error:
            raise LibraryError(tr("That saved game is damaged: {}.").format(error)) from None

    def put_away(self, id: str) -> None:
        """Stop offering a game under Continue. It stays in the library."""
        if id in self._unsaved:
            self.save(replace(self._unsaved[id], is_open=False))
        else:
            self._transact(lambda db: db.execute("UPDATE games SET is_open = 0 WHERE id = ?", [id]))

    def open_games(self, limit: int) -> list[Summary]:
        """The games to continue, the latest first."""
        rows = [entry.as_row() for entry in reversed(self._unsaved.values()) if entry.is_open]
        with suppress(LibraryError):  # the first save will say what is wrong
            stored = self._select("WHERE is_open ORDER BY updated DESC LIMIT ?", limit)
            rows += [row for row in stored if row["id"] not in self._unsaved]
        return [Summary.from_row(row) for row in rows[:limit]]

    def find_sealed(self, hash: str) -> Entry | None:
        """The game that was dealt from the secret with this hash."""
        rows = [row for it in self._unsaved.values() if (row := it.as_row())["deal"] == hash]
        with suppress(LibraryError):
            rows += self._select("WHERE deal = ? ORDER BY updated DESC LIMIT 1", hash)
        return self.load(rows[0]["id"]) if rows else None

    def before(self, entry: Entry) -> list[Game]:
        """The finished games of its series that came before this one."""
        if not (series := entry.game.setup.series):
            return []
        found = {}
        with suppress(InputError):
            rows = self._select("WHERE series = ? AND won IS NOT NULL", series)
            found = {row["id"]: Entry.from_row(row) for row in rows}
        entries = sorted((found | self._unsaved).values(), key=lambda it: it.started)
        return [
            it.game
            for it in entries
            if it.game.setup.series == series and it.game.result
            if it.started < entry.started and it.game.setup.deal != entry.game.setup.deal
        ]

    def _select(self, clause: str, *values: object) -> list[Row]:
        return self._transact(
            lambda db: db.execute(f"SELECT * FROM games {clause}", values).fetchall()
        )

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                return self._attempt(work)
            except DamagedError:
                self._rescue()
                return self._attempt(work)
        except NewerError:
            cause = tr("it belongs to a newer Knock & Peg")
        except OSError as error:
            cause = error.strerror or str(error)
        except (sqlite3.Error, DamagedError) as error:
            cause = str(error)
        raise LibraryError(tr("The library {} cannot be used: {}.").format(self.path, cause))

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self._checked and self.path.is_file() and self.path.stat().st_size < _CHECKED_SIZE:
            with connect(self.path) as db:
                if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                    raise DamagedError(verdict)
        self._checked = True
        with connect(self.path) as db:
            return work(db)

    def _rescue(self) -> None:
        done = rescue(self.path)
        message = tr(
            "The library of saved games was damaged. It has been set aside as {file}, and a new "
            "one started. Games recovered: {games}."
        )
        self.rescued.emit(message.format(file=done.set_aside, games=done.games))

    def _set_trouble(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit(trouble)


def _write(db: sqlite3.Connection, entry: Entry) -> Entry:
    """If another window has moved in this game since, each keeps its own line of play."""
    saved = replace(entry, revision=entry.revision + 1)
    row = saved.as_row()
    changes = ", ".join(f"{column} = :{column}" for column in row)
    update = f"UPDATE games SET {changes} WHERE id = :id AND revision = :revision - 1"
    if not db.execute(update, dict(row)).rowcount:
        if db.execute("SELECT 1 FROM games WHERE id = ?", [entry.id]).fetchone():
            saved = replace(saved, id=new_id())
        insert(db, {**row, "id": saved.id})
    return saved
