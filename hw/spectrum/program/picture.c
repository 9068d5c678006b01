#include "picture.h"

#include "machine.h"

void draw_picture(const Picture *picture, uint8_t column, uint8_t row)
{
    const uint8_t *shape = picture->shapes[0], *colours = picture->colours;
    uint8_t rows, columns;

    for (rows = picture->height; rows; --rows) {
        at(column, row++);
        for (columns = picture->width; columns; --columns, shape += 8) {
            colour = *colours++;
            tile(shape);
        }
    }
}
