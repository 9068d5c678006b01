"""Small widgets that every screen uses. A `role` picks a rule of the style sheet."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_SMALLEST = 0.7  # of its size, before a fitted label gives up and cuts its text short


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label whose text is never read as markup."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def button(text: str, act: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setAutoDefault(True)  # so that Enter presses the one with the focus
    widget.clicked.connect(lambda: act())
    return widget


class FittedLabel(QLabel):
    """One line of plain text that asks for no width, and shrinks to fit what it gets."""

    def __init__(self, role: str = "", alignment: Qt.AlignmentFlag = _LEFT) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=alignment)
        self.setProperty("role", role)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        font, room = self.font(), self.width()
        if (needed := self.fontMetrics().horizontalAdvance(self.text())) > room:
            font.setPixelSize(int(self.fontInfo().pixelSize() * max(room / needed - 0.03, _SMALLEST)))
        text = QFontMetrics(font).elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self.alignment(), text)
