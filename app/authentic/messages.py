"""What passes between the window and the process that runs a machine."""

from enum import Enum, auto

from core.frozen import Frozen
from hw.files import Program
from hw.machine import Geometry, Joystick, Palette

Box = tuple[int, int, int, int]  # left, top, width and height


class PortBytes(Frozen):
    """These go both ways."""

    data: bytes


# To the machine


class Start(Frozen):
    """Answered by `Started`, or by `NotStarted`, and then the machine from before runs on."""

    model: str
    program: Program | None  # or else our own game
    roms: dict[str, bytes]


class Controls(Frozen):
    is_running: bool = False
    is_warp: bool = False
    volume: float = 0.0
    joystick_port: int = 2
    is_tape_instant: bool = True


class KeyChange(Frozen):
    meaning: str
    is_down: bool


class Restore(Frozen):
    state: bytes


class Button(Enum):
    RESET = auto()
    SAVE_STATE = auto()
    PLAY = auto()
    STOP = auto()
    REWIND = auto()
    PICTURE_SEEN = auto()  # one picture is under way at a time, so that none queue up


Command = PortBytes | Start | Controls | KeyChange | Joystick | Restore | Button


# From it


class Started(Frozen):
    title: str
    geometry: Geometry
    palette: Palette
    meanings: frozenset[str]  # that its keyboard has
    has_printer: bool


class NotStarted(Frozen):
    reason: str
    lacks_rom: bool


class Picture(Frozen):
    pixels: bytes
    changed: Box


class Text(Frozen):
    rows: tuple[str, ...]


class Status(Frozen):
    halted: str | None = None
    lacks_rom: bool = False
    tape_block: int = 0
    tape_blocks: int = 0
    is_tape_running: bool = False


class Printed(Frozen):
    rows: bytes


class Saved(Frozen):
    state: bytes


class Refused(Frozen):
    reason: str


class Settled(Frozen):
    """The program has dealt with this many commands, and its picture and text have been sent."""

    commands: int


Report = (
    PortBytes | Started | NotStarted | Picture | Text | Status | Printed | Saved | Refused | Settled
)
