/* Numbered deals for the solo back ends: the same cards as core/deals.py gives. */
#ifndef DEALS_H
#define DEALS_H

#include "cards.h"
#include "messages.h"

#define LAST_DEAL 32767u

extern uint8_t deck[DECK_SIZE]; /* the top card first */

/* The generator. It is seeded by two numbers, and rolls a fair number below `sides`. */
void dice(uint16_t first, uint16_t second);
uint8_t roll(uint8_t sides);

/* Fills `deck` for a hand, counting from 1. */
void shuffle(uint16_t number, uint16_t hand);

/* The side that deals first when that is left to chance. It uses `deck`. */
uint8_t cut_for_deal(uint16_t number);

/* Where in the deck a side's first card is. The others follow at every second place. */
#define FIRST_CARD(side, first_dealer) ((side) == (first_dealer) ? 1 : 0)

#endif
