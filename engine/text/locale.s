; The present language's locale: a list of words that say where its screens' rows are, and which pictures it shows.
; docs/screens.md has the sections.
.include "text/internal.inc"
.import language_locales

.segment "BSS"
text_locale:    .res 4              ; its address, and its bank
text_mirrored:  .res 2

.segment "CODE"

; In:       text_language
; Clobbers: A, X
.proc locale_switch
    lda text_language
    asl
    adc text_language
    tax
    lda f:language_locales,x
    sta text_locale
    lda_byte f:language_locales + 2,x
    sta text_locale + 2
    lda #LOCALE_MIRRORED
    jsl locale_entry
    sta text_mirrored
    rts
.endproc

; Entry:    A16 I16, by JSL
; In:       A = a LOCALE_ section plus a number
; Out:      A and X = that entry. Keeps Y
.proc locale_entry
    asl
    adc text_locale
    phb
    ldx text_locale + 1
    phx
    plb
    plb
    tax
    lda a:0,x
    plb
    tax
    rtl
.endproc
