"""Cards, and how they are spelled."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from core.errors import UnreadableError, quote

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)

_RANK_LETTERS = "A23456789TJQK"
_SUIT_LETTERS = "CDHS"
_SUIT_SYMBOLS = "♣♦♥♠"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Card(NamedTuple):
    """A playing card. Cards sort by rank, with the ace low, and then by suit."""

    rank: int
    suit: Suit

    @property
    def value(self) -> int:
        """What the card counts in both games: an ace 1, a court card 10, the rest their pips."""
        return min(self.rank, 10)

    @property
    def label(self) -> str:
        """The card as its corner shows it: `10♦`."""
        rank = "10" if self.rank == 10 else _RANK_LETTERS[self.rank - 1]
        return rank + _SUIT_SYMBOLS[self.suit]

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank - 1] + _SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return f"<{self}>"


Cards = tuple[Card, ...]

# Every shuffle starts from this order, so it can never change.
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)

_BY_NAME = {str(card): card for card in DECK}
# Solid and outline suit symbols, and the two selectors that phones put after them.
_TO_LETTERS = str.maketrans(_SUIT_SYMBOLS + "♧♢♡♤", _SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def parse_card(text: str) -> Card:
    """Read `TD`, `td`, `10d` or `10♦`."""
    name = unicodedata.normalize("NFKC", text).strip().upper().translate(_TO_LETTERS)
    try:
        return _BY_NAME[name.replace("10", "T")]
    except KeyError:
        raise UnreadableError(
            f"unknown card {quote(text)}: write a rank and a suit, as in AS or 10d"
        ) from None


def parse_cards(text: str) -> Cards:
    """Read cards separated by spaces or commas. None may come twice."""
    return distinct(parse_card(word) for word in re.split(r"[\s,;]+", text) if word)


def distinct(cards: Iterable[Card]) -> Cards:
    """The same cards, once it is certain that none is repeated."""
    seen: dict[Card, None] = {}
    for card in cards:
        if card in seen:
            raise UnreadableError(f"repeated card {card}: a deck has only one")
        seen[card] = None
    return tuple(seen)


def spell(cards: Iterable[Card], separator: str = " ") -> str:
    return separator.join(map(str, cards))


def without(cards: Iterable[Card], *gone: Card) -> Cards:
    return tuple(card for card in cards if card not in gone)


def total(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)
