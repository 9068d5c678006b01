/* The Spectrum itself: what start.s, cells.s and ports.s offer to C. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdint.h>

#define COLUMNS 32
#define ROWS 24
#define DISPLAY ((uint8_t *)0x4000)
#define ATTRIBUTES ((uint8_t *)0x5800)
#define DISPLAY_SIZE 6912

enum { BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE };
#define ON(paper) ((paper) << 3)
#define INK 0x07
#define BRIGHT 0x40
#define FLASH 0x80
#define FELT (BLACK | ON(GREEN))

extern volatile uint8_t key; /* the last one pressed, until it is set to 0 */
extern volatile uint16_t frames;
void next_frame(void);
_Noreturn void leave(void); /* to BASIC */

/* Each of these draws at the cursor, and moves it to the right. A shape is eight bytes. */
extern uint8_t colour;
void at(uint8_t column, uint8_t row);
void tile(const uint8_t *shape);
void blank(uint8_t cells);
void recolour(uint8_t cells);
void set_bright(uint8_t bright); /* BRIGHT or 0 */
void overlay(const uint8_t *shape); /* adds ink to bare felt, and leaves any other cell alone */
void rub_out(const uint8_t *shape); /* and takes it away again */
void clear_bitmap(void);

void set_border(uint8_t paper);
void tone(uint16_t half_wave, uint16_t waves);
#define NOTE(hertz, ms) 3500000L / 2 / 26 / (hertz) - 3, (hertz) * (long)(ms) / 1000 + 1

/* One wave of a tape, heard and seen: the border in a colour and in its opposite, each for
 * `length` times 13 T-states. */
void stripes(uint8_t paper, uint8_t length);

__sfr __at 0xFB PRINTER;
#define PRINTER_SLOW 0x02
#define PRINTER_STOP 0x04
uint8_t has_printer(void);
void print_line(const uint8_t *dots, uint16_t speed);

#endif
