"""The history's page in the window."""

from collections.abc import Sequence
from typing import Protocol, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from app.files import Files
from app.history.games_tab import GamesTab
from app.history.luck_tab import LuckTab
from app.history.statistics_tab import StatisticsTab
from app.library import Library, Listing
from app.settings import Settings
from app.widgets import button, label
from app.words import tr


class Tab(Protocol):
    def show_games(self, games: Sequence[Listing]) -> None: ...


class HistoryPage(QWidget):
    """Only the tab that is on show is worked out."""

    resume_requested = Signal(str)
    review_requested = Signal(str)
    duplicate_requested = Signal(str)
    back_requested = Signal()

    is_at_rest = True

    def __init__(self, library: Library, settings: Settings, files: Files) -> None:
        super().__init__()
        self._library = library
        self._history: Sequence[Listing] = ()
        self.games = GamesTab(library, files)
        self.statistics = StatisticsTab(files, settings.now.game)
        self.luck = LuckTab(library, settings.now.game)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.games, tr("Games"))
        self.tabs.addTab(self.statistics, tr("Statistics"))
        self.tabs.addTab(self.luck, tr("Luck"))
        self.back = button(tr("Back"), self.back_requested.emit)

        head = QHBoxLayout()
        head.addWidget(label(tr("History"), "title"), 1)
        head.addWidget(self.back)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 10, 18, 10)
        column.setSpacing(0)
        column.addLayout(head)
        column.addWidget(self.tabs, 1)

        self.games.resume_requested.connect(self.resume_requested)
        self.games.review_requested.connect(self.review_requested)
        self.games.duplicate_requested.connect(self.duplicate_requested)
        self.games.changed.connect(self._read)
        self.tabs.currentChanged.connect(self._show)
        library.reviewed.connect(self._note_review)

    def attach(self) -> None:
        self._read()
        is_list = self.tabs.currentWidget() is self.games
        (self.games if is_list else self.tabs).setFocus()

    def detach(self) -> None:
        self._history = ()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def _read(self) -> None:
        self._history = self._library.history()
        self._show()

    def _show(self) -> None:
        cast(Tab, self.tabs.currentWidget()).show_games(self._history)

    def _note_review(self, id: str, lost: float, decisions: int) -> None:
        """Reviews come in while the player reads, so they must not move the list or the choice."""
        if not self._history:
            return
        self._history = [
            it._replace(lost=lost, decisions=decisions) if it.id == id else it
            for it in self._history
        ]
        if self.tabs.currentWidget() is self.games:
            self.games.revise(self._history)
        elif self.tabs.currentWidget() is self.statistics:
            self._show()
