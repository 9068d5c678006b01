/* A card is four times its rank, plus its suit. So cards sort by rank, and then by suit. */
#ifndef CARDS_H
#define CARDS_H

#include <stdint.h>

#define NO_CARD 0
#define DECK_SIZE 52

#define ACE 1
#define JACK 11
#define QUEEN 12
#define KING 13

#define CLUBS 0
#define DIAMONDS 1
#define HEARTS 2
#define SPADES 3

#define CARD(rank, suit) ((uint8_t)((rank) << 2 | (suit)))
#define NEXT_IN_RUN 4 /* from a card to the next of its suit */
#define RANK(card) ((uint8_t)((card) >> 2))
#define SUIT(card) ((uint8_t)((card) & 3))
#define VALUE(card) ((card) >= CARD(10, 0) ? 10 : RANK(card))
#define IS_RED(card) (SUIT(card) == DIAMONDS || SUIT(card) == HEARTS)

#endif
