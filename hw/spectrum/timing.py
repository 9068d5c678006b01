"""The clock of a 48K Spectrum. A tick is a T-state, counted from the frame interrupt."""

CLOCK = 3_500_000
MILLISECOND = CLOCK // 1000
LINE_TICKS = 224
FRAME_TICKS = 312 * LINE_TICKS
FIRST_PIXEL = 64 * LINE_TICKS  # when the beam reaches the top left of the bitmap
INTERRUPT_TICKS = 32  # how long the ULA holds INT low
