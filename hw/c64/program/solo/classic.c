#include "classic.h"

#include <string.h>

#include "deals.h"
#include "melds.h"
#include "vintage.h"

#define TARGET 100
#define GIN_BONUS 25
#define UNDERCUT_BONUS 25
#define LINE_BONUS 25
#define GAME_BONUS 100
#define STOCK_FLOOR 2
#define TURN_LIMIT 100
#define VOID_WARNING 4
#define RACK_PLACES 15
#define OTHER(side) ((side) ^ 1)

struct Classic now;

static uint16_t number;
static uint8_t first_to_deal, turns_left, discard_count;
static uint8_t taken; /* from the discards, in this turn */
static uint8_t discards[DECK_SIZE];
static Hand hands[2];

static void did(uint8_t side, uint8_t act, uint8_t card)
{
    uint8_t left = now.table.stock - STOCK_FLOOR;

    now.acted.side = side;
    now.acted.act = act;
    now.acted.card = card;
    if (turns_left < left)
        left = turns_left;
    now.table.void_is_near = now.table.phase < PHASE_LAY_OFF && left <= VOID_WARNING;
    now.table.void_in = now.table.void_is_near ? left : 0;
    now.table.upcard = discard_count > 0 ? discards[discard_count - 1] : NO_CARD;
    now.table.under_upcard = discard_count > 1 ? discards[discard_count - 2] : NO_CARD;
    now.table.opponent_cards = strlen((char *)hands[SIDE_COMPUTER]);
    now.table.barred = side == SIDE_PLAYER ? taken : NO_CARD;
}

/* Dealing */

void start_classic(uint16_t sequence, uint8_t first_dealer)
{
    memset(&now, 0, sizeof now);
    number = sequence;
    first_to_deal = first_dealer == SIDE_NOBODY ? cut_for_deal(number) : first_dealer;
    now.table.target = TARGET;
    now.table.knock_limit = KNOCK_LIMIT;
    now.table.stake = now.table.allows_big_gin = 1;
    now.settled.winner = first_to_deal;
    deal();
}

static uint8_t draw_from_stock(void)
{
    --now.table.stock;
    return deck[DECK_SIZE - 1 - now.table.stock];
}

static void fill_rack(void)
{
    static const uint8_t places[][MOST_CARDS] = {
        {0, 1, 2, 3, 5, 6, 7, 10, 11, 12, 13},
        {0, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12},
    };
    uint8_t at;

    memset(now.table.rack, NO_CARD, RACK_PLACES);
    for (at = 0; at != MOST_CARDS; ++at)
        now.table.rack[places[now.table.turn == SIDE_PLAYER][at]] = hands[SIDE_PLAYER][at];
}

void deal(void)
{
    uint8_t at;

    if (now.settled.winner != SIDE_NOBODY)
        now.table.dealer = now.settled.winner;
    shuffle(number, ++now.table.hands_dealt);
    memset(hands, NO_CARD, sizeof hands);
    now.table.stock = DECK_SIZE;
    for (at = 0; at != 2 * HAND_SIZE; ++at)
        add_card(hands[at & 1 ? first_to_deal : OTHER(first_to_deal)], draw_from_stock());
    now.table.turn = OTHER(now.table.dealer);
    add_card(hands[now.table.turn], draw_from_stock());
    now.table.phase = PHASE_DISCARD;
    now.table.knocker = SIDE_NOBODY;
    turns_left = TURN_LIMIT;
    discard_count = 0;
    fill_rack();
    did(now.table.dealer, ACT_DEAL, NO_CARD);
}

/* Scoring */

static void close_sheet(uint8_t side)
{
    Column *won = &now.sheet.columns[side], *lost = &now.sheet.columns[OTHER(side)];

    won->game_bonus = GAME_BONUS;
    won->total = won->game_score + won->line_bonus + GAME_BONUS;
    won->shutout_bonus = lost->game_score ? 0 : won->total;
    won->total += won->shutout_bonus;
    lost->total = lost->game_score + lost->line_bonus;
    now.sheet.winner = side;
    now.sheet.is_negative = won->total < lost->total;
    now.sheet.final_score =
        now.sheet.is_negative ? lost->total - won->total : won->total - lost->total;
    now.table.is_game_over = 1;
}

static void end_hand(uint8_t winner, uint8_t ending, uint8_t margin, uint8_t bonus)
{
    now.settled.winner = winner;
    now.settled.ending = ending;
    now.settled.margin = margin;
    now.settled.bonus = bonus;
    now.settled.points = margin + bonus;
    now.table.phase = PHASE_OVER;
    now.table.turn = SIDE_NOBODY;
    now.table.is_pending = 1;
    if (winner == SIDE_NOBODY)
        return;
    now.table.scores[winner] += now.settled.points;
    now.sheet.columns[winner].game_score = now.table.scores[winner];
    now.sheet.columns[winner].line_bonus += LINE_BONUS;
    if (now.table.scores[winner] >= TARGET)
        close_sheet(winner);
}

static void settle(uint8_t defender)
{
    uint8_t knocker = OTHER(defender);
    uint8_t low = now.spreads[knocker].deadwood, high = now.spreads[defender].deadwood;

    now.spreads[defender].side = defender;
    if (!low)
        end_hand(knocker, hands[knocker][HAND_SIZE] ? ENDING_BIG_GIN : ENDING_GIN, high, GIN_BONUS);
    else if (low < high)
        end_hand(knocker, ENDING_KNOCK, high - low, 0);
    else
        end_hand(defender, ENDING_UNDERCUT, low - high, UNDERCUT_BONUS);
    did(defender, ACT_SHOW, NO_CARD);
}

/* Moves, by the side whose turn it is */

static void pick_up(uint8_t side, uint8_t act)
{
    uint8_t card = act == ACT_TAKE ? discards[--discard_count] : draw_from_stock();

    add_card(hands[side], card);
    taken = act == ACT_TAKE ? card : NO_CARD;
    now.table.phase = PHASE_DISCARD;
    if (side == SIDE_PLAYER)
        now.table.unplaced = card;
    did(side, act, side == SIDE_PLAYER ? card : taken);
}

static void shed(uint8_t side, uint8_t card)
{
    taken = NO_CARD;
    now.table.turn = OTHER(side);
    if (card == NO_CARD)
        return;
    remove_card(hands[side], card);
    discards[discard_count] = card;
    ++discard_count;
    if (side == SIDE_PLAYER)
        *(uint8_t *)memchr(now.table.rack, card, RACK_PLACES) = NO_CARD;
}

static void discard(uint8_t side, uint8_t card)
{
    shed(side, card);
    now.table.phase = PHASE_DRAW;
    if (!--turns_left || now.table.stock <= STOCK_FLOOR)
        end_hand(SIDE_NOBODY, ENDING_VOID, 0, 0);
    did(side, ACT_DISCARD, card);
}

/* The card has been shed, and the rest laid out. */
static void knock(uint8_t side, uint8_t card)
{
    now.spreads[side].side = now.table.knocker = side;
    now.table.phase = PHASE_LAY_OFF;
    did(side, ACT_KNOCK, card);
}

void make_move(const Play *play)
{
    memcpy(now.table.rack, play->rack, RACK_PLACES);
    now.table.unplaced = NO_CARD;
    if (play->act == ACT_DISCARD) {
        discard(SIDE_PLAYER, play->card);
    } else if (play->act == ACT_KNOCK) {
        shed(SIDE_PLAYER, play->card);
        lay_out(now.table.rack, play->groups, RACK_PLACES, &now.spreads[SIDE_PLAYER]);
        knock(SIDE_PLAYER, play->card);
    } else if (play->act == ACT_SHOW) {
        open_melds(&now.spreads[SIDE_COMPUTER]);
        lay_out(now.table.rack, play->groups, RACK_PLACES, &now.spreads[SIDE_PLAYER]);
        settle(SIDE_PLAYER);
    } else {
        pick_up(SIDE_PLAYER, play->act);
    }
}

void make_ginnys_move(void)
{
    uint8_t *hand = hands[SIDE_COMPUTER], card;

    if (now.table.phase == PHASE_DRAW) {
        pick_up(SIDE_COMPUTER, wants_upcard(hand, now.table.upcard) ? ACT_TAKE : ACT_DRAW);
    } else if (now.table.phase == PHASE_LAY_OFF) {
        best_defence(hand, &now.spreads[SIDE_PLAYER], &now.spreads[SIDE_COMPUTER]);
        settle(SIDE_COMPUTER);
    } else {
        card = choose_discard(hand, taken);
        if (will_knock) {
            shed(SIDE_COMPUTER, card);
            best_spread(hand, &now.spreads[SIDE_COMPUTER]);
            knock(SIDE_COMPUTER, card);
        } else {
            discard(SIDE_COMPUTER, card);
        }
    }
}
