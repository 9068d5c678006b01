"""The C64's keyboard: where each meaning lies in the matrix, and how CIA 1 sees it."""

from hw.keyboard import Chord, Key, Keyboard

RESTORE_ROW = 8  # RESTORE is wired to NMI, outside the matrix

# A row is a line of port A, and a place in it a line of port B.
_MATRIX = (
    (Key.DELETE, Key.RETURN, Key.RIGHT, Key.F7, Key.F1, Key.F3, Key.F5, Key.DOWN),
    (*"3wa4zse", Key.SHIFT),
    (*"5rd6cftx",),
    (*"7yg8bhuv",),
    (*"9ij0mkon",),
    (*"+pl-.:@,",),
    (*"£*;", Key.HOME, "right shift", *"=↑/"),
    (*"1←", Key.CONTROL, *"2 ", Key.SYMBOL, "q", Key.STOP),
    (Key.RESTORE,),
)
_SHIFTED = {
    **dict(zip("!\"#$%&'()[]<>?π", "123456789:;,./↑", strict=True)),
    Key.LEFT: Key.RIGHT,
    Key.UP: Key.DOWN,
    Key.INSERT: Key.DELETE,
    Key.CLEAR: Key.HOME,
    Key.F2: Key.F1,
    Key.F4: Key.F3,
    Key.F6: Key.F5,
    Key.F8: Key.F7,
}
# PETSCII has these three where ASCII has the others. Capitals need no SHIFT on a C64.
_ALIASES = {"\\": "£", "^": "↑", "_": "←"} | {chr(c): chr(c).lower() for c in range(65, 91)}


def _layout() -> dict[str, Chord]:
    layout: dict[str, Chord] = {
        meaning: ((row, bit),)
        for row, keys in enumerate(_MATRIX)
        for bit, meaning in enumerate(keys)
    }
    layout |= {meaning: layout[Key.SHIFT] + layout[key] for meaning, key in _SHIFTED.items()}
    return layout | {alias: layout[key] for alias, key in _ALIASES.items()}


LAYOUT = _layout()


def scan(keyboard: Keyboard, port_a: int, port_b: int) -> tuple[int, int]:
    """A closed switch joins a line of each port, so a low on either side pulls the other low."""
    rows = range(8) if port_b != 0xFF else ()
    pulled_a = sum(1 << row for row in rows if keyboard.read(1 << row) & ~port_b)
    return port_a & ~pulled_a, port_b & ~keyboard.read(port_a ^ 0xFF)
