import random
from collections import Counter
from itertools import combinations

import pytest

from core import IllegalMoveError, InputError, Suit, parse_card, parse_cards
from core.cards import DECK, spell
from core.cribbage.scoring import count_hand, count_play, hand_points, points

HAND_SCORES = """1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224
    388740 51680 317340 19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"""
CRIB_SCORES = """1022208 99792 2839800 508908 2868960 703496 1787176 755320 1118336 358368
    378240 43880 310956 16548 88132 9072 57288 11196 2264 0 7828 2472 444 356 3680 0 0 0 76 4"""


def spoken(items):
    return [f"{item.kind.value} {spell(item.cards)}: {item.points}" for item in items]


@pytest.mark.parametrize(
    ("cards", "starter", "in_hand", "in_crib"),
    [
        ("4C 4D 5H 5S", "6C", 24, 24),
        ("5C 5D 5H JS", "5S", 29, 29),
        ("2H 4H 6H 8H", "QS", 4, 0),
        ("2H 4H 6H 8H", "QH", 5, 5),
        ("2H 4H 6H 8S", "QH", 0, 0),  # the starter does not complete a flush of four
        ("2C 4D 6H 8S", "JH", 0, 0),  # a starter is nobody's nobs
        ("QC KD AH 2S", "6H", 0, 0),  # a run does not turn the corner
    ],
)
def test_a_show_scores_what_the_rules_say(cards, starter, in_hand, in_crib):
    hand, starter = parse_cards(cards), parse_card(starter)
    assert points(count_hand(hand, starter)) == in_hand
    assert points(count_hand(hand, starter, crib=True)) == in_crib


@pytest.mark.parametrize(("starter", "flush"), [("QS", 3), ("QH", 4)])
def test_a_five_card_flush_is_three_or_four_with_the_starter(starter, flush):
    assert points(count_hand(parse_cards("2H 4H 8H"), parse_card(starter))) == flush


def test_a_count_is_itemised_in_the_order_in_which_it_is_spoken():
    assert spoken(count_hand(parse_cards("JH 5H TH 9H"), parse_card("2H"))) == [
        "fifteen 5H TH: 2",
        "fifteen 5H JH: 2",
        "run 9H TH JH: 3",
        "flush 2H 5H 9H TH JH: 5",
        "nobs JH: 1",
    ]


def test_a_show_with_the_wrong_cards_is_refused():
    with pytest.raises(InputError, match="3 or 4 cards, not 2"):
        count_hand(parse_cards("2H 4H"), parse_card("QS"))
    with pytest.raises(InputError, match="repeated card 2H"):
        count_hand(parse_cards("2H 4H 6H 8H"), parse_card("2H"))


def test_the_quick_total_is_the_sum_of_the_items():
    chance = random.Random(5)
    for _ in range(3000):
        starter, *hand = chance.sample(DECK, chance.choice([4, 5]))
        for crib in (False, True):
            itemised = count_hand(hand, starter, crib=crib)
            assert hand_points(hand, starter, crib=crib) == points(itemised)


def shows_up_to_suit():
    """One of each group of shows that differ only by renaming suits, and the size of the group."""
    kinds = Counter()
    examples = {}
    for hand in combinations(DECK, 4):
        ranks = [tuple(card.rank for card in hand if card.suit is suit) for suit in Suit]
        kinds[kind := tuple(sorted(ranks))] += 1
        examples[kind] = hand
    for kind, hand in examples.items():
        yield from ((hand, starter, kinds[kind]) for starter in DECK if starter not in hand)


@pytest.mark.slow
def test_every_score_occurs_as_often_as_it_should_among_all_12_994_800_shows():
    hands, cribs = [0] * 30, [0] * 30
    for hand, starter, weight in shows_up_to_suit():
        hands[hand_points(hand, starter)] += weight
        cribs[hand_points(hand, starter, crib=True)] += weight
    assert hands == [int(count) for count in HAND_SCORES.split()]
    assert cribs == [int(count) for count in CRIB_SCORES.split()]


@pytest.mark.parametrize(
    ("cards", "pegged"),
    [
        ("4S 6D 5H", [0, 0, 5]),
        ("3C 5D 4H 2S 6C", [0, 0, 3, 4, 5]),
        ("4C 5D 5H 6S", [0, 0, 2, 0]),  # the pair breaks the run
        ("KS QH 5D 6C", [0, 0, 0, 2]),
        ("2C 2D 2H 2S", [0, 2, 6, 12]),
        ("2C 3D 2H", [0, 0, 0]),
        ("KC QD AH", [0, 0, 0]),
        ("TC JD", [0, 0]),
        ("AC 7D 2H 6S 3C 5D 4H", [0, 0, 0, 0, 0, 0, 7]),
    ],
)
def test_each_card_of_the_play_pegs_what_the_rules_say(cards, pegged):
    pile = parse_cards(cards)
    assert [points(count_play(pile[: size + 1])) for size in range(len(pile))] == pegged


def test_a_fifteen_and_a_run_are_both_announced():
    assert spoken(count_play(parse_cards("4S 6D 5H"))) == ["fifteen 4S 6D 5H: 2", "run 4S 6D 5H: 3"]


def test_the_count_cannot_pass_31():
    with pytest.raises(IllegalMoveError, match="count to 32, past 31"):
        count_play(parse_cards("KS QH JD 2C"))
