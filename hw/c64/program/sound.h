/* Short effects on the SID. A new one cuts off the one before. */
#ifndef SOUND_H
#define SOUND_H

#include <stdint.h>

enum {
    SOUND_TICK,
    SOUND_SLIDE,
    SOUND_SNAP,
    SOUND_KNOCK,
    SOUND_WRONG,
    SOUND_WARNING,
    SOUND_GREETING,
    SOUND_HAND_WON,
    SOUND_HAND_LOST,
    SOUND_GAME_WON,
    SOUND_GAME_LOST
};

void start_sound(void);
void sound(uint8_t effect);
void sound_frame(void);

#endif
