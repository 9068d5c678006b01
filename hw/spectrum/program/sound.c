#include "sound.h"

#include "input.h"
#include "machine.h"

/* In hertz */
enum { G3 = 196, C4 = 262, D4 = 294, EB4 = 311, E4 = 330, G4 = 392, A4 = 440, B4 = 494 };
enum { C5 = 523, D5 = 587, E5 = 659, G5 = 784, C6 = 1047 };

static void play(const uint16_t *tune)
{
    for (; *tune && !IS_HURRIED; tune += 2) {
        tone(tune[0], tune[1]);
        wait_frame();
    }
}

#define TUNE(...)                                                                                  \
    do {                                                                                           \
        static const uint16_t tune[] = {__VA_ARGS__, 0};                                           \
        play(tune);                                                                                \
    } while (0)

void sound_tick(void)
{
    tone(NOTE(2400, 1));
}

void sound_card(void)
{
    tone(NOTE(1500, 1));
    tone(NOTE(700, 2));
}

void sound_wrong(void)
{
    tone(NOTE(110, 160));
}

void sound_score(uint8_t side)
{
    if (side == SIDE_PLAYER)
        TUNE(NOTE(E5, 35), NOTE(C6, 55));
    else
        TUNE(NOTE(C5, 35), NOTE(G4, 55));
}

void sound_go(void)
{
    TUNE(NOTE(E4, 35), NOTE(E4, 35));
}

void sound_title(void)
{
    TUNE(NOTE(G4, 110), NOTE(C5, 110), NOTE(E5, 110), NOTE(D5, 50), NOTE(C5, 50), NOTE(D5, 110),
         NOTE(G4, 110), NOTE(C5, 260));
}

void sound_win(void)
{
    TUNE(NOTE(G4, 90), NOTE(C5, 90), NOTE(E5, 90), NOTE(G5, 200), NOTE(E5, 90), NOTE(A4, 90),
         NOTE(B4, 90), NOTE(D5, 90), NOTE(G5, 200), NOTE(C6, 420));
}

void sound_loss(void)
{
    TUNE(NOTE(G4, 220), NOTE(EB4, 220), NOTE(D4, 110), NOTE(C4, 110), NOTE(D4, 220), NOTE(G3, 480));
}
