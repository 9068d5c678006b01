; Never idles. It redraws the screen and its colours, moves eight sprites, and plays three voices
; through the filter, with the mix of instructions that a compiled program has.

VIC = $D000
SID = $D400
pointer = $FB
seed = $FD

        .org $C000
        sei
        lda #$FF
        sta VIC + $15
        ldx #24
:       lda tune,x
        sta SID,x
        dex
        bpl :-

page:   ldx #15
:       txa
        asl
        asl
        asl
        adc seed
        sta VIC,x
        dex
        bpl :-
        sta SID + 1
        sta SID + 22
        lda #0
        sta pointer
        lda #4
        sta pointer + 1
        ldy #0
cell:   jsr random
        sta (pointer),y
        sta $D800,y
        iny
        bne cell
        inc pointer + 1
        lda pointer + 1
        cmp #8
        bne cell
        inc seed
        jmp page

random: lda seed
        asl
        asl
        clc
        adc seed
        adc #17
        sta seed
        pha
        and #7
        tax
        pla
        eor tune,x
        rts

tune:   .byte $00, $10, $00, $08, $41, $09, $F0
        .byte $00, $18, $00, $08, $21, $09, $F0
        .byte $00, $20, $00, $08, $81, $09, $F0
        .byte $00, $40, $83, $1F
