/* A choice of cards from the hand is a mask, with a bit for each of its places. */
#include "melds.h"

#include <string.h>

#define CARD_CODES CARD(KING + 2, 0) /* with room to look past a king */
#define MOST_POSSIBLE_MELDS 45       /* the runs in eleven cards of one suit */
#define NONE_YET 0xFF
#define USED (used_high << 8 | used_low)

uint8_t without[MOST_CARDS];

static const uint8_t *hand;
static uint8_t size, total, values[MOST_CARDS];
static uint16_t bit_of[CARD_CODES];

static uint8_t possible_low[MOST_POSSIBLE_MELDS], possible_high[MOST_POSSIBLE_MELDS];
static uint8_t worth[MOST_POSSIBLE_MELDS], possible_count;

/* The melding that is being visited */
static uint8_t chosen[MOST_MELDS], chosen_count, used_low, used_high, rest;
static void (*visit)(void);

/* The best so far */
static Spread *best;
static uint8_t least, least_second, fewest_melds;

static uint16_t can_lay_off;
static uint8_t most_laid_off; /* in points */
static Spread trial;

static void add_possible(uint16_t mask, uint8_t value)
{
    possible_low[possible_count] = mask;
    possible_high[possible_count] = mask >> 8;
    worth[possible_count] = value;
    ++possible_count;
}

static void find_runs_from(uint8_t card)
{
    uint16_t mask = 0;
    uint8_t value = 0, length = 0;

    for (; bit_of[card]; card += NEXT_IN_RUN) {
        mask |= bit_of[card];
        value += VALUE(card);
        if (++length >= 3)
            add_possible(mask, value);
    }
}

static void find_sets_from(uint8_t first)
{
    uint8_t count = 1, value = values[first], at;
    uint16_t mask = bit_of[hand[first]];

    for (; RANK(hand[first + count]) == RANK(hand[first]); ++count)
        mask |= mask << 1;
    if (count >= 3)
        add_possible(mask, count * value);
    for (at = 0; count == 4 && at != 4; ++at)
        add_possible(mask ^ bit_of[hand[first + at]], 3 * value);
}

static void find_possible_melds(const uint8_t *cards)
{
    static uint8_t at, suit;

    hand = cards;
    memset(bit_of, 0, sizeof bit_of);
    for (size = total = possible_count = 0; hand[size]; ++size) {
        bit_of[hand[size]] = 1 << size;
        values[size] = VALUE(hand[size]);
        total += values[size];
    }
    for (suit = CLUBS; suit <= SPADES; ++suit)
        for (at = 0; at != size; ++at)
            if (SUIT(hand[at]) == suit)
                find_runs_from(hand[at]);
    for (at = 0; at != size; ++at)
        if (!at || RANK(hand[at]) != RANK(hand[at - 1]))
            find_sets_from(at);
}

/* The first possible meld from `from` on that shares no card with those chosen, or else `end`.
 * Most of the search is spent here, so it keeps to single bytes. */
static uint8_t next_free(uint8_t from, uint8_t end)
{
    static uint8_t meld, last;

    for (meld = from, last = end; meld != last; ++meld)
        if (!(used_low & possible_low[meld]) && !(used_high & possible_high[meld]))
            break;
    return meld;
}

static void toggle(uint8_t which)
{
    static uint8_t meld;

    meld = which;
    used_low ^= possible_low[meld];
    used_high ^= possible_high[meld];
}

/* Visits the melds chosen, and then every way to add to them from the possible ones before `end`.
 */
static void search(uint8_t end)
{
    uint8_t meld;

    visit();
    for (meld = 0; (meld = next_free(meld, end)) != end; ++meld) {
        toggle(meld);
        rest -= worth[meld];
        chosen[chosen_count] = meld;
        ++chosen_count;
        search(meld);
        --chosen_count;
        rest += worth[meld];
        toggle(meld);
    }
}

static void each_melding(void (*visitor)(void))
{
    visit = visitor;
    rest = total;
    search(possible_count);
}

static void note_least(void)
{
    if (rest < least)
        least = rest;
}

static void note_counts(void)
{
    static uint8_t at, count;
    static uint16_t mask;

    for (at = 0, mask = USED; at != size; ++at, mask >>= 1) {
        if ((uint8_t)mask & 1)
            continue;
        count = rest - values[at];
        if (count < without[at])
            without[at] = count;
    }
}

uint8_t deadwood(const uint8_t *cards)
{
    find_possible_melds(cards);
    least = NONE_YET;
    each_melding(note_least);
    return least;
}

void weigh_discards(void)
{
    memset(without, NONE_YET, sizeof without);
    each_melding(note_counts);
}

/* Lays the melds chosen out in `trial`, in the order of their lowest cards. */
static void try_melding(uint8_t group_of_the_rest)
{
    static uint8_t groups[MOST_CARDS];
    uint8_t numbers[MOST_MELDS], next = GROUP_MELD_1, at, meld;

    memset(numbers, 0, sizeof numbers);
    for (at = 0; at != size; ++at) {
        groups[at] = group_of_the_rest;
        for (meld = 0; meld != chosen_count; ++meld) {
            if (!(bit_of[hand[at]] &
                  (possible_high[chosen[meld]] << 8 | possible_low[chosen[meld]])))
                continue;
            if (!numbers[meld])
                numbers[meld] = next++;
            groups[at] = numbers[meld];
        }
    }
    lay_out(hand, groups, size, &trial);
}

/* By its deadwood, then by `second`, and then by the number of melds. Of equals the first stays. */
static void keep_if_better(uint8_t second)
{
    if (trial.deadwood != least  ? trial.deadwood > least
        : second != least_second ? second > least_second
                                 : chosen_count >= fewest_melds)
        return;
    least = trial.deadwood;
    least_second = second;
    fewest_melds = chosen_count;
    *best = trial;
}

/* Spares laying out a melding that counts at least this much, if it could not be kept. */
static uint8_t is_hopeless(uint8_t count)
{
    return count != least ? count > least : !least_second && chosen_count >= fewest_melds;
}

static void consider_spread(void)
{
    uint8_t card, openings = 0;

    if (is_hopeless(rest))
        return;
    try_melding(GROUP_UNMATCHED);
    open_melds(&trial);
    for (card = CARD(ACE, CLUBS); card <= CARD(KING, SPADES); ++card)
        if (!bit_of[card] && extends_open_meld(card))
            openings += VALUE(card);
    keep_if_better(openings);
}

void best_spread(const uint8_t *cards, Spread *spread)
{
    deadwood(cards);
    best = spread;
    least_second = NONE_YET;
    each_melding(consider_spread);
}

static uint16_t laid_off_in_trial(void)
{
    uint16_t mask = 0;
    uint8_t at;

    for (at = 0; at != size; ++at)
        if (trial.groups[at] >= GROUP_ONTO_1)
            mask |= bit_of[trial.cards[at]];
    return mask;
}

static void consider_defence(void)
{
    static uint8_t at, count;
    static uint16_t mask;

    if (rest > least + most_laid_off)
        return;
    for (at = count = 0, mask = USED | can_lay_off; at != size; ++at, mask >>= 1)
        if (!((uint8_t)mask & 1))
            count += values[at];
    if (is_hopeless(count)) /* even if every card that could ever be laid off were */
        return;
    try_melding(GROUP_ONTO_1);
    for (count = 0, mask = laid_off_in_trial(); mask; mask &= mask - 1)
        ++count;
    keep_if_better(count);
}

void best_defence(const uint8_t *cards, const Spread *knocker, Spread *spread)
{
    deadwood(cards); /* layoffs can only lower that */
    open_melds(knocker);
    try_melding(GROUP_ONTO_1);
    can_lay_off = laid_off_in_trial();
    most_laid_off = total - trial.deadwood;
    best = spread;
    least_second = NONE_YET;
    each_melding(consider_defence);
}
