import pytest

from core import Card, Suit, UnreadableError, parse_card, parse_cards
from core.cards import DECK, total


def test_every_card_reads_back_from_its_name_and_its_label():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert parse_card(str(card)) == parse_card(card.label) == card


@pytest.mark.parametrize("text", ["TD", "td", "10d", "10♦", "T♢", "10♦\ufe0f", " Td ", "１０Ｄ"])
def test_a_card_may_be_typed_in_many_ways(text):
    assert parse_card(text) == Card(10, Suit.DIAMONDS)


@pytest.mark.parametrize("text", ["AS 2S 3S", "as,2s,3s", " AS, 2S,\t3S,\n"])
def test_cards_are_separated_by_spaces_or_commas(text):
    assert parse_cards(text) == DECK[39:42]


@pytest.mark.parametrize("text", ["", "1S", "11S", "AX", "SA", "A", "ASS", "100S"])
def test_an_unknown_card_is_named(text):
    with pytest.raises(UnreadableError, match=f"unknown card '{text}'"):
        parse_card(text)


def test_a_repeated_card_is_named_however_it_is_spelled():
    with pytest.raises(UnreadableError, match="repeated card TD"):
        parse_cards("TD 2C 10♦")


def test_a_message_quotes_long_input_briefly_and_on_one_line():
    with pytest.raises(UnreadableError) as refusal:
        parse_card("x\n" * 10_000)
    assert len(str(refusal.value)) < 200
    assert "\n" not in str(refusal.value)


def test_an_ace_counts_one_and_a_court_card_ten():
    assert [card.value for card in DECK[:13]] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    assert total(DECK) == 340
