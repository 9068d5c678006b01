#include "showdown.h"

#include "game.h"
#include "sprites.h"
#include "table.h"

#define HERS spreads[SIDE_COMPUTER]
#define YOURS spreads[SIDE_PLAYER]
#define LONGEST_PART 13
#define PARTS (MOST_MELDS + 2) /* then the unmatched cards, and those she has laid off */
#define UNMATCHED_PART MOST_MELDS
#define LAID_OFF_PART (MOST_MELDS + 1)
#define BALLOON_Y 5
#define PAD_Y 10

uint8_t laid_cards[MOST_CARDS], laid_melds[MOST_CARDS], laid_count;
uint8_t meld_count, meld_lefts[MOST_MELDS], meld_widths[MOST_MELDS];

static uint8_t parts[PARTS][LONGEST_PART], sizes[PARTS];

static void add_in_order(uint8_t part, uint8_t card)
{
    uint8_t *cards = parts[part], at = sizes[part];

    ++sizes[part];
    for (; at && cards[at - 1] > card; --at)
        cards[at] = cards[at - 1];
    cards[at] = card;
}

static void sort_into_parts(void)
{
    static const uint8_t part_of_group[] = {
        UNMATCHED_PART, 0, 1, 2, LAID_OFF_PART, LAID_OFF_PART, LAID_OFF_PART,
    };
    uint8_t at;

    for (at = 0; at != PARTS; ++at)
        sizes[at] = 0;
    for (at = 0; at != MOST_CARDS && HERS.cards[at]; ++at)
        add_in_order(part_of_group[HERS.groups[at]], HERS.cards[at]);
    for (at = 0; at != laid_count; ++at)
        add_in_order(laid_melds[at], laid_cards[at]);
    for (meld_count = 0; meld_count != MOST_MELDS && sizes[meld_count];)
        ++meld_count;
}

uint8_t fits_meld(uint8_t card, uint8_t meld)
{
    uint8_t low = parts[meld][0], high = parts[meld][sizes[meld] - 1];

    if (RANK(low) == RANK(high))
        return RANK(card) == RANK(low);
    return card + NEXT_IN_RUN == low || card == high + NEXT_IN_RUN;
}

/* The last two parts are at least as wide as their labels. */
static uint8_t part_width(uint8_t part)
{
    uint8_t width;

    if (!sizes[part])
        return 0;
    width = fan_width(sizes[part]);
    return part >= UNMATCHED_PART && width < 10 ? 10 : width;
}

static uint8_t hand_fits(void)
{
    uint8_t part, width = 0;

    for (part = 0; part != PARTS; ++part)
        width += part_width(part);
    return width <= WIDTH;
}

void draw_ginnys_hand(void)
{
    static const Fan roomy = {0, RAIL_ROW, 2, 1, CLOTH};
    static const char *const labels[PARTS] = {" MATCHED", "", "", " UNMATCHED", " LAID OFF"};
    static const uint8_t colours[PARTS] = {BLUE, BLUE, BLUE, RED, PURPLE};
    uint8_t part, width, x = 0;

    sort_into_parts();
    fan = roomy;
    if (!hand_fits())
        fan.is_last_whole = 0;
    if (!hand_fits())
        fan.step = 1;
    block(0, 0, WIDTH, RAIL_ROW, CLOTH);
    for (part = 0; part != PARTS; ++part) {
        width = part_width(part);
        if (!width)
            continue;
        if (part < MOST_MELDS) {
            meld_lefts[part] = x;
            meld_widths[part] = width;
        }
        draw_fan(x, parts[part], sizes[part]);
        ink = WHITE_ON(colours[part]);
        at(x, RAIL_ROW);
        pad_to(WIDTH);
        write(x, RAIL_ROW, labels[part]);
        x += width;
    }
    if (meld_count) {
        ink = WHITE_ON(BLUE);
        write(0, RAIL_ROW, labels[0]);
    }
}

static void draw_balloon(uint8_t mood, const char *words)
{
    uint8_t x = SIDE_X + PORTRAIT_WIDTH;

    show_ginny(SIDE_X, BALLOON_Y, mood, CLOTH);
    paper(x, BALLOON_Y, WIDTH - x, PORTRAIT_HEIGHT, CLOTH);
    paragraph(x + 1, BALLOON_Y + 1, WIDTH - x - 2, words);
    ink = CLOTH;
    at(x, BALLOON_Y + 3);
    put(GLYPH_TAIL);
}

static void start_pad(const char *heading)
{
    paper(SIDE_X, PAD_Y, SIDE_WIDTH, MESSAGE_ROW - PAD_Y, CLOTH);
    rule(PAD_LEFT, PAD_Y + 9, PAD_RIGHT - PAD_LEFT);
    pad_line(PAD_Y + 10, "You", table.scores[SIDE_PLAYER]);
    pad_line(PAD_Y + 11, "Ginny", table.scores[SIDE_COMPUTER]);
    ink = RED;
    centre(PAD_LEFT, PAD_Y + 1, PAD_RIGHT - PAD_LEFT, heading);
    ink = BLACK;
}

void draw_knock(void)
{
    if (table.knocker == SIDE_PLAYER) {
        draw_balloon(CALM, "Let me see...");
        start_pad(YOURS.deadwood ? "YOU KNOCK" : "YOU GO GIN");
        pad_line(PAD_Y + 3, "Your count", YOURS.deadwood);
    } else {
        draw_balloon(GLAD, HERS.deadwood ? "Knock, knock!" : "Gin! Every card!");
        start_pad(HERS.deadwood ? "GINNY KNOCKS" : "GINNY HAS GIN");
        pad_line(PAD_Y + 4, "Her count", HERS.deadwood);
    }
}

void draw_result(void)
{
    static const char *const headings[] = {"GIN", "BIG GIN", "KNOCK", "UNDERCUT", "VOID HAND"};
    static const char *const remarks[][2] = {
        {"Oh, nicely done!", "That's gin for me!"},
        {"Every card? Bravo!", "All eleven fit!"},
        {"You got me there.", "That one is mine."},
        {"Ouch! I was hasty.", "Aha! I caught you!"},
    };
    uint8_t ending = settled.ending, is_hers = settled.winner == SIDE_COMPUTER;

    if (ending == ENDING_VOID) {
        draw_balloon(CALM, "Out of cards. Again!");
        start_pad(headings[ending]);
        paragraph(PAD_LEFT, PAD_Y + 3, PAD_RIGHT - PAD_LEFT,
                  "Nobody may pick up any more, and nobody scores.");
        return;
    }
    if (ending == ENDING_BIG_GIN && !table.big_gin_pays_more)
        ending = ENDING_GIN;
    draw_balloon(is_hers ? GLAD : SAD, remarks[ending][is_hers]);
    start_pad(headings[ending]);
    pad_line(PAD_Y + 3, "Your count", YOURS.deadwood);
    pad_line(PAD_Y + 4, "Her count", HERS.deadwood);
    pad_line(PAD_Y + 5, "Difference", settled.margin);
    if (settled.bonus)
        pad_line(PAD_Y + 6, "Bonus", settled.bonus);
    if (table.stake > 1)
        write(PAD_LEFT, PAD_Y + 7, "Doubled");
    ink = BLUE;
    pad_line(PAD_Y + 8, is_hers ? "To Ginny" : "To you", settled.points);
}
