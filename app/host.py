"""The host runs the game in play. Every move, from either view or the computer, goes through it."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from app.arrangement import Arrangement, Sorting, in_order
from app.errand import Errand
from app.library import Entry, Library
from app.settings import Settings
from app.worker import Worker
from core import Game, IllegalMoveError, Seat, choose_move
from core.cards import Cards
from core.game import Computer, Person, Setup
from core.interface import Event, Move, View
from core.series import Series, series_of

PLAYER, COMPUTER = Seat.SOUTH, Seat.NORTH


class Host(QObject):
    """Screens read `view`, `hand` and `pending`, and can draw any position from those alone."""

    began = Signal()  # another game is in play
    ended = Signal()  # the game is over, and its last score has been seen
    jumped = Signal()  # by an undo or a redo, to a position that must be drawn from cold
    changed = Signal(tuple)  # with the events that led here; none if only the order of cards did

    _entry: Entry
    view: View
    pending: Event | None  # a result that play waits on, until the player has seen it

    def __init__(self, library: Library, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.is_playing = False
        self.is_practice = False  # then nothing is saved
        self._library = library
        self.worker = Worker()
        self._by_hand = False
        self._earlier: list[Game] = []  # in this series
        self._undone: list[Game] = []
        self._past: list[tuple[Event, ...]] = []  # the events of each hand before this one
        self._thought = Errand(self, self.worker)
        self._due: tuple[Move, Seat] | None = None
        self._shown_since = QElapsedTimer()
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_due_move)
        self._name = settings.now.name
        settings.changed.connect(self._rename)

    # What screens read

    @property
    def setup(self) -> Setup:
        return self._entry.game.setup

    @property
    def game(self) -> Game:
        """The whole game, hidden cards included: for saving it, and never for a screen."""
        return self._entry.game

    @property
    def entry(self) -> Entry:
        return self._entry

    @property
    def arrangement(self) -> Arrangement:
        return self._entry.arrangement

    @property
    def hand(self) -> Cards:
        """The player's cards, from left to right."""
        return in_order(self.view, self.settings.now.sorting, self.arrangement)

    @property
    def series(self) -> Series | None:
        return series_of([*self._earlier, self.game])

    def story(self) -> list[tuple[Event, ...]]:
        """Every event that the player has seen, hand by hand."""
        if len(self._past) != len(self.game.hands) - 1:
            ends = [game for game in self.game.positions() if game.turn is None]
            self._past = [game.view(PLAYER).history for game in ends[: len(self.game.hands) - 1]]
        return [*self._past, self.view.history]

    @property
    def can_undo(self) -> bool:
        turns = (turn for hand in self.game.hands for turn in hand.turns)
        return not self.view.result and any(turn.seat is PLAYER for turn in turns)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_cut_off(self) -> bool:
        """Whether this is a copy of a sealed game that has come to the end of its cards."""
        return self.game.lacks_secret and self.view.turn is None and not self.view.result

    @property
    def is_waiting(self) -> bool:
        """Whether nothing more will happen until the player acts."""
        if self.pending or self.view.turn is None:
            return True
        return self.view.turn is PLAYER and (self._by_hand or not self.view.formality)

    # What screens do

    def play(self, move: Move, arrangement: Arrangement | None = None) -> None:
        """Make the player's move, or raise the `IllegalMoveError` that says why not.

        An arrangement that comes with it is kept only if the move is made.
        """
        if self.pending:
            raise IllegalMoveError("the score is on the table: go on when you have seen it")
        game = self.game.play(move, PLAYER)
        if arrangement is not None:
            self._entry = replace(self._entry, arrangement=arrangement)
        self._undone.clear()
        self._advance(game)

    def undo(self) -> None:
        """Go back to the player's last decision. The decks are fixed, so nothing is reshuffled."""
        if not self.can_undo:
            return
        *before, _ = self.game.positions()
        self._undone.append(self.game)
        self._jump(next(it for it in reversed(before) if _is_decision(it.view(PLAYER))))

    def redo(self) -> None:
        if self._undone:
            self._jump(self._undone.pop())

    def mark_assisted(self) -> None:
        if not self.setup.assisted:
            self._amend(assisted=True)

    def acknowledge(self) -> None:
        """The player has seen the pending result."""
        if not self.pending:
            return
        self.pending = None
        if self.view.turn is None and not (self.view.result or self.is_cut_off):
            self._advance(self.game.deal())
        elif not self.is_waiting:
            self._advance(self.game.play(self.game.legal_moves()[0]))  # the next count
        else:
            self._save(is_open=self._entry.is_open and not self._is_finished)
            self.changed.emit(())
            self._tell_of_end()

    def arrange(self, arrangement: Arrangement) -> None:
        self._save(arrangement=arrangement)
        self.changed.emit(())

    def sort(self, sorting: Sorting) -> None:
        """Sort the hand now, and every hand after it. A player's own order starts as it stands."""
        if self.is_playing:
            self.arrange(self.hand if sorting is Sorting.OWN else ())
        self.settings.change(sorting=sorting)

    def leave_to_player(self, formalities: bool) -> None:
        """Whether the screen that is up has the player lay off and count, or the host does it."""
        if formalities != self._by_hand:
            self._by_hand = formalities
            if self.is_playing:
                self._go_on()

    # What the window does

    def start(self, game: Game) -> None:
        if self.is_playing and self.view.result and game.setup.series == self.setup.series:
            self._save(is_open=False)  # the series goes on in the new game
        self.leave()
        self._begin(self._library.save(Entry(game)), game.news(PLAYER))

    def resume(self, entry: Entry) -> None:
        """Take up a game. One from a file joins the library with its next move."""
        self.leave()
        self._begin(entry, ())

    def practise(self, position: Game) -> None:
        self.leave()
        self._begin(Entry(position, is_open=False), (), is_practice=True)

    def restart(self) -> None:
        """Take up the game in play as if it had just been opened."""
        self._begin(self._entry, (), is_practice=self.is_practice)

    def leave(self) -> None:
        """Stop play. The game is in the library already."""
        if self.is_playing and self._is_finished and self._entry.is_open:
            self._save(is_open=False)
        self.is_playing = False
        self._forget_due_move()

    def close(self) -> None:
        self.leave()
        self.worker.close()

    # The way of a move

    def _begin(self, entry: Entry, events: tuple[Event, ...], *, is_practice: bool = False) -> None:
        self._entry, self.is_playing, self.is_practice = entry, True, is_practice
        self._earlier, self._undone, self._past = self._library.before(entry), [], []
        self._look()
        if is_practice or (not entry.is_open and self.view.result):
            self.pending = None
        self.began.emit()
        self._show(events)

    @property
    def _is_finished(self) -> bool:
        return bool(self.view.result) and ((series := self.series) is None or series.is_over)

    def _rename(self) -> None:
        """A game from someone else's record keeps their name."""
        was, self._name = self._name, self.settings.now.name
        if self.is_playing and was != self._name and self.setup.players[PLAYER] == Person(was):
            self._amend(players=PLAYER.put(self.setup.players, Person(self._name)))

    def _amend(self, **changes: Any) -> None:
        game = replace(self.game, setup=replace(self.setup, **changes))
        self._entry = replace(self._entry, game=game)
        self._save()
        self.changed.emit(())

    def _jump(self, game: Game) -> None:
        self._past = []
        self._store(replace(game, setup=replace(self.setup, assisted=True)))
        if _is_decision(self.view):
            self.pending = None
        self.jumped.emit()
        self._show(())

    def _advance(self, game: Game) -> None:
        self._store(game)
        self._show(game.news(PLAYER))
        self._tell_of_end()

    def _tell_of_end(self) -> None:
        if self.view.result and not (self.pending or self.is_practice):
            self.ended.emit()

    def _store(self, game: Game) -> None:
        held = game.view(PLAYER).hand if len(game.hands) == len(self.game.hands) else ()
        places = tuple(card if card in held else None for card in self.arrangement)
        arrangement = places if any(places) else ()
        entry = replace(self._entry, game=game, arrangement=arrangement, is_open=True)
        self._entry = entry if self.is_practice else self._library.save(entry)
        self._look()

    def _save(self, **changes: Any) -> None:
        entry = replace(self._entry, **changes)
        is_only_a_file = self._entry.revision == 0 and not self._entry.is_open
        self._entry = entry if is_only_a_file or self.is_practice else self._library.save(entry)

    def _look(self) -> None:
        self.view = self.game.view(PLAYER)
        self.pending = next((event for event in self.game.news(PLAYER) if event.is_result), None)

    def _show(self, events: tuple[Event, ...]) -> None:
        self._shown_since.start()
        self._go_on()
        self.changed.emit(events)

    def _go_on(self) -> None:
        """Set in train the next move, unless it is the player's."""
        self._forget_due_move()
        if self.is_waiting or self.view.turn is None:
            return
        view = self.game.view(self.view.turn)
        if view.formality:
            self._play_after_pause(view.formality, view.seat)
            return
        computer = self.setup.players[COMPUTER]
        assert isinstance(computer, Computer)
        then = partial(self._play_after_pause, seat=COMPUTER)
        self._thought.run(choose_move, computer.level, view, computer.seed, then=then)

    def _play_after_pause(self, move: Move, seat: Seat) -> None:
        self._due = move, seat
        pause = self.settings.now.speed.pause_after(self.game.news(PLAYER))
        self._pause.start(max(0, pause - self._shown_since.elapsed()))

    def _play_due_move(self) -> None:
        assert self._due
        self._advance(self.game.play(*self._due))

    def _forget_due_move(self) -> None:
        self._thought.cancel()
        self._pause.stop()


def _is_decision(view: View) -> bool:
    return view.turn is PLAYER and not view.formality
