"""Small C64 files of each kind. The disks are written by an outside tool."""

import struct
from pathlib import Path
from tempfile import TemporaryDirectory

from d64 import DiskImage

from tests.hw.c64.bench import assemble

DIRECTORY = (17 * 21 + 1) * 256  # where its first sector lies in a disk image


def printing(words):
    """10 PRINT "WORDS" """
    line = b'\x0a\0\x99"%b"\0' % words.encode()
    return b"\1\x08" + struct.pack("<H", 0x0803 + len(line)) + line + b"\0\0"


def calling(source):
    """10 SYS2061, and machine code."""
    return b"\1\x08\x0b\x08\x0a\0\x9e2061\0\0\0" + assemble(source, 2061)[0]


def p00(name, program):
    return b"C64File\0" + name.ljust(18, b"\0") + program


def t64(programs, *, end=None, used=None):
    counts = struct.pack("<HHH2x", 0x101, 30, len(programs) if used is None else used)
    header = b"C64 tape image file".ljust(32, b"\0") + counts + b"TAPE".ljust(24)
    entries = body = b""
    for name, program in programs.items():
        start = int.from_bytes(program[:2], "little")
        places = start, start + len(program) - 2 if end is None else end, 1024 + len(body)
        entries += struct.pack("<BBHH2xI4x16s", 1, 0x82, *places, name.ljust(16))
        body += program[2:]
    return (header + entries).ljust(1024, b"\0") + body


def d64(programs):
    with TemporaryDirectory() as folder:
        DiskImage.create("d64", path := Path(folder, "disk.d64"), b"MY DISK", b"01")
        with DiskImage(path, mode="w") as disk:
            for name, content in programs.items():
                kind = "seq" if name.startswith(b"NOTES") else "prg"
                with disk.path(name).open("w", ftype=kind) as file:
                    file.write(content)
        return path.read_bytes()
