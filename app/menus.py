"""The menu bar, and the shortcuts that go with it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from app.arrangement import Sorting
from app.words import tr

if TYPE_CHECKING:
    from app.window import Window

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._host, self._settings = window, window.host, window.settings
        self._conditions: dict[QAction, Callable[[], object]] = {}
        bar = window.menuBar()
        self.file, self.game = bar.addMenu(tr("&File")), bar.addMenu(tr("&Game"))
        self.view, self.help = bar.addMenu(tr("&View")), bar.addMenu(tr("&Help"))
        self._fill_file(self.file)
        self._fill_game(self.game)
        self._fill_view(self.view)
        self._host.changed.connect(self.refresh)

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))

    def _fill_file(self, menu: QMenu) -> None:
        window, add = self._window, partial(self.add, menu)
        add(tr("&New game…"), window.show_start_page, Key.New)
        add(tr("&Open record…"), window.files.ask_to_open, Key.Open)
        add(
            tr("&Save record…"),
            lambda: window.files.ask_to_save(self._host.game),
            Key.Save,
            self._in_play,
        )
        menu.addSeparator()
        add(tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_game(self, menu: QMenu) -> None:
        host, add = self._host, partial(self.add, menu)
        add(tr("&Undo"), host.undo, Key.Undo, lambda: self._in_play() and host.can_undo)
        add(tr("&Redo"), host.redo, Key.Redo, lambda: self._in_play() and host.can_redo)

    def _fill_view(self, menu: QMenu) -> None:
        views = {"modern": tr("&Modern table"), "authentic": tr("&Authentic machine")}
        self._add_choice(menu, "view", views, ("Ctrl+1", "Ctrl+2"))
        menu.addSeparator()
        orders = {
            Sorting.MELDS: tr("Sort by m&elds"),
            Sorting.RANK: tr("Sort by &rank"),
            Sorting.SUIT: tr("Sort by &suit"),
            Sorting.OWN: tr("&Keep my own order"),
        }
        keys = ("Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6")
        self._add_choice(menu, "sorting", orders, keys, self._host.sort)
        menu.addSeparator()
        self.add(menu, tr("&Full screen"), self._toggle_full_screen, Key.FullScreen)

    def add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        key: Key | str = "",
        when: Callable[[], object] | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts(
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
        )
        action.triggered.connect(lambda: act())
        if when:
            self._conditions[action] = when
        return action

    def _add_choice(
        self,
        menu: QMenu,
        setting: str,
        names: Mapping[Any, str],
        keys: tuple[str, ...],
        choose: Callable[[Any], object] | None = None,
    ) -> None:
        choose = choose or (lambda value: self._settings.change(**{setting: value}))
        group, actions = QActionGroup(self), {}
        for (value, name), key in zip(names.items(), keys, strict=True):
            actions[value] = group.addAction(self.add(menu, name, partial(choose, value), key))
            actions[value].setCheckable(True)
        actions[getattr(self._settings.now, setting)].setChecked(True)
        self._settings.follow(self, lambda now: actions[getattr(now, setting)].setChecked(True))

    def _in_play(self) -> bool:
        return self._host.is_playing

    def _toggle_full_screen(self) -> None:
        window = self._window
        window.showNormal() if window.isFullScreen() else window.showFullScreen()
