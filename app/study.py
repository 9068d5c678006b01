"""Looking back, in the window: the history, a review, fair play, and the same cards again."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from app import games
from app.library import Entry
from core import Game

if TYPE_CHECKING:
    from app.coach.examiner import Marker
    from app.coach.review_screen import ReviewScreen
    from app.history.page import HistoryPage
    from app.window import Window


class Study(QObject):
    """None of it is imported until it is wanted."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._host, self._library = window, window.host, window.library
        self._left: Entry | None = None  # the game to go back to
        self._came_from_history = False

    @cached_property
    def history(self) -> "HistoryPage":
        from app.history.page import HistoryPage

        window, load = self._window, self._library.load
        page = HistoryPage(self._library, window.settings, window.files)
        page.resume_requested.connect(window.resume)
        page.review_requested.connect(
            lambda id: window.attempt(lambda: self._review_kept(load(id)))
        )
        page.duplicate_requested.connect(
            lambda id: window.attempt(lambda: self.duplicate(load(id)))
        )
        page.back_requested.connect(self._go_back)
        return page

    @cached_property
    def reviewer(self) -> "ReviewScreen":
        from app.coach.review_screen import ReviewScreen

        screen = ReviewScreen(self._host)
        screen.retry_requested.connect(self._retry)
        screen.done.connect(
            lambda: self.show_history() if self._came_from_history else self._go_back()
        )
        return screen

    @cached_property
    def marker(self) -> "Marker":
        from app.coach.examiner import Marker

        return Marker(self, self._host.worker, self._library)

    @property
    def can_review(self) -> bool:
        game = self._host.game if self._host.is_playing else None
        return bool(game and (game.turn is None or len(game.hands) > 1))

    def show_history(self) -> None:
        self._leave_game()
        self._window.turn_to(self.history)
        self.marker.catch_up()

    def review(self, game: Game) -> None:
        """Reviewing a game that is not over is a help in the rest of it."""
        self._came_from_history = self._window.page is vars(self).get("history")
        if self._host.is_playing and not game.result:
            self._host.mark_assisted()
        self._leave_game()
        self.reviewer.begin(game)
        self._window.turn_to(self.reviewer)

    def duplicate(self, entry: Entry) -> None:
        if entry.revision == 0:  # it came from a file, and the comparison will need it
            self._library.save(entry)
        self._host.start(games.from_the_other_chair(entry.game))

    def compare(self) -> None:
        """If these cards have now been played from both chairs, set the results side by side."""
        if twin := self._library.twin(self._host.game):
            from app.history.duplicate import ComparisonDialog

            ComparisonDialog(self._window, twin, self._host.game).open()

    def show_fair_play(self) -> None:
        from app.fair.dialog import FairPlayDialog

        FairPlayDialog(self._window, self._host.game).open()

    def show_analyser(self) -> None:
        from app.coach.analyser import AnalyserDialog

        host = self._host
        game = host.setup.rules.game if host.is_playing else host.settings.now.game
        AnalyserDialog(self._window, host.worker, game).open()

    def forget_game(self) -> None:
        self._left = None

    def _review_kept(self, entry: Entry) -> None:
        if not (entry.game.result or entry.game.setup.assisted):
            game = replace(entry.game, setup=replace(entry.game.setup, assisted=True))
            entry = self._library.save(replace(entry, game=game))
        self.review(entry.game)

    def _leave_game(self) -> None:
        was_playing = self._host.is_playing and not self._host.is_practice
        self._host.leave()
        if was_playing:
            self._left = self._host.entry

    def _go_back(self) -> None:
        """To the game as the library now has it, unless it has been deleted or never was there."""
        left = self._left
        if left and left.revision == 0:
            self._host.resume(left)
        elif left and self._library.has(left.id):
            self._window.resume(left.id)
        else:
            self._window.show_start_page()

    def _retry(self, position: Game) -> None:
        self._window.settings.change(view="modern")
        self._window.coach.retry(position, self._back_to_review)

    def _back_to_review(self) -> None:
        self._host.leave()
        self._window.turn_to(self.reviewer)
