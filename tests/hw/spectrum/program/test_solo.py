"""The game that stands alone is held against `core`: the same deals, moves and scores."""

import re

import pytest

from core import Game
from core.catalogue import preset
from hw.keyboard import Key
from hw.spectrum import cribbage
from hw.spectrum.cpu import ROM_SIZE
from hw.spectrum.machine import Spectrum
from tests.hw.spectrum.program.console import Console
from tests.hw.spectrum.program.follower import YOU, play_solo


def agrees_with_core(number):
    console = Console()
    follower = play_solo(console, number)
    assert [line for line in console.said if ", making " in line] == follower.plays
    assert f"That was deal {number}." in console.text


@pytest.mark.parametrize("number", [0, 32767])
def test_a_whole_game_agrees_with_core(number):
    agrees_with_core(number)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 32767, 164))
def test_200_games_agree_with_core(number):
    agrees_with_core(number)


def first_hand(number):
    return sorted(Game.start(preset("cribbage", "standard"), number).view(YOU).hand)


def test_a_deal_number_can_be_corrected_and_cannot_be_too_high():
    console = Console().wait().type("d", *"32768")
    assert console.numbers("Deal number") == (3276,)
    console.type(Key.DELETE, Key.DELETE, "1", "\n")
    assert list(console.hand.values()) == first_hand(321)


def test_no_number_goes_back_to_the_title():
    assert "Press any key to play" in Console().wait().type("d", "\n").text


def test_a_random_deal_depends_on_when_the_key_is_pressed():
    hands = {tuple(Console().wait().run(delay).type(" ").hand.values()) for delay in (60, 61, 62)}
    assert len(hands) == 3


def test_it_assumes_nothing_of_the_memory_that_it_finds():
    machine = Spectrum()
    cribbage.start(machine, cribbage.SOLO)
    end = cribbage.ORIGINS[cribbage.SOLO] + len(cribbage.content(cribbage.SOLO))
    machine.cpu.memory[end:] = b"\xa5" * (0x10000 - end)
    machine.cpu.memory[ROM_SIZE:0x5B00] = b"\x5a" * (0x5B00 - ROM_SIZE)
    keys = "d", "9", "\n", "1", "2", "y", " "
    assert Console(machine).wait().type(*keys).display == Console().wait().type(*keys).display


def test_with_no_rom_exit_starts_the_game_again():
    console = Console().wait().type(" ", Key.STOP)
    assert "play on" in console.text
    for _ in range(2):
        assert re.search("Press any key to play +\n", console.type("x").text)


def test_the_computer_moves_within_two_seconds():
    console, waits = Console().wait().type("d", "3", "\n", "1", "2", "y", " "), []
    while "THE SHOW" not in console.text:
        console.machine.keyboard.tap(min(console.hand, key=console.hand.get))
        began, heard = console.machine.frames, len(console.said)
        while console.run(1).rows and not any(it.startswith("I") for it in console.said[heard:]):
            if "THE SHOW" in console.text:
                break
        else:
            waits.append(console.machine.frames - began)
        console.wait()
    assert waits
    assert max(waits) < 2 * Spectrum.frame_rate
