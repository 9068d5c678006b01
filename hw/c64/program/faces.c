#include "faces.h"

#include <string.h>

#include "screen.h"

#define BACK_INK BLUE
#define SMALL_SUIT(card) code_of_ascii[SUIT(card) + 1]

uint8_t face_glyphs[FACE_CELLS], face_inks[FACE_CELLS];
Fan fan;

static void compose_rank(uint8_t card)
{
    const uint8_t *cells = rank_cells + (RANK(card) - ACE) * 2;

    face_glyphs[0] = cells[0];
    face_glyphs[3] = cells[1];
}

void compose_face(uint8_t card)
{
    const uint8_t *cells;
    uint8_t is_red = IS_RED(card), rank = RANK(card);

    if (card == FACE_DOWN) {
        memset(face_glyphs, GLYPH_BACK, FACE_CELLS);
        memset(face_inks, BACK_INK, FACE_CELLS);
        return;
    }
    memset(face_glyphs, GLYPH_BLANK, FACE_CELLS);
    memset(face_inks, is_red ? RED : BLACK, FACE_CELLS);
    if (rank >= JACK) {
        memcpy(face_glyphs + 3, court_cells + (rank - JACK) * 9, 9);
        face_inks[4] = face_inks[5] = face_inks[6] = face_inks[9] = ORANGE;
        face_inks[7] = face_inks[8] = BLACK;
        face_inks[10] = face_inks[11] = is_red ? RED : BLUE;
    } else {
        cells = pip_cells + SUIT(card) * 4;
        memcpy(face_glyphs + 7, cells, 2);
        memcpy(face_glyphs + 10, cells + 2, 2);
    }
    if (rank == 10) {
        memcpy(face_glyphs, wide_ten_cells, 2);
        memcpy(face_glyphs + 3, wide_ten_cells + 2, 2);
    } else {
        compose_rank(card);
    }
    face_glyphs[2] = SMALL_SUIT(card);
}

static void draw_face(uint8_t x, uint8_t y, uint8_t width, uint8_t height)
{
    static uint8_t cell, end, first;

    for (first = 0; height; --height, first += FACE_WIDTH) {
        at(x, y++);
        end = first + width;
        for (cell = first; cell != end; ++cell) {
            ink = face_inks[cell];
            put(face_glyphs[cell]);
        }
    }
}

static void draw_empty_place(uint8_t x, uint8_t y, uint8_t around)
{
    block(x, y, CARD_WIDTH, CARD_HEIGHT, around);
    at(x + 1, y + 1);
    put(mark_cells[0]);
    ++pen_x;
    put(mark_cells[1]);
    at(x + 1, y + 4);
    put(mark_cells[2]);
    ++pen_x;
    put(mark_cells[3]);
}

void draw_card(uint8_t x, uint8_t y, uint8_t card, uint8_t around)
{
    if (card == NO_CARD) {
        draw_empty_place(x, y, around);
        return;
    }
    edges(x, y, CARD_WIDTH, CARD_HEIGHT, around);
    compose_face(card);
    draw_face(x + 1, y + 1, FACE_WIDTH, CARD_HEIGHT - 2);
}

uint8_t fan_width(uint8_t count)
{
    return (count - 1) * fan.step + (fan.is_last_whole ? CARD_WIDTH : 3);
}

static void draw_fan_column(uint8_t x, uint8_t top, uint8_t middle, uint8_t bottom)
{
    ink = fan.around;
    at(x, fan.y);
    fill(middle, 1, fan.height);
    put(top);
    if (fan.height == CARD_HEIGHT) {
        at(x, fan.y + CARD_HEIGHT - 1);
        put(bottom);
    }
}

void draw_fan(uint8_t x, const uint8_t *cards, uint8_t count)
{
    uint8_t card, width, column;

    draw_fan_column(x++, GLYPH_TOP_LEFT, GLYPH_LEFT, GLYPH_BOTTOM_LEFT);
    while (count--) {
        card = *cards++;
        width = !count && fan.is_last_whole ? FACE_WIDTH : 1;
        compose_face(card);
        if (width == 1 && card != FACE_DOWN) {
            compose_rank(card);
            face_glyphs[6] = SMALL_SUIT(card);
            face_inks[6] = face_inks[0];
            face_glyphs[9] = GLYPH_BLANK;
        }
        for (column = 0; column != width; ++column)
            draw_fan_column(x + column, GLYPH_TOP, GLYPH_BLANK, GLYPH_BOTTOM);
        draw_face(x, fan.y + 1, width, fan.height == CARD_HEIGHT ? 4 : 3);
        x += width;
        if (count && fan.step == 2)
            draw_fan_column(x++, GLYPH_OVERLAP_TOP, GLYPH_OVERLAP, GLYPH_OVERLAP_BOTTOM);
    }
    draw_fan_column(x, GLYPH_TOP_RIGHT, GLYPH_RIGHT, GLYPH_BOTTOM_RIGHT);
}
