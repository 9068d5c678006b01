; Writes screen and colour memory, at a pen. See screen.h.

        .export   _at, _put, _print, _fill, _ink, _pen_x
        .import   popa, _code_of_ascii

SCREEN     = $C000
COLOUR_RAM = $D800
WIDTH      = 40

        .zeropage
cells:   .res 2                 ; the start of the pen's row
colours: .res 2
text:    .res 2

        .code
; void at(uint8_t x, uint8_t y)
_at:    sta pen_y
        jsr popa
        sta _pen_x
        ldx pen_y
find_row:
        lda row_low,x
        sta cells
        sta colours
        lda row_high,x
        ora #>SCREEN
        sta cells+1
        eor #>(SCREEN ^ COLOUR_RAM)
        sta colours+1
        rts

; void put(uint8_t glyph)
_put:   ldy _pen_x
        cpy #WIDTH
        bcs done
        sta (cells),y
        lda _ink
        sta (colours),y
        inc _pen_x
done:   rts

; void print(const char *text)
_print: sta text
        stx text+1
next:   ldy #0
        lda (text),y
        beq done
        tax
        lda _ink                ; its top bit asks for the character in reverse
        and #$80
        ora _code_of_ascii,x
        jsr _put
        inc text
        bne next
        inc text+1
        bne next

; void fill(uint8_t glyph, uint8_t width, uint8_t height)
_fill:  sta rows_left
        jsr popa
        clc
        adc _pen_x
        sta right
        jsr popa
        sta glyph
        ldx pen_y
row:    jsr find_row
        ldy _pen_x
:       cpy right
        bcs :+
        lda glyph
        sta (cells),y
        lda _ink
        sta (colours),y
        iny
        bne :-
:       inx
        dec rows_left
        bne row
        ldx pen_y
        jmp find_row

        .rodata
row_low:
        .repeat 25, line
        .byte <(line * WIDTH)
        .endrepeat
row_high:
        .repeat 25, line
        .byte >(line * WIDTH)
        .endrepeat

        .bss
_ink:      .res 1
_pen_x:    .res 1
pen_y:     .res 1
rows_left: .res 1
right:     .res 1
glyph:     .res 1
