; Drawing in character cells, at a cursor that moves to the right. See machine.h.
; SDCC passes a first argument in A or HL, and a second in L or DE.

        .module cells
        .globl  _colour, _at, _tile, _blank, _recolour, _set_bright
        .globl  _overlay, _rub_out, _clear_bitmap

FELT    = 0x20
BRIGHT  = 0x40

        .area   _DATA
_colour:
        .ds     1
cursor: .ds     2                       ; the address of the cell's top line

        .area   _CODE

_at:    ld      e, a
        ld      a, l
        rrca
        rrca
        rrca
        and     #0xE0
        or      e
        ld      (cursor), a
        ld      a, l
        and     #0x18
        or      #0x40
        ld      (cursor + 1), a
        ret

; Moves the cursor on. DE is the cell that it left, and BC that cell's attribute.
advance:
        ld      de, (cursor)
        ld      a, e
        ld      c, a
        inc     a
        ld      (cursor), a
        ld      a, d
        rrca
        rrca
        rrca
        or      #0x50
        ld      b, a
        ret

_tile:  call    advance
        ld      a, (_colour)
        ld      (bc), a
        .rept   8
        ld      a, (hl)
        ld      (de), a
        inc     hl
        inc     d
        .endm
        ret

_blank: or      a
        ret     z
        ld      l, a
1$:     call    advance
        xor     a
        .rept   8
        ld      (de), a
        inc     d
        .endm
        ld      a, (_colour)
        ld      (bc), a
        dec     l
        jr      nz, 1$
        ret

_recolour:
        ld      l, a
1$:     call    advance
        ld      a, (_colour)
        ld      (bc), a
        dec     l
        jr      nz, 1$
        ret

_set_bright:
        ld      l, a
        call    advance
        ld      a, (bc)
        and     #~BRIGHT
        or      l
        ld      (bc), a
        ret

_overlay:
        call    advance
        ld      a, (bc)
        cp      #FELT
        ret     nz
        .rept   8
        ld      a, (de)
        or      (hl)
        ld      (de), a
        inc     hl
        inc     d
        .endm
        ret

_rub_out:
        call    advance
        ld      a, (bc)
        cp      #FELT
        ret     nz
        ex      de, hl
        .rept   8
        ld      a, (de)
        cpl
        and     (hl)
        ld      (hl), a
        inc     de
        inc     h
        .endm
        ret

_clear_bitmap:
        ld      hl, #0x4000
        xor     a
        ld      c, #24
1$:     ld      b, #256 / 8
2$:     .rept   8
        ld      (hl), a
        inc     l
        .endm
        djnz    2$
        inc     h
        dec     c
        jr      nz, 1$
        ret
