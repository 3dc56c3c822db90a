; The cartridge's header and the CPU's vectors.
.p816
.import reset, nmi, crash
.export game_code: far

HIROM_FASTROM   = $31
ROM_RAM_BATTERY = $02
ROM_2_MIB       = $0B               ; the link stage writes the true size
SRAM_32_KIB     = $05
REGION_NTSC     = $01
EXTENDED_HEADER = $33

.segment "HEADER"
    .byte "00"                      ; the maker's code
game_code:
    .res 4, ' '                     ; the link stage writes this
    .res 10, 0
    .res 21, ' '                    ; and the title
    .byte HIROM_FASTROM, ROM_RAM_BATTERY, ROM_2_MIB, SRAM_32_KIB, REGION_NTSC, EXTENDED_HEADER
    .byte 0                         ; revision
    .word $FFFF, $0000              ; the checksum's complement and the checksum, which the link stage fills in

    .addr 0, 0, crash, crash, crash, nmi, 0, crash      ; native: COP, BRK, ABORT, NMI, IRQ
    .addr 0, 0, crash, 0, crash, crash, reset, crash    ; emulation: COP, ABORT, NMI, RESET, IRQ
