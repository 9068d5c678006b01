/* What the beeper has to say. */
#ifndef SOUND_H
#define SOUND_H

#include <stdint.h>

void sound_tick(void);
void sound_card(void);
void sound_wrong(void);

/* These are left out when the player is in a hurry. */
void sound_score(uint8_t side);
void sound_go(void);
void sound_title(void);
void sound_win(void);
void sound_loss(void);

#endif
