/* Runs the solo back end under sim65. Messages are their kind and body, on stdin and stdout. */
#include <unistd.h>

#include "backend.h"
#include "melds.h"
#include "vintage.h"

/* Questions about a hand of the test's own choosing, which follows each. */
#define WHAT_DISCARD 0xF0 /* and the barred card */
#define WHAT_SPREAD 0xF1
#define WHAT_DEFENCE 0xF2 /* and the knocker's spread */

#define FRAMES_IN_A_SECOND 50

static const uint8_t sizes[] = MESSAGE_SIZES;
static Hand hand;
static Spread knocker;

static void tell(uint8_t kind)
{
    write(STDOUT_FILENO, &kind, 1);
    write(STDOUT_FILENO, &news, sizes[kind]);
}

static void tell_all(void)
{
    uint8_t quiet, kind;

    for (quiet = 0; quiet != FRAMES_IN_A_SECOND;) {
        kind = receive();
        quiet = kind ? 0 : quiet + 1;
        if (kind)
            tell(kind);
    }
}

static void answer(uint8_t question)
{
    uint8_t barred;

    read(STDIN_FILENO, hand, sizeof hand);
    if (question == WHAT_DISCARD) {
        read(STDIN_FILENO, &barred, 1);
        news.acted.side = SIDE_COMPUTER;
        news.acted.card = choose_discard(hand, barred);
        news.acted.act = will_knock ? ACT_KNOCK : ACT_DISCARD;
        tell(MSG_ACTED);
        return;
    }
    if (question == WHAT_SPREAD) {
        best_spread(hand, &news.spread);
    } else {
        read(STDIN_FILENO, &knocker, sizeof knocker);
        best_defence(hand, &knocker, &news.spread);
    }
    tell(MSG_SPREAD);
}

int main(void)
{
    uint8_t kind;

    while (read(STDIN_FILENO, &kind, 1) == 1) {
        if (kind >= WHAT_DISCARD) {
            answer(kind);
            continue;
        }
        if (sizes[kind])
            read(STDIN_FILENO, &request, sizes[kind]);
        send(kind);
        tell_all();
    }
    return 0;
}
