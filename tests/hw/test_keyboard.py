from itertools import groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from hw.c64.keys import LAYOUT
from hw.keyboard import Key, Keyboard


def seen(keyboard, frames, every=1):
    """The keys that a program finds down, if it looks in one frame of so many."""
    looks = []
    for frame in range(frames):
        keyboard.next_frame()
        if frame % every == 0:
            looks.append(
                {
                    (row, bit)
                    for row in range(8)
                    for bit in range(8)
                    if keyboard.read(1 << row) >> bit & 1
                }
            )
    return looks


def chords(looks):
    return [down for down, _ in groupby(looks) if down]


def down(*meanings):
    return {switch for meaning in meanings for switch in LAYOUT[meaning]}


def test_a_press_is_in_the_matrix_for_the_very_next_frame_and_lasts_two():
    keyboard = Keyboard(LAYOUT)
    keyboard.tap("a")
    assert seen(keyboard, 3) == [down("a"), down("a"), set()]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.text('ab"2\n', max_size=6), st.integers(1, 9), st.booleans())
def test_no_key_is_lost_however_seldom_the_program_looks(text, every, rollover):
    keyboard = Keyboard(LAYOUT)
    keyboard.rollover = rollover and every < 8
    keyboard.type(text)
    assert chords(seen(keyboard, 5 * every * len(text), every)) == [down(it) for it in text]


def test_a_fast_typist_has_one_key_down_at_a_time():
    keyboard = Keyboard(LAYOUT)
    for change, meaning in zip(
        (keyboard.press,) * 2 + (keyboard.release,) * 2, "abab", strict=True
    ):
        change(meaning)
    assert chords(seen(keyboard, 20)) == [down("a"), down("b")]


def test_with_rollover_keys_stay_down_together_unless_their_shifts_differ():
    keyboard = Keyboard(LAYOUT)
    keyboard.rollover = True
    keyboard.press("q")
    keyboard.press("p")
    assert seen(keyboard, 9)[-1] == down("q", "p")
    keyboard.press("!")
    assert seen(keyboard, 9)[-1] == down("!")


def test_a_shift_key_outlasts_the_key_that_it_shifts():
    keyboard = Keyboard(LAYOUT)
    keyboard.press(Key.SHIFT)
    keyboard.press(Key.RETURN)
    keyboard.release(Key.SHIFT)
    keyboard.release(Key.RETURN)
    assert seen(keyboard, 3) == [down(Key.SHIFT, Key.RETURN)] * 2 + [set()]


def test_release_all_leaves_no_key_down_and_loses_none():
    keyboard = Keyboard(LAYOUT)
    keyboard.press("a")
    keyboard.press("b")
    keyboard.release_all()
    looks = seen(keyboard, 20)
    assert (chords(looks), looks[-1]) == ([down("a"), down("b")], set())


def test_a_program_that_never_looks_does_not_hold_keys_up_for_ever():
    keyboard = Keyboard(LAYOUT)
    keyboard.type("aa")
    for _ in range(500):
        keyboard.next_frame()
    assert keyboard.is_idle


def test_a_key_that_an_action_game_ignores_holds_up_the_next_only_briefly():
    keyboard = Keyboard(LAYOUT)
    keyboard.rollover = True
    keyboard.tap("a")
    keyboard.press(" ")
    for _ in range(17):
        keyboard.next_frame()
    assert keyboard.read(0x80) == 0x10
