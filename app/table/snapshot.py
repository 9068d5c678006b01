"""What lies on the cloth, as one picture that is quick to scale while the window is dragged."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsScene


class Snapshot:
    def __init__(self, scene: QGraphicsScene, size: QSize, device_ratio: float) -> None:
        self._size = size
        self._image = QImage(size * device_ratio, QImage.Format.Format_ARGB32_Premultiplied)
        self._image.setDevicePixelRatio(device_ratio)
        self._image.fill(Qt.GlobalColor.transparent)
        area = QRectF(0, 0, size.width(), size.height())
        with QPainter(self._image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scene.render(painter, area, area)

    def fitting(self, room: QSize) -> QTransform:
        """To the middle of `room`, as large as it will go with no change of shape."""
        size = self._size
        scale = min(room.width() / size.width(), room.height() / size.height())
        slack = room - size * scale
        return QTransform.fromTranslate(slack.width() // 2, slack.height() // 2).scale(scale, scale)

    def paint(self, painter: QPainter, room: QSize) -> None:
        painter.setTransform(self.fitting(room))
        painter.drawImage(0, 0, self._image)
