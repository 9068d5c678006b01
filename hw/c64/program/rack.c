#include "rack.h"

#include <string.h>

#include "messages.h"

#define SHORTEST_MELD 3

uint8_t rack[RACK_PLACES], groups[RACK_PLACES];

/* The cards of one row, closed up, and where each lies. */
static uint8_t cards[RACK_COLUMNS], places[RACK_COLUMNS], count;

uint8_t place_of(uint8_t card)
{
    uint8_t place = RACK_PLACES - 1;

    while (place != NOWHERE && rack[place] != card)
        --place;
    return place;
}

/* The nearest from `first` to before `end`. Of two as near, the one to the right. */
static uint8_t nearest_gap(uint8_t place, uint8_t first, uint8_t end)
{
    uint8_t distance;

    for (distance = 0; distance != RACK_PLACES; ++distance) {
        if (place + distance < end && rack[place + distance] == NO_CARD)
            return place + distance;
        if (place >= first + distance && rack[place - distance] == NO_CARD)
            return place - distance;
    }
    return NOWHERE;
}

void put_in_rack(uint8_t place, uint8_t card)
{
    uint8_t row = place - place % RACK_COLUMNS;
    uint8_t gap = nearest_gap(place, row, row + RACK_COLUMNS);

    if (gap == NOWHERE)
        gap = nearest_gap(place, 0, RACK_PLACES);
    if (gap > place)
        memmove(rack + place + 1, rack + place, gap - place);
    else
        memmove(rack + gap, rack + gap + 1, place - gap);
    rack[place] = card;
}

/* How many cards from `first` on are of one rank, or else rise in one suit. */
static uint8_t longest_from(uint8_t first)
{
    uint8_t next = first + 1;

    while (next != count && RANK(cards[next]) == RANK(cards[first]))
        ++next;
    if (next == first + 1)
        while (next != count && cards[next] == cards[next - 1] + NEXT_IN_RUN)
            ++next;
    return next - first;
}

/* A row has room for one meld, and the leftmost is found first. Gives whether there is one. */
static uint8_t read_row(uint8_t group)
{
    uint8_t first, length;

    for (first = 0; first + SHORTEST_MELD <= count; ++first) {
        length = longest_from(first);
        if (length >= SHORTEST_MELD) {
            while (length--)
                groups[places[first + length]] = group;
            return 1;
        }
    }
    return 0;
}

uint8_t read_rack(uint8_t leaving)
{
    static uint8_t place, column, card, group, deadwood;

    memset(groups, GROUP_UNMATCHED, sizeof groups);
    group = GROUP_MELD_1;
    for (place = 0; place != RACK_PLACES;) {
        count = 0;
        for (column = 0; column != RACK_COLUMNS; ++column, ++place) {
            card = rack[place];
            if (card != NO_CARD && card != leaving) {
                cards[count] = card;
                places[count] = place;
                ++count;
            }
        }
        if (read_row(group))
            ++group;
    }
    deadwood = 0;
    for (place = 0; place != RACK_PLACES; ++place) {
        card = rack[place];
        if (card != leaving && groups[place] == GROUP_UNMATCHED)
            deadwood += VALUE(card);
    }
    return deadwood;
}
