import numpy as np
import pytest
from PIL import Image

from hw.spectrum import art, opening
from hw.spectrum.video import PALETTE
from hw.toolchain import BuildError
from tests.hw.spectrum.bench import run


def test_the_loading_picture_is_on_the_screen_as_it_was_painted():
    shown = run(opening.run(opening.read("a.scr", art.loading_screen()), {})).pixels()
    with Image.open(art.FOLDER / "loading.png") as painted:
        assert (np.array(PALETTE)[shown[24:216, 32:288]] == np.array(painted.convert("RGB"))).all()


@pytest.mark.parametrize(("colour", "line"), [(0, 0xFF), (10, 0xFF), (14, 0), (15, 0)])
def test_a_cell_of_one_dark_colour_is_all_ink(colour, line):
    assert set(art.Cells.of("", np.full((8, 8), colour, np.uint8)).shapes.flat) == {line}


@pytest.mark.parametrize("colours", [(0, 10, 15), (2, 15)])
def test_colours_that_the_ula_cannot_show_in_one_cell_are_refused(colours):
    with pytest.raises(BuildError, match="cup: the colours clash in row 0, column 0"):
        art.Cells.of("cup", np.resize(np.array(colours, np.uint8), (8, 8)))
