"""The line under the table that says whose turn it is and what to do, with its buttons."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSpinBox, QVBoxLayout

from app.table.presenter import Prompt
from app.widgets import FittedLabel, button, set_role
from app.words import tr

_MOST_CHOICES = 4
_BEST_HAND = 29


class PromptBar(QFrame):
    """Its height never changes with its words, so the cards above it stay where they are."""

    chose = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.prompt, self._is_deferring = Prompt(""), False
        self.headline, self.detail = FittedLabel("headline"), FittedLabel("muted")
        self.buttons = [button("", partial(self._choose, at)) for at in range(_MOST_CHOICES)]
        self.number = QSpinBox(maximum=_BEST_HAND)
        self.number.setAccessibleName(tr("Points claimed"))
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.PlusMinus)
        words = QVBoxLayout()
        words.setSpacing(3)
        words.addWidget(self.headline)
        words.addWidget(self.detail)
        line = QHBoxLayout(self)
        line.setContentsMargins(18, 11, 14, 11)
        line.setSpacing(10)
        line.addLayout(words, stretch=1)
        line.addWidget(self.number)
        for it in self.buttons:
            it.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            line.addWidget(it)

    def show_prompt(self, prompt: Prompt, refusal: str = "") -> None:
        self.prompt = prompt
        self.headline.setText(prompt.headline)
        self.detail.setText(refusal or prompt.detail)
        set_role(self.detail, "refusal" if refusal else "muted")
        with QSignalBlocker(self.number):
            if self.number.value() != (prompt.number or 0):
                self.number.setValue(prompt.number or 0)
        self.number.setVisible(prompt.number is not None)
        for at, it in enumerate(self.buttons):
            if at < len(prompt.choices):
                choice = prompt.choices[at]
                it.setText(choice.text)
                it.setToolTip(choice.key or (tr("Enter") if choice.is_main else ""))
                is_gold = (choice.is_main or choice.is_offered) and not self._is_deferring
                set_role(it, "main" if is_gold else "")
            it.setVisible(at < len(prompt.choices))

    def defer(self, is_deferring: bool) -> None:
        """While something else has the gold button."""
        self._is_deferring = is_deferring
        self.show_prompt(self.prompt)

    def type_digit(self, event: QKeyEvent) -> bool:
        """Change the number without taking the focus from the cards."""
        if self.prompt.number is None:
            return False
        if event.key() == Qt.Key.Key_Backspace:
            self.number.setValue(self.number.value() // 10)
        elif event.text().isdecimal():
            digit = int(event.text()[0])
            longer = 10 * self.number.value() + digit
            self.number.setValue(longer if longer <= _BEST_HAND else digit)
        return True

    def button(self, text: str) -> QPushButton | None:
        """The button whose words begin so, if it is showing."""
        return next(
            (it for it in self.buttons if it.isVisible() and it.text().startswith(text)), None
        )

    def _choose(self, at: int) -> None:
        self.chose.emit(self.prompt.choices[at].act)
