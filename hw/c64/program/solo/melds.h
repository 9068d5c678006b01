/* The search for melds, as in core/gin/melds.py and with the same choice among equals. */
#ifndef MELDS_H
#define MELDS_H

#include "spread.h"

/* The least that a hand can count. */
uint8_t deadwood(const uint8_t *hand);

/* Fills `without` with the same, for the hand last counted less each of its cards. */
void weigh_discards(void);
extern uint8_t without[MOST_CARDS];

/* The least deadwood, and then the fewest layoffs given away. */
void best_spread(const uint8_t *hand, Spread *spread);

/* Melds and layoffs, chosen together. */
void best_defence(const uint8_t *hand, const Spread *knocker, Spread *spread);

#endif
