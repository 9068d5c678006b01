/* Hands, and laying them out on the table. */
#ifndef SPREAD_H
#define SPREAD_H

#include "cards.h"
#include "messages.h"

#define HAND_SIZE 10
#define MOST_CARDS 11
#define MOST_MELDS 3

/* In rising order, and then NO_CARD. */
typedef uint8_t Hand[MOST_CARDS + 1];

void add_card(uint8_t *hand, uint8_t card);
void remove_card(uint8_t *hand, uint8_t card);

/* The melds on which cards can be laid off from now on: none, after gin or with no `knocker`. */
void open_melds(const Spread *knocker);
uint8_t extends_open_meld(uint8_t card);

/* Fills in a spread, all but its side, from `places` cards and the group of each.
 * Those of any GROUP_ONTO go on whichever open meld takes them, or else are unmatched. */
void lay_out(const uint8_t *cards, const uint8_t *groups, uint8_t places, Spread *spread);

#endif
