"""Holds keys back while BASIC is busy. It has room for only one, and forgets that after a line."""

from hw.keyboard import Key, Keyboard
from hw.spectrum.basic import FLAGS, NEW_KEY
from hw.spectrum.cpu import Cpu

_SYSTEM_VARIABLES = 0x5C3A  # where IY points while BASIC runs
_AFTER_A_LINE = 25  # frames
_LONGEST_WAIT = 50  # a program that reads INKEY$ never takes the key


class TypingPace:
    def __init__(self, cpu: Cpu, keyboard: Keyboard) -> None:
        self._cpu, self._keyboard = cpu, keyboard
        self._since_return = _AFTER_A_LINE
        self._untaken = 0

    def is_busy(self) -> bool:
        """To be asked once a frame. The matrix waits for as long as it is not read."""
        cpu, keyboard = self._cpu, self._keyboard
        ((row, bit),) = keyboard.layout[Key.RETURN]
        self._since_return = 0 if keyboard.rows[row] >> bit & 1 else self._since_return + 1
        self._untaken = self._untaken + 1 if cpu.memory[FLAGS] & NEW_KEY else 0
        if keyboard.rollover or any(keyboard.rows):
            return False
        is_basic = cpu.interrupt_mode == 1 and cpu.iy == _SYSTEM_VARIABLES
        return is_basic and (
            self._since_return < _AFTER_A_LINE or 0 < self._untaken < _LONGEST_WAIT
        )
