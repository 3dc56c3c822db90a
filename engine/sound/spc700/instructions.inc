; The SPC700 instructions that the driver uses, as ca65 macros in Sony's syntax:
;   a  x  y  ya  sp  #value  direct  direct+x  !absolute  !absolute+x  !absolute+y  [direct+x]
; To use another form, add its opcode to the table at the end.
.setcpu "none"

; The order counts: those from `immediate` on have bytes of their own, and an indexed kind follows its plain one.
.enum Operand
    none
    reg_a
    reg_x
    reg_y
    reg_ya
    reg_sp
    immediate
    direct
    direct_x
    absolute
    absolute_x
    absolute_y
    indirect_x
.endenum

operand_kind .set 0
target_kind .set 0

; Sets operand_kind. ca65 reads a macro to its end, even through branches that are not taken, so the common kinds come
; first and the rest have a macro of their own.
.macro classify operand
    .if .xmatch({operand}, a)
        ::operand_kind .set ::Operand::reg_a
    .elseif .blank({operand})
        ::operand_kind .set ::Operand::none
    .else
        classify_further {operand}
    .endif
.endmacro

.macro classify_further operand
    .if .xmatch({operand}, x)
        ::operand_kind .set ::Operand::reg_x
    .elseif .xmatch({operand}, y)
        ::operand_kind .set ::Operand::reg_y
    .elseif .xmatch({operand}, ya)
        ::operand_kind .set ::Operand::reg_ya
    .elseif .xmatch({operand}, sp)
        ::operand_kind .set ::Operand::reg_sp
    .elseif .xmatch(.left(1, {operand}), #)
        ::operand_kind .set ::Operand::immediate
    .elseif .xmatch(.left(1, {operand}), [)
        ::operand_kind .set ::Operand::indirect_x
    .elseif .xmatch(.left(1, {operand}), !)
        ::operand_kind .set ::Operand::absolute + .xmatch(.right(1, {operand}), x) + 2 * .xmatch(.right(1, {operand}), y)
    .else
        ::operand_kind .set ::Operand::direct + .xmatch(.right(1, {operand}), x)
    .endif
.endmacro

.macro emit_operand kind, operand
    .if kind = ::Operand::immediate
        .byte <(.mid(1, .tcount({operand}) - 1, {operand}))
    .elseif kind = ::Operand::direct
        .byte <(operand)
    .elseif kind = ::Operand::direct_x
        .byte <(.left(.tcount({operand}) - 2, {operand}))
    .elseif kind = ::Operand::indirect_x
        .byte <(.mid(1, .tcount({operand}) - 4, {operand}))
    .elseif kind = ::Operand::absolute
        .word .mid(1, .tcount({operand}) - 1, {operand})
    .elseif kind = ::Operand::absolute_x || kind = ::Operand::absolute_y
        .word .mid(1, .tcount({operand}) - 3, {operand})
    .endif
.endmacro

.macro encode mnemonic, target, source
    classify {target}
    ::target_kind .set ::operand_kind
    classify {source}
    .byte ::.ident(.sprintf("opcode_%s_%d_%d", mnemonic, ::target_kind, ::operand_kind))
    .if ::operand_kind >= ::Operand::immediate
        emit_operand ::operand_kind, {source}
    .endif
    .if ::target_kind >= ::Operand::immediate
        emit_operand ::target_kind, {target}
    .endif
.endmacro

.macro branch opcode, destination
    .byte opcode, <(destination - (* + 1))
    .assert destination - * >= -128 && destination - * <= 127, error, "the branch is out of range"
.endmacro

.define bra branch $2F,
.define beq branch $F0,
.define bne branch $D0,
.define bcs branch $B0,
.define bcc branch $90,
.define bmi branch $30,
.define bpl branch $10,

.define clrc .byte $60
.define clrp .byte $20
.define ret .byte $6F

.define adc encode "adc",
.define addw encode "addw",
.define and encode "and",
.define asl encode "asl",
.define call encode "call",
.define cmp encode "cmp",
.define cmpw encode "cmpw",
.define dec encode "dec",
.define decw encode "decw",
.define eor encode "eor",
.define inc encode "inc",
.define jmp encode "jmp",
.define lsr encode "lsr",
.define mov encode "mov",
.define movw encode "movw",
.define mul encode "mul",
.define or encode "or",
.define pop encode "pop",
.define push encode "push",
.define rol encode "rol",
.define ror encode "ror",
.define subw encode "subw",

.macro form opcode, mnemonic, target, source
    .ident(.sprintf("opcode_%s_%d_%d", mnemonic, Operand::target, Operand::source)) = opcode
.endmacro

form $88, "adc", reg_a, immediate
form $7A, "addw", reg_ya, direct
form $28, "and", reg_a, immediate
form $24, "and", reg_a, direct
form $1C, "asl", reg_a, none
form $0B, "asl", direct, none
form $3F, "call", absolute, none
form $68, "cmp", reg_a, immediate
form $74, "cmp", reg_a, direct_x
form $C8, "cmp", reg_x, immediate
form $AD, "cmp", reg_y, immediate
form $5A, "cmpw", reg_ya, direct
form $1D, "dec", reg_x, none
form $8B, "dec", direct, none
form $9B, "dec", direct_x, none
form $1A, "decw", direct, none
form $48, "eor", reg_a, immediate
form $3D, "inc", reg_x, none
form $FC, "inc", reg_y, none
form $AB, "inc", direct, none
form $BB, "inc", direct_x, none
form $5F, "jmp", absolute, none
form $5C, "lsr", reg_a, none
form $E8, "mov", reg_a, immediate
form $E4, "mov", reg_a, direct
form $F4, "mov", reg_a, direct_x
form $F5, "mov", reg_a, absolute_x
form $F6, "mov", reg_a, absolute_y
form $E7, "mov", reg_a, indirect_x
form $7D, "mov", reg_a, reg_x
form $DD, "mov", reg_a, reg_y
form $CD, "mov", reg_x, immediate
form $8D, "mov", reg_y, immediate
form $EB, "mov", reg_y, direct
form $FB, "mov", reg_y, direct_x
form $FD, "mov", reg_y, reg_a
form $BD, "mov", reg_sp, reg_x
form $8F, "mov", direct, immediate
form $FA, "mov", direct, direct
form $C4, "mov", direct, reg_a
form $CB, "mov", direct, reg_y
form $D4, "mov", direct_x, reg_a
form $DB, "mov", direct_x, reg_y
form $BA, "movw", reg_ya, direct
form $DA, "movw", direct, reg_ya
form $CF, "mul", reg_ya, none
form $04, "or", reg_a, direct
form $09, "or", direct, direct
form $AE, "pop", reg_a, none
form $CE, "pop", reg_x, none
form $EE, "pop", reg_y, none
form $2D, "push", reg_a, none
form $4D, "push", reg_x, none
form $6D, "push", reg_y, none
form $3C, "rol", reg_a, none
form $7C, "ror", reg_a, none
form $6B, "ror", direct, none
form $9A, "subw", reg_ya, direct
