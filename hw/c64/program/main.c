/* Gin rummy for the Commodore 64. */
#include "game.h"
#include "screen.h"
#include "screens.h"
#include "sound.h"

uint8_t next_screen;

static uint8_t (*const screens[])(void) = {
    menu, instructions, carry_on, questions, play, final_sheet,
};

uint8_t ask(void)
{
    for (;;) {
        switch (next_event(1)) {
        case MSG_BEGAN:
            next_screen = TO_TABLE;
            if (game.is_another)
                return 0;
            break;
        case EVENT_KEY:
            next_screen = TO_MENU;
            return key == KEY_SHIFT_RETURN ? 0 : key;
        }
    }
}

void main(void)
{
    uint8_t screen;

    start_screen();
    start_sound();
    backend_start();
    while (next_event(0) != MSG_WELCOME)
        continue;
    for (screen = news.welcome.at_title ? TO_MENU : TO_TABLE; screen != TO_EXIT;)
        screen = screens[screen]();
    send(MSG_EXIT);
    next_frame(); /* a reset would empty the port before the app has read it */
}
