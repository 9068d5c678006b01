"""How the felt, the pad and the prompt share a window."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from app.table.felt import Felt
from app.table.prompt_bar import PromptBar
from app.table.score_pad import ScorePad

_LEAST_PAD, _MOST_PAD = 17, 27  # percent of the window's width


class Furniture(QWidget):
    """A table with no game at it. Play and review each bring their own."""

    def __init__(self) -> None:
        super().__init__()
        self.felt, self.bar, self.pad = Felt(), PromptBar(), ScorePad()
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(0)
        self.grid.addWidget(self.felt, 0, 0)
        self.grid.addWidget(self.bar, 2, 0, 1, 2)
        self.grid.addWidget(self.pad, 0, 1, 2, 1)
        self.grid.setRowStretch(0, 1)
        self.grid.setColumnStretch(0, 100 - _LEAST_PAD)
        self.grid.setColumnStretch(1, _LEAST_PAD)
        self.pad.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @property
    def is_at_rest(self) -> bool:
        return self.felt.is_at_rest

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pad.setMinimumWidth(min(self.pad.sizeHint().width(), _MOST_PAD * self.width() // 100))
