import numpy as np
import pytest

from app.table import synth
from app.table.sounds import sounds_of
from core import Seat, choose_move
from tests.app.player import numbered, wait_until


def test_every_sound_that_a_game_asks_for_is_quiet_and_ends_without_a_click():
    names = {"refusal"}
    for game in (numbered("gin"), numbered("cribbage")):
        while not game.result:
            game = (
                game.deal()
                if game.turn is None
                else game.play(choose_move("vintage", game.view(game.turn)))
            )
            names |= {name for seat in Seat for name in sounds_of(game.news(seat), game.view(seat))}
    assert len(names) == 8
    for name in names:
        clip = synth.clip(name)
        assert 1000 < np.abs(clip).max() < 16000, name
        assert max(abs(clip[0]), abs(clip[-1])) < 300, name


@pytest.mark.parametrize(
    ("choices", "heard"), [({"muted": False, "volume": 40}, [0.4]), ({"muted": True}, [])]
)
def test_a_move_is_heard_at_the_chosen_volume(player, choices, heard):
    player.sit_down(numbered("gin", dealer=Seat.SOUTH))
    sounds, volumes = player.window.table.sounds, []
    sounds.speaker.play = lambda clip: volumes.append(sounds.speaker.volume)
    wait_until(lambda: not sounds._starting.isActive())
    player.window.settings.change(**choices)
    player.type("s")
    sounds._maker.submit(int).result()
    assert volumes == heard
