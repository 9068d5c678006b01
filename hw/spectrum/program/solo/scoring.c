#include "scoring.h"

#include <string.h>

#define STARTER_BIT (1 << KEPT)
#define ALL_KEPT (STARTER_BIT - 1)
#define MOST_ITEMS (sizeof((Shown *)0)->items / sizeof(Item))

Item items[MOST_ITEMS];
uint8_t item_count;

static uint8_t total;

/* Every choice of the cards, by the bits of its place in these tables. */
static uint8_t sizes[2 * STARTER_BIT], sums[2 * STARTER_BIT];
static uint16_t ranks[2 * STARTER_BIT]; /* a bit for each rank that it has */
static uint8_t choices;

static void add(uint8_t score, uint8_t points, uint8_t cards)
{
    Item *item = &items[item_count++];

    item->score = score;
    item->points = points;
    item->cards = cards;
    total += points;
}

/* A run of `size` has that many bits side by side. */
static uint8_t is_run(uint16_t rank_bits, uint8_t size)
{
    while (!(rank_bits & 1))
        rank_bits >>= 1;
    return rank_bits == (1u << size) - 1;
}

static void list_choices(const uint8_t *cards)
{
    uint8_t fewer, value;
    uint16_t rank_bit;

    for (choices = 1; choices != 2 * STARTER_BIT && *cards; choices <<= 1, ++cards) {
        value = VALUE(*cards);
        rank_bit = 1u << RANK(*cards);
        for (fewer = 0; fewer != choices; ++fewer) {
            sizes[choices + fewer] = sizes[fewer] + 1;
            sums[choices + fewer] = sums[fewer] + value;
            ranks[choices + fewer] = ranks[fewer] | rank_bit;
        }
    }
}

static void count_runs(void)
{
    uint8_t size, choice;

    for (size = KEPT + 1; size >= 3 && !item_count; --size)
        for (choice = 0; choice != choices; ++choice)
            if (sizes[choice] == size && is_run(ranks[choice], size))
                add(SCORE_RUN, size, choice);
}

/* All the cards of one rank are one item: those that no other card of that rank could join. */
static void count_pairs(void)
{
    uint8_t choice, others = choices - 1;

    for (choice = 0; choice != choices; ++choice, --others)
        if (sizes[choice] > 1 && !(ranks[choice] & ranks[others]) && is_run(ranks[choice], 1))
            add(SCORE_PAIR, sizes[choice] * (sizes[choice] - 1), choice);
}

static void count_fifteens(void)
{
    uint8_t choice;

    for (choice = 0; choice != choices; ++choice)
        if (sums[choice] == 15)
            add(SCORE_FIFTEEN, 2, choice);
}

static void count_suits(const uint8_t *cards, uint8_t is_crib)
{
    uint8_t starter = cards[KEPT], suited = 0, place;

    for (place = 0; place != KEPT; ++place)
        suited += SUIT(cards[place]) == SUIT(cards[0]);
    if (suited == KEPT && starter && SUIT(starter) == SUIT(cards[0]))
        add(SCORE_FLUSH, KEPT + 1, ALL_KEPT | STARTER_BIT);
    else if (suited == KEPT && !is_crib)
        add(SCORE_FLUSH, KEPT, ALL_KEPT);
    for (place = 0; starter && place != KEPT; ++place)
        if (cards[place] == CARD(JACK, SUIT(starter)))
            add(SCORE_NOBS, 1, 1 << place);
}

static void begin_count(void)
{
    memset(items, 0, sizeof items);
    item_count = total = 0;
}

uint8_t count_hand(const uint8_t *cards, uint8_t is_crib)
{
    begin_count();
    list_choices(cards);
    count_runs();
    count_pairs();
    count_fifteens();
    count_suits(cards, is_crib);
    return total;
}

uint8_t count_play(const uint8_t *pile, uint8_t size, uint8_t count)
{
    const uint8_t *last = pile + size - 1;
    uint16_t rank_bits = 0;
    uint8_t alike = 1, run = 0, length;

    begin_count();
    if (count == 15 || count == COUNT_LIMIT)
        add(count == 15 ? SCORE_FIFTEEN : SCORE_THIRTY_ONE, 2, 0);
    while (alike != size && RANK(last[-alike]) == RANK(*last))
        ++alike;
    if (alike > 1)
        add(SCORE_PAIR, alike * (alike - 1), 0);
    for (length = 1; length <= size; ++length) {
        rank_bits |= 1u << RANK(pile[size - length]);
        if (length >= 3 && is_run(rank_bits, length))
            run = length;
    }
    if (run)
        add(SCORE_RUN, run, 0);
    return total;
}
