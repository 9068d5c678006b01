"""The parts that the history's pages are laid out with, at any width and any size of type."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QSizePolicy,
    QTreeView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.widgets import Chooser, label

_GAP = 8
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Flow(QLayout):
    """Widgets in a row, which wraps as words do."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> Any:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for _, box in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        sizes = [QSize(0, 0), *(item.sizeHint() for item in self._items)]
        return QSize(max(it.width() for it in sizes), max(it.height() for it in sizes))

    def setGeometry(self, room: QRect) -> None:
        super().setGeometry(room)
        for item, box in self._places(room.width()):
            item.setGeometry(box.translated(room.topLeft()))

    def _places(self, width: int) -> Iterable[tuple[QLayoutItem, QRect]]:
        x, y, height = 0, 0, self.minimumSize().height()
        for item in self._items:
            if not item.isEmpty():
                size = QSize(item.sizeHint().width(), height)
                if x and x + size.width() > width:
                    x, y = 0, y + height + _GAP
                yield item, QRect(QPoint(x, y), size)
                x += size.width() + _GAP


class Ledger(QTreeWidget):
    """A small table that shows all its rows: names down the left, and figures beside them."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.header().setSectionsMovable(False)
        self.rows: list[Sequence[str]] = []

    def fill(self, heads: Sequence[str], rows: Iterable[Sequence[str]], names: int = 1) -> None:
        """The first `names` columns are words, and are set to the left."""
        self.rows = list(rows)
        self.clear()
        self.setColumnCount(len(heads))
        self.setHeaderLabels(heads)
        items = [QTreeWidgetItem(self, list(row)) for row in self.rows]
        for item in (self.headerItem(), *items):
            for column in range(names, len(heads)):
                item.setTextAlignment(column, RIGHT)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        spread_columns(self)
        overflows = self.header().length() > self.viewport().width()
        bar = self.horizontalScrollBar().sizeHint().height() if overflows else 0
        rows = self.sizeHintForRow(0) * len(self.rows)
        self.setFixedHeight(self.header().sizeHint().height() + rows + bar + 2 * self.frameWidth())


def spread_columns(view: QTreeView) -> None:
    """Each column gets the width that its contents need, and a share of what is left."""
    header = view.header()
    header.setStretchLastSection(False)
    columns = range(header.count())
    needs = [max(view.sizeHintForColumn(it) + _GAP, header.sectionSizeHint(it)) for it in columns]
    share, rest = divmod(max(0, view.viewport().width() - sum(needs)), len(needs) or 1)
    for column, need in enumerate(needs):
        header.resizeSection(column, need + share + (0 if column else rest))


def picker(name: str, names: Mapping[Any, str], changed: Callable[[], object]) -> Chooser:
    """A drop-down list whose choices explain themselves, so that it needs no caption."""
    chooser = Chooser(names)
    chooser.setAccessibleName(name)
    chooser.setSizeAdjustPolicy(chooser.SizeAdjustPolicy.AdjustToContents)
    chooser.setMinimumContentsLength(0)
    chooser.chose.connect(lambda _: changed())
    return chooser


def titled(widget: QWidget) -> QVBoxLayout:
    """A chart or a table, under its name."""
    column = QVBoxLayout()
    column.setSpacing(4)
    column.addWidget(label(widget.accessibleName(), "name", wrap=True))
    column.addWidget(widget, 1)
    return column


def scrolled(column: QVBoxLayout) -> QScrollArea:
    column.setContentsMargins(0, 0, 4, 0)
    column.setSpacing(12)
    column.addStretch()
    inside = QWidget()
    inside.setLayout(column)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(inside)
    return area
