/* The computer's play: the `vintage` level of core/players, move for move.
 * It is given its own cards, in the order of the deal, and what lies face up. */
#ifndef VINTAGE_H
#define VINTAGE_H

#include <stdint.h>

void choose_throw(const uint8_t *hand, uint8_t *thrown);
uint8_t choose_lead(const uint8_t *hand, uint16_t seed); /* the first card of a hand */

/* `hand` may have gaps. Returns NO_CARD if none fits. */
uint8_t choose_card(const uint8_t *hand, const uint8_t *pile, uint8_t size, uint8_t count);

#endif
