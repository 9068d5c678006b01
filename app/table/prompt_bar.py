"""The line under the table that says whose turn it is and what to do, with its buttons."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.table.presenter import Prompt
from app.widgets import FittedLabel, button

_MOST_CHOICES = 3


class PromptBar(QFrame):
    """Its height never changes with its words, so the cards above it stay where they are."""

    chose = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.prompt = Prompt("")
        self.headline, self.detail = FittedLabel("headline"), FittedLabel("muted")
        self.buttons = [button("", partial(self._choose, at)) for at in range(_MOST_CHOICES)]
        words = QVBoxLayout()
        words.setSpacing(3)
        words.addWidget(self.headline)
        words.addWidget(self.detail)
        line = QHBoxLayout(self)
        line.setContentsMargins(18, 11, 14, 11)
        line.setSpacing(10)
        line.addLayout(words, stretch=1)
        for it in self.buttons:
            it.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            line.addWidget(it)

    def show_prompt(self, prompt: Prompt, refusal: str = "") -> None:
        self.prompt = prompt
        self.headline.setText(prompt.headline)
        self.detail.setText(refusal or prompt.detail)
        _set_role(self.detail, "refusal" if refusal else "muted")
        for at, it in enumerate(self.buttons):
            if at < len(prompt.choices):
                it.setText(prompt.choices[at].text)
                it.setToolTip(prompt.choices[at].key)
                _set_role(it, "main" if prompt.choices[at].is_main else "")
            it.setVisible(at < len(prompt.choices))

    def button(self, text: str) -> QPushButton | None:
        """The button whose words begin so, if it is showing."""
        return next((it for it in self.buttons if it.isVisible() and it.text().startswith(text)), None)

    def _choose(self, at: int) -> None:
        self.chose.emit(self.prompt.choices[at].act)


def _set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
