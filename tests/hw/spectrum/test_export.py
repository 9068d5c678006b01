"""The exported tape, in our machine and in two others."""

import os
import shutil
import subprocess
import time

import numpy as np
import pytest
from PIL import ImageGrab
from skoolkit import tap2sna

from hw.spectrum import cribbage, opening
from hw.spectrum.export import FORMATS
from hw.spectrum.video import PALETTE
from tests.hw.spectrum.bench import SINCLAIR, each_rom, roms, run, run_until, text
from tests.hw.spectrum.program.console import Console
from tests.hw.spectrum.program.follower import play_solo


def needs(*tools):
    return pytest.mark.skipif(not all(map(shutil.which, tools)), reason=f"needs {', '.join(tools)}")


def opened(extension, roms, **how):
    return opening.run(opening.read(f"a{extension}", FORMATS[extension]()), roms, **how)


def exported(folder, extension):
    (path := folder / f"cribbage{extension}").write_bytes(FORMATS[extension]())
    return str(path)


@pytest.mark.parametrize("extension", [".tap", ".tzx"])
def test_our_own_tape_opens_with_no_rom(extension):
    assert "Press any key to play" in Console(opened(extension, {})).wait().text


@each_rom
def test_the_tape_gives_the_instructions_then_the_game_and_exit_returns_to_basic(rom):
    machine = run_until(opened(".tzx", roms(rom)), "any other key")
    assert "STOP THE TAPE" in text(machine)
    assert "Your ZX Printer is ready" in text(machine)
    machine.deck.stop()
    assert "THE DEAL" in Console(machine).type(" ").text
    machine.keyboard.type("m6")
    assert "START THE TAPE" in text(run(machine, 80))
    machine.deck.play()
    run_until(machine, "Press any key to play").keyboard.tap("x")
    assert text(run_until(machine, "OK, 50:5")).startswith("To play again, GO TO 40")
    machine.keyboard.type("g40\n" if rom is SINCLAIR else "go to 40\n")
    run_until(machine, "Press any key to play")


def test_the_loader_says_when_there_is_no_printer():
    machine = opened(".tap", roms())
    machine.printer.is_attached = False
    run_until(machine, "No ZX Printer is attached")


def test_the_name_of_the_last_file_does_not_spoil_the_picture():
    tape = opening.read("a.tap", FORMATS[".tap"]())
    machine = run_until(opening.run(tape[:-2], roms()), "any other key")
    machine.keyboard.tap("g")
    picture = run(opening.run(opening.read("a.scr", cribbage.content(cribbage.PICTURE)), {}))
    colours, inside = np.array(PALETTE), np.s_[24:216, 32:288]
    assert (colours[run(machine, 40).pixels()] == colours[picture.pixels()])[inside].all()


@pytest.mark.slow
@pytest.mark.parametrize("extension", [".tap", ".tzx"])
def test_skoolkit_loads_the_tape_pulse_by_pulse_and_the_game_plays(tmp_path, extension):
    snapshot, picture = tmp_path / "loaded.z80", {".tap": 5, ".tzx": 7}[extension]
    how = "-c fast-load=0 -c finish-tape=1 -c cmio=1 --start 32768"
    tap2sna.main([*how.split(), f"--press={picture}:g", exported(tmp_path, extension), str(snapshot)])
    machine = opening.run(opening.read(snapshot.name, snapshot.read_bytes()), roms())
    game = cribbage.content(cribbage.SOLO)
    assert machine.cpu.memory[0x8000 : 0x8000 + len(game)] == game
    assert play_solo(Console(machine), 11).game.result


@pytest.mark.slow
@needs("audio2tape", "tapeconv")
def test_fuses_tools_hear_the_same_blocks_in_the_wav(tmp_path):
    heard, blocks = tmp_path / "heard.tzx", tmp_path / "heard.tap"
    subprocess.run(["audio2tape", "-r", exported(tmp_path, ".wav"), heard], check=True)
    subprocess.run(["tapeconv", heard, blocks], check=True)
    assert blocks.read_bytes() == FORMATS[".tap"]()


@pytest.fixture
def display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "320x240x24"], stdout=subprocess.PIPE, text=True
    )
    with server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.mark.slow
@needs("fuse-sdl", "Xvfb", "xdotool")
def test_fuse_loads_the_tape_and_plays_a_hand_pixel_for_pixel(tmp_path, display):
    environment = {**os.environ, "DISPLAY": display, "HOME": str(tmp_path)}
    options = "--machine 48 --no-sound --no-statusbar --graphics-filter normal --no-zxprinter"
    command = ["fuse-sdl", *options.split(), "--rom-48", SINCLAIR, exported(tmp_path, ".tzx")]
    ours = Console(opened(".tzx", roms()))
    ours.machine.printer.is_attached = False

    def agree():
        guns = np.array(PALETTE)[ours.machine.pixels()] > 100
        for _ in range(300):
            time.sleep(0.1)
            theirs = np.array(ImageGrab.grab(xdisplay=display).convert("RGB")) > 100
            if (theirs == guns).all():
                return True
        return False

    with subprocess.Popen(command, env=environment) as fuse:
        try:
            run(run_until(ours.machine, "any other key"), 60)
            for key in ["g", "d", "7", "\n", "1", "2", "y", " ", *"1234"]:
                assert agree(), ours.text
                name = {"\n": "Return", " ": "space"}.get(key, key)
                press = ["xdotool", "keydown", name, "sleep", "0.2", "keyup", name]
                subprocess.run(press, env=environment, check=True)
                ours.type(key)
            assert agree()
        finally:
            fuse.kill()
