"""The app's icon, in the forms that each system asks for."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import resources

SOURCE = resources.path("icon.svg")
SIZES = (16, 24, 32, 48, 64, 128, 256)
_MAC_SIZES = (32, 64, 128, 256, 512, 1024)
_MAC_SHARE = 0.86  # a Mac's icons stand in a wider margin than ours has
_PANEL = (328, 628)  # the picture beside the Windows installer's first page, at twice its size
_FELT = "#0a2f21"


def drawn(size: int) -> Image.Image:
    """Drawn at this size, since a small icon scaled from a large one is soft."""
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def save_all(folder: Path) -> None:
    """Writes icon.ico, icon.icns and panel.bmp."""
    *smaller, largest = map(drawn, SIZES)
    largest.save(folder / "icon.ico", sizes=[(size, size) for size in SIZES], append_images=smaller)
    for_mac = [_centred(round(size * _MAC_SHARE), (size, size), "#0000") for size in _MAC_SIZES]
    for_mac[-1].save(folder / "icon.icns", append_images=for_mac)
    _centred(256, _PANEL, _FELT).convert("RGB").save(folder / "panel.bmp")


def _centred(size: int, ground: tuple[int, int], colour: str) -> Image.Image:
    image = Image.new("RGBA", ground, colour)
    image.alpha_composite(drawn(size), ((ground[0] - size) // 2, (ground[1] - size) // 2))
    return image
