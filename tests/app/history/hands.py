"""A person at the history's pages, and games for them to look at."""

from functools import cache
from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from core import Seat
from tests.core.fair.games import finished

Key = Qt.Key


@cache
def ended(won, nth=0, game="cribbage", level="vintage"):
    """Games that differ in any argument have different cards."""
    first = 1000 * nth + 100 * len(level) + 50 * won
    games = (finished(game, deal, level=level) for deal in count(first))
    return next(it for it in games if (it.result.winner is Seat.SOUTH) == won)


def click(widget):
    QApplication.processEvents()
    assert widget.isVisible()
    assert widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def press(key, holding=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(QApplication.focusWidget(), key, holding)


def choose(chooser, text):
    QTest.keyClick(chooser, Key.Key_Home)
    for _ in range(chooser.findText(text)):
        QTest.keyClick(chooser, Key.Key_Down)
    assert chooser.currentText() == text


def dialog_over(page):
    (dialog,) = [it for it in page.window().findChildren(QDialog) if it.isVisible()]
    return dialog
