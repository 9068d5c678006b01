#include "vintage.h"

#include "deals.h"
#include "scoring.h"

/* Throwing the last cards first goes through the ways of keeping four in their natural order. */
void choose_throw(const uint8_t *hand, uint8_t *thrown)
{
    uint8_t kept[KEPT + 1], *end, first, second, place, points, best = 0;

    kept[KEPT] = thrown[0] = NO_CARD;
    for (first = DEALT - 1; first--;) {
        for (second = DEALT - 1; second != first; --second) {
            for (end = kept, place = 0; place != DEALT; ++place)
                if (place != first && place != second)
                    *end++ = hand[place];
            points = count_hand(kept, 0);
            if (points > best || !thrown[0]) {
                best = points;
                thrown[0] = hand[first];
                thrown[1] = hand[second];
            }
        }
    }
}

uint8_t choose_lead(const uint8_t *hand, uint16_t seed)
{
    uint16_t sum = 0;
    uint8_t place;

    for (place = 0; place != KEPT; ++place)
        sum += RANK(hand[place]) * (SUIT(hand[place]) + 1);
    dice(seed, sum);
    return hand[roll(KEPT)];
}

static uint8_t seems_to_score(uint8_t card, const uint8_t *pile, uint8_t size, uint8_t count)
{
    int8_t step;

    if (count == 15 || count == COUNT_LIMIT)
        return 1;
    if (!size)
        return 0;
    step = RANK(card) - RANK(pile[size - 1]);
    if (step == 1 || step == -1)
        return size > 1 && RANK(pile[size - 1]) - RANK(pile[size - 2]) == step;
    return step == 0;
}

uint8_t choose_card(const uint8_t *hand, const uint8_t *pile, uint8_t size, uint8_t count)
{
    uint8_t first_to_fit = NO_CARD, place, card, count_after;

    for (place = 0; place != KEPT; ++place) {
        card = hand[place];
        count_after = count + VALUE(card);
        if (!card || count_after > COUNT_LIMIT)
            continue;
        if (seems_to_score(card, pile, size, count_after))
            return card;
        if (!first_to_fit)
            first_to_fit = card;
    }
    return first_to_fit;
}
