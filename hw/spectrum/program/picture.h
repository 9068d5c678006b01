/* A rectangle of cells, each with its own colours. The build makes these from the files in art/. */
#ifndef PICTURE_H
#define PICTURE_H

#include <stdint.h>

typedef struct {
    uint8_t width, height;
    const uint8_t (*shapes)[8]; /* a row after a row */
    const uint8_t *colours;
} Picture;

void draw_picture(const Picture *picture, uint8_t column, uint8_t row);

#endif
