"""The search for melds, on bit masks: sixteen bits a suit, with the ace in the lowest."""

from collections.abc import Iterable, Iterator

from core.cards import DECK, RANKS, Card, Cards

_BIT = {card: 1 << (16 * card.suit + card.rank - 1) for card in DECK}
_CARD = {bit: card for card, bit in _BIT.items()}
_SUIT = 0xFFFF
_EVERY_SUIT = 0x0001_0001_0001_0001


def _suit_values() -> list[int]:
    """What each holding in one suit counts."""
    values = [0]
    for rank in RANKS:
        values += [value + min(rank, 10) for value in values]
    return values


_SUIT_VALUE = _suit_values()


def meldings(cards: Iterable[Card]) -> Iterator[tuple[Cards, ...]]:
    """Every way to form melds from `cards`, down to forming none."""
    for melds, _ in _meldings(_mask(cards)):
        yield tuple(sorted(tuple(_CARD[bit] for bit in _bits(meld)) for meld in melds))


def deadwood(cards: Iterable[Card]) -> int:
    """The least that `cards` can count."""
    return min(_value(rest) for _, rest in _meldings(_mask(cards)))


def deadwood_after_draws(hand: Iterable[Card], draws: Iterable[Card]) -> list[int]:
    """For each draw, the least that the hand can count after it and the best discard."""
    held = _mask(hand)
    rests = [rest for _, rest in _meldings(held)]
    standing = min(map(_value, rests))
    short = min(_value(rest) - _dearest(rest) if rest else standing for rest in rests)
    return [
        _after_discard(held | _BIT[card])
        if _melds_with(held, _BIT[card])
        else min(standing, short + card.value)  # it can only replace the dearest card
        for card in draws
    ]


def melds_with(hand: Iterable[Card], card: Card) -> bool:
    """Whether `card` makes a meld with some of `hand`."""
    return _melds_with(_mask(hand), _BIT[card])


def _melds_with(held: int, bit: int) -> bool:
    below, above = held << 1, held >> 1
    in_run = bit & (below & above | below & held << 2 | above & held >> 2)
    same_rank = held & ~bit & _EVERY_SUIT << (bit.bit_length() - 1) % 16
    return bool(in_run) or same_rank.bit_count() >= 2


def _after_discard(held: int) -> int:
    return min(_value(rest) - _dearest(rest) for _, rest in _meldings(held))


def _meldings(held: int) -> list[tuple[tuple[int, ...], int]]:
    """Every choice of melds that share no card, each with the cards that it leaves."""
    found: list[tuple[tuple[int, ...], int]] = [((), held)]
    for meld in _melds(held):
        found += [((*melds, meld), rest ^ meld) for melds, rest in found if rest & meld == meld]
    return found


def _melds(held: int) -> Iterator[int]:
    for low in _bits(held & held >> 1 & held >> 2):
        run = low * 0b111
        while held & run == run:
            yield run
            run |= run << 1
    clubs, diamonds, hearts, spades = (held >> shift & _SUIT for shift in (0, 16, 32, 48))
    for rank in _bits(clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)):
        group = held & rank * _EVERY_SUIT
        yield group
        if group.bit_count() == 4:
            yield from (group ^ bit for bit in _bits(group))


def _mask(cards: Iterable[Card]) -> int:
    return sum(map(_BIT.__getitem__, cards))


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def _value(mask: int) -> int:
    return (
        _SUIT_VALUE[mask & _SUIT]
        + _SUIT_VALUE[mask >> 16 & _SUIT]
        + _SUIT_VALUE[mask >> 32 & _SUIT]
        + _SUIT_VALUE[mask >> 48]
    )


def _dearest(mask: int) -> int:
    return min(((mask | mask >> 16 | mask >> 32 | mask >> 48) & _SUIT).bit_length(), 10)
