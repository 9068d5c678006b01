"""The exported game, under ROMs and a disk tool that others wrote."""

import subprocess
import sys
from pathlib import Path

import pytest
from d64 import DiskImage

from hw.c64 import opening
from hw.c64.export import FORMATS, write_d64
from tests.hw.c64.program.console import Console

FREE_ROMS = Path("/usr/share/open-roms/C64")
TOP_OF_BASIC = 0xA000


def exported(extension, roms):
    return Console(opening.run(opening.read(f"gin{extension}", FORMATS[extension]()), 0, roms))


@pytest.mark.parametrize("size", [1, 254, 255, len(FORMATS[".prg"]()), 664 * 254])
def test_an_outside_tool_reads_the_disk_and_finds_no_fault(tmp_path, size):
    content = (FORMATS[".prg"]() * 5)[:size]
    (path := tmp_path / "gin.d64").write_bytes(write_d64("DISK", "GIN RUMMY", content))
    with DiskImage(path) as disk, disk.path(b"GIN RUMMY").open() as file:
        assert file.read() == content
        assert f"{664 - -(-size // 254)} BLOCKS FREE." in disk.directory()
    check = subprocess.run(
        [sys.executable, "-m", "d64.scripts.d64_fsck", path], capture_output=True
    )
    assert (check.returncode, check.stdout) == (0, b"")


def test_the_program_fits_where_basic_loads_it():
    prg = FORMATS[".prg"]()
    assert prg[:2] == b"\x01\x08"
    assert 0x0801 + len(prg) < TOP_OF_BASIC


@pytest.mark.parametrize("extension", [pytest.param(".prg", marks=pytest.mark.slow), ".d64"])
def test_it_loads_and_runs_under_open_roms_and_exits_to_basic(extension):
    roms = {name: (FREE_ROMS / name).read_bytes() for name in ("basic", "kernal", "chargen")}
    console = exported(extension, roms).wait()
    assert "Sequence 7" in console.type(*"2nn7\n").text
    console.shift_return().machine.keyboard.tap("3")
    opening.boot(console.machine)
    console.machine.characters = None
    console.machine.keyboard.type('print "back"\n')
    for _ in range(100):
        console.frame()
    assert "BACK" in [row.strip() for row in console.rows]


@pytest.mark.slow
def test_it_needs_neither_clean_memory_nor_the_link():
    console, clean = Console(), Console()
    end = 0x0801 + len(FORMATS[".prg"]()) - 2
    for start, stop in ((0x0002, 0x0801), (end, 0x10000)):
        console.machine.memory.load(start, b"\xa5" * (stop - start))
    console.machine.vic.colour_ram[:] = [5] * len(console.machine.vic.colour_ram)
    for it in (console, clean):
        it.wait().type(*"2nn7\nd")
    assert (console.machine.pixels() == clean.machine.pixels()).all()
    assert console.machine.port.receive() == b""


@pytest.mark.slow
def test_with_no_rom_exit_starts_it_again():
    console = exported(".prg", {}).wait()
    assert (
        "There is no game before"
        in console.type(*"2nn7\n").shift_return().type(*"3").type(*"2nn\n").prose
    )
