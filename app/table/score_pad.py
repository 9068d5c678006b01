"""The pad beside the table: both scores, and under them the sheet or the list of moves."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QPushButton,
    QTabWidget,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from app.table import colours
from app.table.sheet import LABEL_SHARE, MARGIN, ROW_PADDING, RULE, STYLE, Row, Sheet, ruled
from app.widgets import FittedLabel, label
from app.words import tr
from core import Seat
from core.interface import Pair, View

_CENTRE = Qt.AlignmentFlag.AlignCenter


class Paper(QTextBrowser):
    """Ruled lines, which stay scrolled to the last one written if the paper `follows`."""

    def __init__(self, name: str, *, follows: bool = True) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.document().setDefaultStyleSheet(STYLE)
        self._rows: tuple[Row, ...] | None = None
        self._follows = follows
        self.verticalScrollBar().rangeChanged.connect(self._scroll)

    def show_lines(self, rows: Iterable[Row]) -> None:
        if (rows := tuple(rows)) != self._rows:
            self._rows = rows
            self.setHtml(ruled(rows))
            self._scroll()

    def _scroll(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.maximum() if self._follows else 0)


class Ledger(Paper):
    """Paper with columns, whose rules go on below the last line."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        top = round(self.document().size().height()) - self.verticalScrollBar().value()
        top = top if self._rows else 0
        width, foot = self.viewport().width(), self.viewport().height()
        pitch = self.fontMetrics().lineSpacing() + ROW_PADDING
        with QPainter(self.viewport()) as painter:
            painter.setPen(QColor(RULE))
            for y in range(top + pitch, foot, pitch):
                painter.drawLine(0, y, width, y)
            painter.setPen(QColor(MARGIN))
            painter.drawLine(x := width * LABEL_SHARE // 100, 0, x, foot)


class ScorePad(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("pad")
        self._title, self._subtitle = FittedLabel("title"), label(role="faint", wrap=True)
        self.names = [FittedLabel("name", _CENTRE) for _ in Seat]
        self.scores = [FittedLabel("score", _CENTRE) for _ in Seat]
        self._dealer = [FittedLabel("faint", _CENTRE) for _ in Seat]
        self._goal = FittedLabel("faint")
        self.lines, self.moves = Ledger(tr("Score sheet")), Paper(tr("Moves"))
        self.tabs = QTabWidget(tabPosition=QTabWidget.TabPosition.South, documentMode=True)
        self.tabs.tabBar().setExpanding(True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.addTab(self.lines, tr("Sheet"))
        self.tabs.addTab(self.moves, tr("Moves"))
        self.coach, self.advice = QWidget(), Paper(tr("Advice"), follows=False)
        self.ask = QPushButton(tr("Give me a hint"))
        self.ask.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        page = QVBoxLayout(self.coach)
        page.setContentsMargins(0, 0, 0, 0)
        page.addWidget(self.advice)
        page.addWidget(self.ask)
        self.tabs.addTab(self.coach, tr("Coach"))

        head = QGridLayout()
        head.setSpacing(0)
        head.setContentsMargins(10, 10, 5, 4)
        head.addWidget(self._title, 0, 0, 1, 3)
        head.addWidget(self._subtitle, 1, 0, 1, 3)
        head.setRowMinimumHeight(2, 10)
        head.addWidget(self._goal, 4, 0)
        head.setColumnStretch(0, LABEL_SHARE - 10)
        for seat in Seat:
            self.scores[seat].setStyleSheet(f"color: {colours.PEGS[seat].name()}")
            for row, widgets in enumerate((self.names, self.scores, self._dealer), start=3):
                head.addWidget(widgets[seat], row, 1 + seat)
            head.setColumnStretch(1 + seat, (100 - LABEL_SHARE) // 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(head)
        column.addWidget(self.tabs)

    def show_sheet(self, sheet: Sheet, view: View, names: Pair[str]) -> None:
        self._title.setText(sheet.title)
        self._subtitle.setText(sheet.subtitle)
        self._goal.setText(tr("Game to {}").format(sheet.target))
        for seat in Seat:
            self.names[seat].setText(names[seat])
            self.scores[seat].setText(str(view.scores[seat]))
            self.scores[seat].setAccessibleName(f"{names[seat]}: {view.scores[seat]}")
            self._dealer[seat].setText(tr("dealer") if view.dealer is seat else " ")
        self.lines.show_lines(sheet.rows)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().averageCharWidth() * 42, 0)
