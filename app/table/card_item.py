"""One card in the scene: how it is painted, and how it glides and turns over."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from app.look import Look
from app.table import colours
from app.table.art import BOUNDS, CARD, RADIUS, card_image, pixel_width
from app.table.layout import Mark, Placed, Spot
from core import Card

_IN_FLIGHT = 100  # added to the height of a card that is crossing the table
_BADGE = CARD.topLeft() + QPointF(33, 168)  # under the index, where an overlapped card still shows
_SHAPES = (
    None,  # a disc
    QPolygonF([QPointF(0, -19), QPointF(20, 15), QPointF(-20, 15)]),
    QPolygonF(QRectF(-15, -15, 30, 30)),
)


@dataclass(frozen=True)
class _Glide:
    origin: Spot
    face: Card | None
    start: int
    duration: int
    is_flight: bool


class CardItem(QGraphicsRectItem):
    def __init__(self, placed: Placed) -> None:
        super().__init__(BOUNDS)
        self.placed = placed
        self.spot = placed.spot
        self.look = Look()
        self.is_resizing = False  # then the old image is stretched, which is quicker than a new one
        self._face = placed.face
        self._height = 0
        self._glide: _Glide | None = None
        self._drawn: tuple[Card | None, Look, int] | None = None
        self._image = QImage()

    def move(self, placed: Placed, height: int, start: int = 0, duration: int = 0) -> None:
        """Go to a new place, by `start + duration` on the scene's clock."""
        was, self.placed, self._height = self.placed, placed, height
        if not duration:
            self._glide = None
        elif (placed.spot, placed.face) != (was.spot, was.face):
            is_flight = placed.zone is not was.zone or bool(self._glide and self._glide.is_flight)
            self._glide = _Glide(self.spot, self._face, start, duration, is_flight)
        if self._glide is None:
            self._show(placed.spot, placed.face)
        if (placed.marks, placed.meld) != (was.marks, was.meld):
            self.update()

    @property
    def is_moving(self) -> bool:
        return self._glide is not None

    def step(self, now: int) -> None:
        if (glide := self._glide) is None or now < glide.start:
            return
        time = (now - glide.start) / glide.duration
        if time >= 1:
            self._glide = None
            self._show(self.placed.spot, self.placed.face)
            return
        spot = _between(glide.origin, self.placed.spot, 1 - (1 - time) ** 3)
        edge_on = abs(1 - 2 * time) if glide.face != self.placed.face else 1
        self._show(spot, glide.face if time < 0.5 else self.placed.face, max(edge_on, 0.02))

    def _show(self, spot: Spot, face: Card | None, breadth: float = 1) -> None:
        if face != self._face:
            self.update()
        self.spot, self._face = spot, face
        scale = spot.width / CARD.width()
        place = QTransform().translate(spot.x, spot.y).rotate(spot.angle)
        self.setTransform(place.scale(scale * breadth, scale))
        self.setZValue(self._height + (_IN_FLIGHT if self._glide and self._glide.is_flight else 0))
        self.setVisible(self.is_moving or Mark.BURIED not in self.placed.marks)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        width = pixel_width(self.placed.spot.width, painter.device().devicePixelRatioF())
        wanted = self._face, self.look, width
        stale = self._drawn is None or self._drawn[:2] != wanted[:2]
        if stale or (self._drawn != wanted and not (self.is_resizing or self.is_moving)):
            self._image, self._drawn = card_image(self._face, width, self.look), wanted
        painter.drawImage(BOUNDS, self._image)
        if self._face == self.placed.face:
            _paint_marks(painter, self.placed)


def _between(origin: Spot, goal: Spot, share: float) -> Spot:
    def mix(a: float, b: float) -> float:
        return a + (b - a) * share

    return Spot(
        mix(origin.x, goal.x),
        mix(origin.y, goal.y),
        mix(origin.width, goal.width),
        mix(origin.angle, goal.angle),
    )


def _paint_marks(painter: QPainter, placed: Placed) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    if placed.meld is not None:
        _paint_meld(painter, placed.meld)
    if Mark.NEW in placed.marks:
        _paint_spark(painter)
    if Mark.DIM in placed.marks:
        painter.setBrush(QColor(8, 30, 22, 84))
        painter.drawRoundedRect(CARD, RADIUS, RADIUS)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if Mark.FOCUS in placed.marks:
        _paint_rim(painter, colours.INK, 6, 17)
        _paint_rim(painter, colours.FOCUS, 6, 10)
    if placed.marks & (Mark.LIT | Mark.CHOSEN):
        _paint_rim(painter, colours.GOLD, 0 if Mark.FOCUS in placed.marks else 3, 10)


def _paint_rim(painter: QPainter, colour: QColor, out: float, width: float) -> None:
    painter.setPen(QPen(colour, width))
    painter.drawRoundedRect(CARD.adjusted(-out, -out, out, out), RADIUS + out, RADIUS + out)


def _paint_meld(painter: QPainter, meld: int) -> None:
    wash, badge = colours.MELDS[meld]
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.setBrush(wash)
    painter.drawRoundedRect(CARD, RADIUS, RADIUS)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.setBrush(badge)
    if shape := _SHAPES[meld]:
        painter.drawPolygon(shape.translated(_BADGE))
    else:
        painter.drawEllipse(_BADGE, 17, 17)


def _paint_spark(painter: QPainter) -> None:
    centre = _BADGE + QPointF(0, 58)
    painter.setBrush(colours.INK)
    painter.drawEllipse(centre, 22, 22)
    points = [(0, -18), (5, -5), (18, 0), (5, 5), (0, 18), (-5, 5), (-18, 0), (-5, -5)]
    painter.setBrush(colours.GOLD)
    painter.drawPolygon(QPolygonF([centre + QPointF(x, y) for x, y in points]))
