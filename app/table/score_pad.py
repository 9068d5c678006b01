"""The pad beside the table: both scores, and under them the sheet."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QTextBrowser, QVBoxLayout

from app.table import colours
from app.table.sheet import LABEL_SHARE, STYLE, Sheet, ruled
from app.widgets import FittedLabel, label
from app.words import tr
from core import Seat
from core.interface import Pair, View

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LINES_RULED = 12


class ScorePad(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("pad")
        self._title, self._subtitle = FittedLabel("title"), label(role="faint", wrap=True)
        self._names = [FittedLabel("name", _CENTRE) for _ in Seat]
        self.scores = [FittedLabel("score", _CENTRE) for _ in Seat]
        self._dealer = [FittedLabel("faint", _CENTRE) for _ in Seat]
        self._goal = FittedLabel("faint")
        self.lines = QTextBrowser()
        self.lines.setAccessibleName(tr("Score sheet"))
        self.lines.setFrameShape(QFrame.Shape.NoFrame)
        self.lines.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.document().setDocumentMargin(0)
        self.lines.document().setDefaultStyleSheet(STYLE)
        self.lines.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)
        self._sheet: Sheet | None = None

        head = QGridLayout()
        head.setSpacing(0)
        head.setContentsMargins(10, 10, 0, 4)
        head.addWidget(self._title, 0, 0, 1, 3)
        head.addWidget(self._subtitle, 1, 0, 1, 3)
        head.setRowMinimumHeight(2, 10)
        head.addWidget(self._goal, 4, 0)
        head.setColumnStretch(0, LABEL_SHARE - 3)
        for seat in Seat:
            self.scores[seat].setStyleSheet(f"color: {colours.PEGS[seat].name()}")
            for row, widgets in enumerate((self._names, self.scores, self._dealer), start=3):
                head.addWidget(widgets[seat], row, 1 + seat)
            head.setColumnStretch(1 + seat, (100 - LABEL_SHARE) // 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(head)
        column.addWidget(self.lines)

    def show_sheet(self, sheet: Sheet, view: View, names: Pair[str], target: int) -> None:
        self._title.setText(sheet.title)
        self._subtitle.setText(sheet.subtitle)
        self._goal.setText(tr("Game to {}").format(target))
        for seat in Seat:
            self._names[seat].setText(names[seat])
            self.scores[seat].setText(str(view.scores[seat]))
            self._dealer[seat].setText(tr("dealer") if view.dealer is seat else " ")
        if sheet != self._sheet:
            self._sheet = sheet
            self.lines.setHtml(ruled(sheet.rows, _LINES_RULED))
            self._scroll_to_end()

    def _scroll_to_end(self) -> None:
        bar = self.lines.verticalScrollBar()
        is_full = self._sheet is not None and len(self._sheet.rows) >= _LINES_RULED
        bar.setValue(bar.maximum() if is_full else 0)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().averageCharWidth() * 38, 0)
