"""The C64's two character sets, as text. Shapes that Unicode lacks get the nearest it has."""

_COMMON = "[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?"
_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_BLOCKS = " ▌▄▔▁▏▒▕▒◤▕├▗└┐▂┌┴┬┤▎▍▐▔▀▃┘▖▝┘▘▚"

# What each of the 256 screen codes shows. The second half is the first in reverse video.
UPPER_CASE = 2 * f"@{_CAPITALS}{_COMMON}─♠│────││╮╰╯└╲╱┌┐●▁♥▏╭╳○♣▕♦┼▒│π◥{_BLOCKS}"
LOWER_CASE = 2 * f"@{_CAPITALS.lower()}{_COMMON}─{_CAPITALS}┼▒│▒▒{_BLOCKS}"

_PADDING = b"\xa0\x00 "


def file_name(petscii: bytes) -> str:
    """A name from a disk or tape, as the C64 lists it."""
    return "".join(UPPER_CASE[screen_code(byte)] for byte in petscii.rstrip(_PADDING))


def screen_code(petscii: int) -> int:
    """Control characters come out as question marks."""
    first = (None, 0x20, 0x00, 0x40, None, 0x60, 0x40, 0x60)[petscii >> 5]
    return ord("?") if first is None else first + (petscii & 0x1F)
