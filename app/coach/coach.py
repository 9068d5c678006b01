"""The coach at the table: a hint when asked, a word before a blunder, and a second try."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from app.coach import words
from app.errand import Errand
from app.host import Host
from app.speech import announce
from app.table.presenter import Choice, Prompt
from app.table.screen import TableScreen
from app.table.sheet import Row
from app.words import tr
from core import Game
from core.coach.advice import Advice, advise
from core.coach.grades import Grade, is_decision
from core.interface import Move


class Coach(QObject):
    def __init__(self, table: TableScreen, host: Host) -> None:
        super().__init__(table)
        self.table, self._host = table, host
        self._errand = Errand(self, host.worker)
        self._back_to_review: Callable[[], object] | None = None  # during a second try
        self._position: object = None
        self._tab_before: int | None = None  # the one that advice has covered
        table.vet = self._vet
        table.hint_requested.connect(self.hint)
        host.changed.connect(self._follow)
        host.began.connect(self._begin)
        self._follow()

    @property
    def can_hint(self) -> bool:
        host = self._host
        is_at_table = host.is_playing and host.settings.now.view == "modern"
        return is_at_table and not host.pending and is_decision(host.view)

    @property
    def is_thinking(self) -> bool:
        return self._errand.is_out

    def hint(self) -> None:
        if self.can_hint:
            self._host.mark_assisted()
            self._errand.run(advise, self._host.view, then=self._give_hint)

    def retry(self, position: Game, back_to_review: Callable[[], object]) -> None:
        """Set a position up again, and judge the move that the player now makes from it."""
        self._host.practise(position)
        self._back_to_review = back_to_review

    def _begin(self) -> None:
        self._back_to_review = self._position = None

    def _follow(self) -> None:
        """Advice holds for one position."""
        position = self._host.is_playing and self._host.view
        if position != self._position:
            self._position = position
            self._errand.cancel()
            if self._tab_before is not None:
                self.table.pad.tabs.setCurrentIndex(self._tab_before)
                self._tab_before = None
            self.table.pad.advice.show_lines([Row(tr("A hint marks the game as assisted."), ())])
        self.table.pad.ask.setEnabled(self.can_hint)

    def _give_hint(self, advice: Advice) -> None:
        best = advice.best
        self._show(advice)
        self.table.point_at(best.move.cards_named)
        text = tr("Hint: {}. {}").format(words.move_name(best.move), words.reason(best))
        self.table.remark(text)
        announce(self.table, text)

    def _show(self, advice: Advice, move: Move | None = None) -> None:
        pad = self.table.pad
        pad.advice.show_lines(words.ranking(advice, advice.on(move) if move else None))
        if pad.tabs.currentWidget() is not pad.coach:
            self._tab_before = pad.tabs.currentIndex()
            pad.tabs.setCurrentWidget(pad.coach)

    def _vet(self, move: Move) -> None:
        """Every move made at the table comes by way of here."""
        host = self._host
        is_watched = self._back_to_review or host.settings.now.warn_of_blunders
        if host.pending or not (is_watched and is_decision(host.view)):
            host.play(move)
            return
        host.view.check(move)
        host.mark_assisted()
        answer = self._judge_try if self._back_to_review else self._warn
        self._errand.run(advise, host.view, then=partial(answer, move))

    def _warn(self, move: Move, advice: Advice) -> None:
        if not self.can_hint:  # the player has left the table in the meantime
            return
        option = advice.on(move)
        if option.judgement.grade < Grade.BLUNDER:
            self._host.play(move)
            return
        anyway = Choice(tr("Play it anyway"), partial(self._host.play, move), "A")
        again = Choice(tr("Think again"), self.table.presenter.cancel, is_main=True)
        headline = tr("{} looks like a blunder").format(words.move_name(option.move))
        detail = tr("It is {}. {}").format(words.cost(option.judgement), words.reason(option))
        self.table.interject(Prompt(headline, detail, (anyway, again)))

    def _judge_try(self, move: Move, advice: Advice) -> None:
        if not (self.can_hint and self._back_to_review):
            return
        option = advice.on(move)
        is_sound = option.judgement.grade is Grade.SOUND
        back = Choice(tr("Back to review"), self._back_to_review, "B", is_main=is_sound)
        if is_sound:
            self._show(advice, move)
            other = Choice(tr("Play on"), partial(self._play_on, move), "A")
        else:
            other = Choice(tr("Try again"), self.table.presenter.cancel, is_main=True)
        verdict = tr("Well found") if is_sound else words.grade_name(option.judgement.grade)
        headline = f"{verdict}. {words.move_name(option.move)}: {words.cost(option.judgement)}"
        self.table.interject(Prompt(headline, words.reason(option), (other, back)))

    def _play_on(self, move: Move) -> None:
        self._back_to_review = None
        self._host.play(move)
