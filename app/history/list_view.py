"""The list itself: sorting it, and choosing games from it."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QTreeView

from app.history.parts import spread_columns
from app.history.rows import Rows
from app.library import Listing
from app.words import tr

Order, Select = Qt.SortOrder, QItemSelectionModel.SelectionFlag

_MEASURED_ROWS = 25  # for the widths of the columns


class ListView(QTreeView):
    chosen_changed = Signal()
    opened = Signal()
    delete_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows = Rows()
        self.empty = ""  # what to say in place of no rows
        self.setModel(self.rows)
        self.setAccessibleName(tr("Games"))
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        header = self.header()
        header.setSelectionModel(QItemSelectionModel(self.rows, self))  # or it asks after every row
        header.setResizeContentsPrecision(_MEASURED_ROWS)
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Order.DescendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        self.selectionModel().selectionChanged.connect(self.chosen_changed)
        self.doubleClicked.connect(self.opened)

    @property
    def chosen(self) -> list[Listing]:
        spans = self.selectionModel().selection().toList()
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.rows.games[row] for row in sorted(rows)]

    def show_games(self, games: Sequence[Listing], wanted: Collection[str] = ()) -> None:
        """The first wanted game is chosen, or else the one that was, or the one in its place."""
        header, place = self.header(), self.currentIndex().row()
        wanted = set(wanted) or {game.id for game in self.chosen}
        self.rows.show_games(games, header.sortIndicatorSection(), header.sortIndicatorOrder())
        found = (row for row, game in enumerate(self.rows.games) if game.id in wanted)
        self.choose(next(found, min(max(place, 0), len(games) - 1)))
        spread_columns(self)
        self.chosen_changed.emit()

    def choose(self, row: int) -> None:
        index = self.rows.index(row, 0)
        self.selectionModel().setCurrentIndex(index, Select.ClearAndSelect | Select.Rows)

    def add_sorting_to(self, menu: QMenu) -> None:
        """The keyboard's way to what a click on a column's head does."""
        sorting = menu.addMenu(tr("Sort by"))
        for place, column in enumerate(self.rows.columns):
            sorting.addAction(column.name, partial(self._sort_by, place))

    def _sort_by(self, column: int) -> None:
        header = self.header()
        now = header.sortIndicatorSection(), header.sortIndicatorOrder()
        is_rising = now == (column, Order.AscendingOrder)
        header.setSortIndicator(
            column, Order.DescendingOrder if is_rising else Order.AscendingOrder
        )

    def _sort(self) -> None:
        self.show_games(self.rows.games)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_requested.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        spread_columns(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.games:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self.empty)
