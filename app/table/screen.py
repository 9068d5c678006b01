"""The modern view: the felt, the score pad and the prompt, tied to the host."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from app.host import Host
from app.table.cribbage.presenter import CribbagePresenter
from app.table.felt import Felt
from app.table.gin.presenter import GinPresenter
from app.table.layout import Layout, Placed, Target, Zone
from app.table.presenter import Presenter
from app.table.prompt_bar import PromptBar
from app.table.score_pad import ScorePad
from app.words import sentence, tr
from core import IllegalMoveError
from core.interface import Dealt, Event

_PRESENTERS: dict[str, type[Presenter]] = {"gin": GinPresenter, "cribbage": CribbagePresenter}
_PAD_SHARES = (0.17, 0.27)  # of the window's width: the least and the most


class TableScreen(QWidget):
    again_requested = Signal()
    start_page_requested = Signal()

    presenter: Presenter

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._is_attached = False
        self.felt, self.pad, self.bar = Felt(), ScorePad(), PromptBar()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.felt, 0, 0)
        grid.addWidget(self.pad, 0, 1)
        grid.addWidget(self.bar, 1, 0, 1, 2)
        grid.setRowStretch(0, 1)

        self.felt.clicked.connect(self._click)
        self.felt.right_clicked.connect(partial(self._click, to_arrange=True))
        self.felt.dropped.connect(self._drop)
        self.bar.chose.connect(self.attempt)
        host.changed.connect(self._hear)
        host.settings.changed.connect(self._apply_settings)

    @property
    def is_at_rest(self) -> bool:
        return self.felt.is_at_rest

    def attach(self) -> None:
        """Take over the host's game, and draw it from cold."""
        self.presenter = _PRESENTERS[self._host.setup.rules.game](self._host)
        self.presenter.changed.connect(self._refresh)
        self.presenter.again_requested.connect(self.again_requested)
        self.presenter.start_page_requested.connect(self.start_page_requested)
        self.presenter.hear(())
        self._is_attached = True
        self.felt.set_game(self.presenter.layout)
        self.felt.refresh(0)
        self._apply_settings()

    def detach(self) -> None:
        if self._is_attached:
            self._is_attached = False
            self.presenter.cancel()
            self.felt.set_game(lambda frame, hover: Layout())

    def attempt(self, act: Callable[[], object]) -> None:
        """Do what the player asked. If the rules refuse, the cards go back and the bar says why."""
        try:
            act()
        except IllegalMoveError as error:
            self._refresh(sentence(error))

    def _click(self, target: Target | None, *, to_arrange: bool = False) -> None:
        self.attempt(lambda: self.presenter.click(target, to_arrange=to_arrange))

    def _drop(self, card: Placed, zone: Zone | None, place: int) -> None:
        if zone is None:
            self.presenter.click(None)
            self._refresh(tr("Let go of a card over a pile, or over your hand."))
        else:
            self.attempt(lambda: self.presenter.drop(card, zone, place))

    def _hear(self, events: tuple[Event, ...]) -> None:
        if not self._is_attached:
            return
        self.presenter.hear(events)
        if any(isinstance(event, Dealt) for event in events):
            self.felt.deal()
        self._refresh()

    def _apply_settings(self) -> None:
        if self._is_attached:
            self.felt.set_preferences(self._host.settings.now)
            self._host.leave_to_player(self.presenter.counts_by_hand)
            self._refresh()

    def _refresh(self, refusal: str = "") -> None:
        if not self._is_attached:
            return
        host, names = self._host, (tr("You"), tr("Computer"))
        self.bar.show_prompt(self.presenter.prompt(), refusal)
        self.pad.show_sheet(self.presenter.sheet(), host.view, names, host.setup.rules.target)
        self.felt.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = (round(share * self.width()) for share in _PAD_SHARES)
        self.pad.setFixedWidth(min(max(self.pad.sizeHint().width(), least), most))
