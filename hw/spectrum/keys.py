"""The forty keys, and what each means alone and with a shift."""

from hw.keyboard import Chord, Key

# Row N answers when address line 8 + N is low. Bit 0 is the key nearest the edge of the case.
HALF_ROWS: tuple[tuple[str, ...], ...] = (
    (Key.SHIFT, *"zxcv"),
    tuple("asdfg"),
    tuple("qwert"),
    tuple("12345"),
    tuple("09876"),
    tuple("poiuy"),
    (Key.RETURN, *"lkjh"),
    (" ", Key.SYMBOL, *"mnb"),
)

_WITH_CAPS_SHIFT = {
    Key.HOME: "1",  # EDIT
    Key.LEFT: "5",
    Key.DOWN: "6",
    Key.UP: "7",
    Key.RIGHT: "8",
    Key.DELETE: "0",
    Key.STOP: " ",
    **{letter.upper(): letter for letter in "abcdefghijklmnopqrstuvwxyz"},
}
_WITH_SYMBOL_SHIFT = {
    **dict(zip("!@#$%&'()_", "1234567890", strict=True)),
    **dict(zip('<>;"^-+=:£?/*,.', "rtophjklzxcvbnm", strict=True)),
}


def _layout() -> dict[str, Chord]:
    keys = {key: (row, bit) for row, half in enumerate(HALF_ROWS) for bit, key in enumerate(half)}
    layout: dict[str, Chord] = {key: (switch,) for key, switch in keys.items()}
    for shift, meanings in ((Key.SHIFT, _WITH_CAPS_SHIFT), (Key.SYMBOL, _WITH_SYMBOL_SHIFT)):
        layout |= {meaning: (keys[shift], keys[key]) for meaning, key in meanings.items()}
    return layout


LAYOUT = _layout()
