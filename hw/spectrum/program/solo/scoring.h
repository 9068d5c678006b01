/* What cards score. The results are those of core/cribbage/scoring.py. */
#ifndef SCORING_H
#define SCORING_H

#include "cards.h"
#include "messages.h"

#define DEALT 6
#define KEPT 4
#define COUNT_LIMIT 31

/* What the last count found, in the order of the show. */
extern Item items[];
extern uint8_t item_count;

/* Each returns the total. `cards` are the four kept, and then the starter or NO_CARD. */
uint8_t count_hand(const uint8_t *cards, uint8_t is_crib);
uint8_t count_play(const uint8_t *pile, uint8_t size, uint8_t count);

#endif
