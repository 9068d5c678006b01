"""From a file to a Spectrum that is running the program in it."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import PurePath

from hw.machine import MachineError, MemoryImage, MissingRomError
from hw.spectrum import cribbage, tzx
from hw.spectrum.basic import FLAGS, LAST_K, NEW_KEY, TOKENS, Header, Kind
from hw.spectrum.machine import Spectrum
from hw.spectrum.snapshots import Snapshot, read_scr, read_sna, read_z80
from hw.spectrum.tap import read_tap
from hw.spectrum.tape import Data, Pause, Stop, Tape

Program = Tape | Snapshot

_READERS = {
    ".tap": read_tap,
    ".tzx": tzx.read_tzx,
    ".sna": read_sna,
    ".z80": read_z80,
    ".scr": read_scr,
}
EXTENSIONS = tuple(_READERS)

_LONGEST_BOOT, _LONGEST_KEY, _SETTLING = 250, 25, 10  # frames


def read(name: str, data: bytes) -> Program:
    """A signature counts for more than an extension."""
    extension = ".tzx" if data.startswith(tzx.SIGNATURE) else PurePath(name).suffix.lower()
    if not data:
        raise MachineError("the file is empty")
    if extension not in _READERS:
        raise MachineError(f"a Spectrum's files end in {', '.join(EXTENSIONS)}")
    if extension == ".tap" and data.startswith(b"C64-TAPE-RAW"):
        raise MachineError("this is a recording of a C64 tape, and not a Spectrum's")
    program: Program = _READERS[extension](data)  # type: ignore[assignment]
    if isinstance(program, tuple) and all(isinstance(it, Pause | Stop) for it in program):
        raise MachineError("the tape is empty")
    return program


def run(program: Program, roms: Mapping[str, bytes], *, real_time: bool = False) -> Spectrum:
    """Start the program as its owner would have. A tape loads at once, unless in `real_time`."""
    machine = Spectrum(roms)
    if isinstance(program, Snapshot):
        machine.resume(program)
    elif roms:
        boot(machine)
        machine.deck.insert(program)
        machine.deck.is_instant = not real_time
        _command(machine, _command_for(program))
    else:
        machine.start(_our_game(program))
    return machine


def boot(machine: Spectrum) -> None:
    """Run until BASIC takes keys, or until it is plain that this ROM never will."""
    for _ in range(_LONGEST_BOOT):
        machine.run_frame()
        if machine.cpu.iff1 and machine.cpu.interrupt_mode == 1:
            break
    for _ in range(_SETTLING):
        machine.run_frame()


def _blocks(tape: Tape) -> list[bytes]:
    return [block.data for block in tape if isinstance(block, Data)]


def _command_for(tape: Tape) -> bytes:
    kinds = {header.kind for header in map(Header.of, _blocks(tape)) if header}
    code = [TOKENS["CODE"]] if Kind.CODE in kinds and Kind.PROGRAM not in kinds else []
    return bytes([TOKENS["LOAD"], *b'""', *code, *b"\r"])


def _command(machine: Spectrum, codes: bytes) -> None:
    """ROMs differ in how a keyword is typed, but all take its token as if it were a key."""
    memory = machine.cpu.memory
    for code in codes:
        for _ in range(_LONGEST_KEY):
            if not memory[FLAGS] & NEW_KEY:
                break
            machine.run_frame()
        memory[LAST_K] = code
        memory[FLAGS] |= NEW_KEY


def _our_game(tape: Tape) -> MemoryImage:
    """The last of our programs on the tape, which can do without BASIC."""
    for before, block in reversed(list(pairwise(_blocks(tape)))):
        header = Header.of(before)
        if header and header.kind == Kind.CODE and cribbage.is_ours(block[1:]):
            return MemoryImage(header.start, block[1:-1], header.start)
    raise MissingRomError("this tape needs the Spectrum's ROM")
