#include "spread.h"

#include <string.h>

static uint8_t open_count, lows[MOST_MELDS], highs[MOST_MELDS];

static Spread *laid;
static uint8_t laid_count;

void add_card(uint8_t *hand, uint8_t card)
{
    while (*hand && *hand < card)
        ++hand;
    memmove(hand + 1, hand, strlen((char *)hand) + 1);
    *hand = card;
}

void remove_card(uint8_t *hand, uint8_t card)
{
    while (*hand != card)
        ++hand;
    memmove(hand, hand + 1, strlen((char *)hand));
}

void open_melds(const Spread *knocker)
{
    uint8_t at, group;

    open_count = 0;
    if (!knocker || !knocker->deadwood)
        return;
    for (at = 0; (group = knocker->groups[at]) != GROUP_UNMATCHED; ++at) {
        if (group != open_count)
            lows[group - GROUP_MELD_1] = knocker->cards[at];
        open_count = group;
        highs[group - GROUP_MELD_1] = knocker->cards[at];
    }
}

static uint8_t fits(uint8_t card, uint8_t low, uint8_t high)
{
    if (RANK(low) == RANK(high))
        return RANK(card) == RANK(low);
    return card + NEXT_IN_RUN == low || card == high + NEXT_IN_RUN;
}

uint8_t extends_open_meld(uint8_t card)
{
    uint8_t meld;

    for (meld = 0; meld != open_count; ++meld)
        if (fits(card, lows[meld], highs[meld]))
            return 1;
    return 0;
}

/* Moves every card of `offered` that fits to the end of `cards`, with its group in `groups`. */
static void lay_off(uint8_t meld, uint8_t *offered, uint8_t *cards, uint8_t *groups)
{
    uint8_t low = lows[meld], high = highs[meld], at = 0, count = strlen((char *)cards), card;

    while ((card = offered[at++]) != NO_CARD) {
        if (!fits(card, low, high))
            continue;
        if (card < low)
            low = card;
        if (card > high)
            high = card;
        remove_card(offered, card);
        cards[count] = card;
        groups[count++] = GROUP_ONTO_1 + meld;
        at = 0;
    }
}

static void append(const uint8_t *cards, uint8_t group)
{
    for (; *cards; ++cards, ++laid_count) {
        laid->cards[laid_count] = *cards;
        laid->groups[laid_count] = group;
        if (group == GROUP_UNMATCHED)
            laid->deadwood += VALUE(*cards);
    }
}

void lay_out(const uint8_t *cards, const uint8_t *groups, uint8_t places, Spread *spread)
{
    static struct {
        Hand by_group[1 + MOST_MELDS], offered, laid_off;
        uint8_t onto[MOST_CARDS];
    } heaps;
    uint8_t at, is_set, offered_count = 0;

    memset(&heaps, 0, sizeof heaps);
    for (at = 0; at != places; ++at) {
        if (cards[at] == NO_CARD)
            continue;
        if (groups[at] < GROUP_ONTO_1)
            add_card(heaps.by_group[groups[at]], cards[at]);
        else
            heaps.offered[offered_count++] = cards[at];
    }
    /* Runs go first: a card on a run may let another follow, and a card on a set never does. */
    for (is_set = 0; is_set != 2; ++is_set)
        for (at = 0; at != open_count; ++at)
            if ((RANK(lows[at]) == RANK(highs[at])) == is_set)
                lay_off(at, heaps.offered, heaps.laid_off, heaps.onto);
    for (at = 0; heaps.offered[at]; ++at)
        add_card(heaps.by_group[GROUP_UNMATCHED], heaps.offered[at]);

    memset(spread, 0, sizeof *spread);
    laid = spread;
    laid_count = 0;
    for (at = GROUP_MELD_1; at <= GROUP_MELD_3; ++at)
        append(heaps.by_group[at], at);
    append(heaps.by_group[GROUP_UNMATCHED], GROUP_UNMATCHED);
    at = strlen((char *)heaps.laid_off);
    memcpy(spread->cards + laid_count, heaps.laid_off, at);
    memcpy(spread->groups + laid_count, heaps.onto, at);
}
