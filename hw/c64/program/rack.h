/* The player's fifteen places, and the melds that can be read from them. */
#ifndef RACK_H
#define RACK_H

#include "cards.h"

#define RACK_COLUMNS 5
#define RACK_PLACES 15
#define NOWHERE 0xFF

extern uint8_t rack[RACK_PLACES];
extern uint8_t groups[RACK_PLACES]; /* for each place, as read_rack() last found it */

uint8_t place_of(uint8_t card); /* the last such place, so NO_CARD finds an empty one */

/* Puts a card down, and pushes any that is there towards the nearest empty place. */
void put_in_rack(uint8_t place, uint8_t card);

/* Finds the melds as if `leaving` were gone, and gives the count of the other cards. */
uint8_t read_rack(uint8_t leaving);

#endif
