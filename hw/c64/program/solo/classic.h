/* A game of gin under the classic rules. Moves are taken on trust: the table offers no others. */
#ifndef CLASSIC_H
#define CLASSIC_H

#include "spread.h"

/* The game, in the form in which it is told. */
extern struct Classic {
    Acted acted;
    Spread spreads[2];
    Settled settled;
    Sheet sheet;
    Table table;
} now;

void start_classic(uint16_t sequence, uint8_t first_dealer);
void deal(void);
void make_move(const Play *play); /* the player's */
void make_ginnys_move(void);

#endif
