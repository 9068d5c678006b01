/* Ginny's choices: the `vintage` level, as docs/players.md sets it down. */
#ifndef VINTAGE_H
#define VINTAGE_H

#include <stdint.h>

#define KNOCK_LIMIT 10

uint8_t wants_upcard(const uint8_t *hand, uint8_t upcard);

/* Gives the card to part with, which is NO_CARD if all eleven meld, and sets `will_knock`. */
uint8_t choose_discard(const uint8_t *hand, uint8_t barred);
extern uint8_t will_knock;

#endif
