"""How a layout gives way to the pointer: a card lifts, and the hand parts under a drag."""

from collections.abc import Hashable
from dataclasses import replace

from app.table.layout import Layout, Mark, Placed, Spot, Zone
from core.cards import Cards

_LIFT = 0.12  # card widths
_PARTING = 0.14


def lifted(layout: Layout, key: Hashable, mark: Mark = Mark.NONE) -> Layout:
    """A card of the hand stands up from the rest, once."""

    def lift(card: Placed) -> Placed:
        if card.key != key or card.zone not in (Zone.HAND, Zone.OPPONENT) or not card.face:
            return card
        is_up = card.marks & (Mark.CHOSEN | Mark.LIT | Mark.FOCUS) or card.zone is Zone.OPPONENT
        rise = 0 if is_up else -_LIFT
        return replace(card, spot=card.spot.shifted(down=rise), marks=card.marks | mark)

    return replace(layout, cards=tuple(map(lift, layout.cards)))


def place_in_hand(layout: Layout, card: Placed, x: float) -> int:
    """Where in the hand a card belongs, if it is let go at `x`."""
    spots = [it.spot for it in layout.zone(Zone.HAND)]
    if card.zone is Zone.HAND:
        return min(range(len(spots)), key=lambda index: abs(spots[index].x - x))
    return sum(spot.x < x for spot in spots)


def carried(layout: Layout, card: Placed, spot: Spot) -> Layout:
    """A card in the air at `spot`. Over the hand, the others make room for it."""
    pile = layout.pile_under(spot)
    room = _make_room(layout, card, spot.x) if pile and pile.zone is Zone.HAND else {}
    others = (replace(it, spot=room.get(it.key, it.spot)) for it in layout.cards)
    return replace(
        layout, cards=(*(it for it in others if it.key != card.key), replace(card, spot=spot))
    )


def _make_room(layout: Layout, card: Placed, x: float) -> dict[Hashable, Spot]:
    hand, place = layout.zone(Zone.HAND), place_in_hand(layout, card, x)
    others = [it for it in hand if it.key != card.key]
    spots = [
        it.spot for index, it in enumerate(hand) if card.zone is not Zone.HAND or index != place
    ]
    return {
        it.key: spot.shifted(-_PARTING if index < place else _PARTING)
        for index, (it, spot) in enumerate(zip(others, spots, strict=True))
    }


def pointed_out(layout: Layout, cards: Cards, mark: Mark) -> Layout:
    for card in cards:
        layout = lifted(layout, card, mark)
    return layout
