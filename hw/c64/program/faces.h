/* Cards, in characters. */
#ifndef FACES_H
#define FACES_H

#include "cards.h"

#define CARD_WIDTH 5 /* in cells, with the edges */
#define CARD_HEIGHT 6
#define FACE_WIDTH 3
#define FACE_CELLS 12
#define FACE_DOWN 1 /* in place of a card */

/* What lies inside the edges, row by row. */
extern uint8_t face_glyphs[FACE_CELLS], face_inks[FACE_CELLS];
void compose_face(uint8_t card);

/* NO_CARD is drawn as an empty place. */
void draw_card(uint8_t x, uint8_t y, uint8_t card, uint8_t around);

/* Cards that overlap, each `step` cells on from the one before: 2, or 1 when they are crowded.
 * With a `height` of 4, their feet are hidden. The last is whole, or else as narrow as the rest. */
typedef struct {
    uint8_t y, height, step, is_last_whole, around;
} Fan;
extern Fan fan;

uint8_t fan_width(uint8_t count);
void draw_fan(uint8_t x, const uint8_t *cards, uint8_t count);

#endif
