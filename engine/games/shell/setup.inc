; What the set-up screen's two files share.
.include "games/shell/ladder.inc"

; The rows, each twice its number. The first three are also the offsets of their words in a Setup.
ROW_PEOPLE  = Setup::people
ROW_LEVEL   = Setup::level
ROW_STARTER = Setup::starter
ROW_OPTION  = Setup::options        ; and one more for each further option
ROW_ODDS    = ROW_OPTION + 2 * MATCH_MAX_OPTIONS

.global setup_has_row, setup_row_label, setup_row_value, setup_change, setup_settle_odds
