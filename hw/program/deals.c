#include "deals.h"

#define WARM_UP 16

uint8_t deck[DECK_SIZE];

static uint8_t a, b, c, d, step;

static uint8_t rotate(uint8_t byte)
{
    return byte & 0x80 ? (uint8_t)(byte << 1) | 1 : (uint8_t)(byte << 1);
}

static uint8_t next_byte(void)
{
    ++step;
    a = rotate(a + d + step);
    b = rotate(rotate(b ^ a));
    c = rotate(rotate(rotate(c + b)));
    d = rotate(d ^ c);
    return b + d;
}

void dice(uint16_t first, uint16_t second)
{
    a = first;
    b = first >> 8;
    c = second;
    d = second >> 8;
    for (step = 0; step != WARM_UP;)
        next_byte();
}

uint8_t roll(uint8_t sides)
{
    uint8_t mask = 0, byte;

    while (mask < (uint8_t)(sides - 1))
        mask = mask << 1 | 1;
    do
        byte = next_byte() & mask;
    while (byte >= sides);
    return byte;
}

void shuffle(uint16_t number, uint16_t hand)
{
    uint8_t last = 0, suit, rank, pick, card;

    for (suit = CLUBS; suit <= SPADES; ++suit)
        for (rank = ACE; rank <= KING; ++rank)
            deck[last++] = CARD(rank, suit);
    dice(number, hand);
    while (--last) {
        pick = roll(last + 1);
        card = deck[pick];
        deck[pick] = deck[last];
        deck[last] = card;
    }
}

uint8_t cut_for_deal(uint16_t number)
{
    shuffle(number, 0);
    return deck[0] < deck[1] ? SIDE_PLAYER : SIDE_COMPUTER;
}
