#include "vintage.h"

#include <string.h>

#include "melds.h"

uint8_t will_knock;

static Hand spare; /* the cards that the best melds can do without */

uint8_t wants_upcard(const uint8_t *hand, uint8_t upcard)
{
    static Hand with;

    memcpy(with, hand, sizeof with);
    add_card(with, upcard);
    return deadwood(with) <= deadwood(hand);
}

static uint8_t is_loose(uint8_t card)
{
    const uint8_t *other;

    for (other = spare; *other; ++other)
        if (*other != card && (RANK(*other) == RANK(card) || *other + NEXT_IN_RUN == card ||
                               *other == card + NEXT_IN_RUN))
            return 0;
    return 1;
}

uint8_t choose_discard(const uint8_t *hand, uint8_t barred)
{
    uint8_t count = deadwood(hand), least = 0xFF, at, card;
    uint8_t best = NO_CARD, highest_spare = NO_CARD, highest_loose = NO_CARD;

    will_knock = 1;
    if (!count)
        return NO_CARD;
    weigh_discards();
    spare[0] = NO_CARD;
    for (at = 0; at != MOST_CARDS; ++at) {
        card = hand[at];
        if (without[at] + VALUE(card) == count)
            add_card(spare, card);
        if (card != barred && without[at] <= least) {
            least = without[at];
            best = card;
        }
    }
    if (least <= KNOCK_LIMIT)
        return best;
    will_knock = 0;
    for (at = 0; (card = spare[at]) != NO_CARD; ++at) {
        if (card == barred)
            continue;
        highest_spare = card;
        if (is_loose(card))
            highest_loose = card;
    }
    return highest_loose ? highest_loose : highest_spare ? highest_spare : best;
}
