/* What the player is in the middle of at the table. */
#ifndef TURN_H
#define TURN_H

#include <stdint.h>

enum {
    WAITING,          /* for Ginny, or for the answer to a move */
    CHOOSING,         /* the cursor is in the rack */
    CONFIRMING_KNOCK, /* `leaving` is face down */
    CONFIRMING_COUNT,
    AIMING, /* `held` is over `aim`, one of Ginny's melds */
    STUDYING
};

extern uint8_t mode, cursor, aim;
extern uint8_t held;    /* the card in the air, which is not in the rack */
extern uint8_t leaving; /* the discard of a knock */

/* prompts.c */
void draw_cursor(void);            /* and the rack, and the count */
void prompt(void);                 /* says what to do, and offers the keys and hot spots */
void complain(const char *reason); /* until the next key; more can be printed after */
extern uint8_t is_complaining;

/* What Ginny has done since the player last moved. */
extern uint8_t she_passed, she_took;

/* turn.c */
void obey(uint8_t key);

/* Codes of hot spots */
#define PLACE_SPOT FIRST_SPOT
#define MELD_SPOT (FIRST_SPOT + 16)

#endif
