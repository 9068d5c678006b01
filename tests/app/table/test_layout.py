"""Every position of random games, laid out at every size."""

import random
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF

from app.look import CardSize
from app.table.cribbage.track import Track
from app.table.layout import Frame, Mark, Zone
from app.table.still import still
from core import Game, Seat, choose_move
from core.cards import DECK
from tests.core.tables import ALL_RULES

# What is left for the felt in the smallest window, at 800 by 600, wide, tall, and at 4K.
FRAMES = [
    Frame(width, height, size, font)
    for width, height, font in [
        (555, 440, 12),
        (585, 400, 24),
        (1590, 980, 13),
        (600, 1100, 13),
        (3190, 2040, 13),
    ]
    for size in CardSize
]


def positions(rules):
    game = Game.start(rules, 3)
    for _ in range(2):
        while game.turn is not None:
            yield game
            game = game.play(choose_move("vintage", game.view(game.turn)))
        yield game
        if game.result:
            return
        game = game.deal()


@pytest.fixture(params=ALL_RULES, scope="module")
def layouts(request):
    chance = random.Random(0)
    return [
        (game, frame, still(game.view(Seat.SOUTH), frame))
        for game in positions(ALL_RULES[request.param])
        for frame in chance.sample(FRAMES, 3)
    ]


def test_all_52_cards_are_somewhere_and_none_twice(layouts):
    for _, _, layout in layouts:
        assert len({card.key for card in layout.cards}) == len(layout.cards) == len(DECK)


def test_no_hidden_card_shows_its_face(layouts):
    for game, _, layout in layouts:
        faces = {card.face for card in layout.cards}
        assert not faces.intersection(game.state.stock)
        if game.turn is not None and not getattr(game.view(Seat.SOUTH), "knock", None):
            shown = [
                card for it in getattr(game.view(Seat.SOUTH), "shows", ()) for card in it.shown
            ]
            assert faces.intersection(game.state.hands[Seat.NORTH]) <= set(shown)


def test_nothing_leaves_the_table(layouts):
    for _, frame, layout in layouts:
        table = QRectF(0, 0, frame.width, frame.height)
        boxes = [card.spot.box for card in layout.cards] + [it.box for it in layout.captions]
        assert all(table.contains(box) for box in boxes), frame


def test_no_card_covers_words_or_the_board(layouts):
    for _, frame, layout in layouts:
        cards = [card for card in layout.cards if Mark.BURIED not in card.marks]
        for caption in layout.captions:
            words = caption.box.adjusted(2, 0.2 * frame.line, -2, -0.2 * frame.line)
            assert not any(card.spot.box.intersects(words) for card in cards), (caption, frame)
        if layout.board:
            assert not any(card.spot.box.intersects(layout.board.box) for card in cards)


def test_the_index_of_every_card_in_hand_shows(layouts):
    for _, frame, layout in layouts:
        hand = layout.zone(Zone.HAND)
        for left, right in pairwise(hand):
            assert right.spot.x - left.spot.x > 0.3 * left.spot.width, frame


@pytest.mark.parametrize("target", [61, 121])
def test_no_two_holes_of_the_board_are_too_close_for_pegs(target):
    track = Track(QRectF(0, 0, 100, 370), target)
    holes = [track.peg(seat, score) for seat in Seat for score in range(target)]
    holes.append(track.game_hole)
    assert all(track.box.contains(hole) for hole in holes)
    nearest = min((a - b).manhattanLength() for a, b in combinations(holes, 2))
    assert nearest > 0.3 * track.gauge
