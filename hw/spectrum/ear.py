"""The EAR socket as the processor reads it, and what can be told from the way that it reads.

A loader times a pulse by reading the socket in a tight loop, and counting in B until the level
changes. Such a loop starts the tape. If the tape is to load at once, it is also wound forward to
the next edge, which leaves the loader with the count that it would have come to.
"""

from bisect import bisect_right

from hw.spectrum.cpu import Cpu
from hw.spectrum.deck import Deck
from hw.spectrum.timing import FRAME_TICKS

_LONGEST_TURN = 100  # ticks
_TURNS_A_FRAME = 200  # fewer than this are no loader's


class Ear:
    def __init__(self, cpu: Cpu, deck: Deck) -> None:
        self._cpu, self._deck = cpu, deck
        self._port = self._tick = self._count = self._edges = 0  # as of the last read
        self._turns = 0
        self._turn = 0, 0  # the ticks that the loop takes, and what it adds to B

    def next_frame(self) -> None:
        self._deck.next_frame(is_heard=self._turns > _TURNS_A_FRAME)
        self._turns, self._edges = 0, -1

    def read(self, port: int) -> int:
        tick, count, deck = self._cpu.clock[0], self._cpu.b, self._deck
        edges = bisect_right(deck.edges, tick)
        turn = tick - self._tick, count - self._count
        is_again = port == self._port and edges == self._edges  # a scan of the keys changes port
        self._port, self._tick, self._count = port, tick, count
        if is_again and turn[0] <= _LONGEST_TURN and turn[1] in (1, -1):
            self._turns += 1
            if turn == self._turn and deck.is_instant and deck.edges:
                self._wind_on(deck.edges[edges] if edges < len(deck.edges) else FRAME_TICKS - 1)
                edges = bisect_right(deck.edges, self._tick)
            self._turn = turn
        self._edges = edges
        return deck.level ^ edges & 1

    def _wind_on(self, edge: int) -> None:
        """Not so far that the count runs out, or the frame does."""
        ticks, step = self._turn
        turns = min(
            -(-(edge - self._tick) // ticks),
            (FRAME_TICKS - 1 - self._tick) // ticks,
            0xFF - self._count if step > 0 else self._count - 1,
        )
        if turns > 0:
            self._turns += turns
            self._tick += turns * ticks
            self._cpu.b = self._count = self._count + turns * step
            self._cpu.pass_time(turns * ticks)
