; The beeper, the border and the ZX Printer. See machine.h.

        .module ports
        .globl  _set_border, _tone, _stripes, _has_printer, _print_line, _key

ULA     = 0xFE
EAR     = 0x10
PRINTER = 0xFB

        .area   _DATA
border: .ds     1

        .area   _CODE

_set_border:
        ld      (border), a
        out     (ULA), a
        ret

; DE whole waves, each half of which is HL turns of a loop of 26 T-states.
; A key cuts it short.
_tone:  ld      a, (border)
        or      #EAR
        call    half_wave
        ld      a, (border)
        call    half_wave
        ld      a, (_key)
        or      a
        ret     nz
        dec     de
        ld      a, d
        or      e
        jr      nz, _tone
        ret

half_wave:
        out     (ULA), a
        ld      b, h
        ld      c, l
1$:     dec     bc
        ld      a, b
        or      c
        jr      nz, 1$
        ret

_stripes:
        or      #EAR
        call    1$
        xor     #EAR | 7
1$:     out     (ULA), a
        ld      b, l
2$:     djnz    2$
        ret

; With no printer the port reads whatever the ULA is fetching, so look while it is in the border.
_has_printer:
        halt
        in      a, (PRINTER)
        cpl
        and     #0x40
        ret

; Prints the 32 bytes at HL, at the speed in E: 0 is fast, and 2 slow. Interrupts must be off.
_print_line:
        ld      a, e
        out     (PRINTER), a            ; the motor on, and the stylus off
1$:     in      a, (PRINTER)
        add     a, a
        ret     m                       ; the printer has gone
        jr      nc, 1$                  ; until the stylus is on the paper
        ld      c, #32
2$:     ld      d, (hl)
        inc     hl
        ld      b, #8
3$:     in      a, (PRINTER)
        rra
        jr      nc, 3$                  ; until the encoder marks the next dot
        ld      a, d
        and     #0x80
        or      e
        out     (PRINTER), a
        rl      d
        djnz    3$
        dec     c
        jr      nz, 2$
        ld      b, #12                  ; give the last dot its time
4$:     djnz    4$
        ret
