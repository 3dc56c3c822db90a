; The search's memory: a frame for each ply in low WRAM, and all else in bank $7F.

.macro place name, size
    name = next_place
    next_place .set next_place + size
.endmacro

; A frame. Most names are those of Searcher::Frame. `CHILD + name` is the next ply's.
next_place .set 0
place reduction, 2
place result, 2                     ; of the move being tried
place swing, 2                      ; the child's score while it is being summed
place scratch, 2                    ; not kept across a call
place from_index, 2                 ; these three index the tables by piece and point
place to_index, 2
place victim_index, 2
LENT = next_place                   ; so far, a frame is its parent's SPARE until it is visited
place node_ply, 2
place side, 2
place path_index, 2                 ; twice the node's place on the path
place checker, 2
place score, 2                      ; the whole evaluation, unless the side is in check
place own_safety, 2                 ; the parts of it for the generals' files
place enemy_safety, 2
place opinion, 2                    ; the part of it from the network
place levels, 2 * NEURON_COUNT
place key, 4
place reversible, 2
place after_pass, 2
place arrival, 2                    ; the `to_index` of the move that led here, or 0
place parent_end, 2
place depth, 2
place alpha, 2
place beta, 2
place principal, 2
place wary, 2                       ; set if the game could end in a repetition within two plies: no short cut is taken
place best, 2
place best_move, 2
place remembered, 2
place tried, 2
place sorted, 2                     ; after so many are tried, moves are picked as they come
place enough, 2                     ; after so many, they must aim at the general
place threatened, 2                 ; a piece that must move, unless the move aims at the general
place bottom, 2
place top, 2
place first_quiet, 2
place turned, 2                     ; the score as the child would see it
place bare, 2                       ; the same without the generals' files
place concerns, 3                   ; the row of `search_concerns` for where the generals stand
place touched, 1                    ; the concerns of the move being tried
place from_concerns, 1              ; those that can matter here, where a piece leaves
place to_concerns, 1                ; and where one arrives
place piece, 2
place from, 1
place to, 2
place target, 1                     ; the enemy's general, once a piece is `threatened`
place victim, 2
place killers, 4
; Each file that uses these lays them out for itself. The root's first three last until the search starts.
place SPARE, 0
place force, 2
place red_shelter, 2
place black_shelter, 2
place ROOT_SPARE, 14
; So every other frame starts a page, where each access is a cycle quicker.
CHILD = 128
.assert ROOT_SPARE <= CHILD && next_place <= CHILD + LENT, error, "a frame has outgrown its room"
move = from
end = CHILD + parent_end

; Bank $7F, from its second page, so that no address is taken for a direct one.
BANK = $7F0000
next_place .set $100
; The board lies so in its page that no probe from any point crosses into another, which would cost a cycle.
place board_page, $100
board = board_page + POINT_COUNT
place tables, SEARCH_TABLES_SIZE    ; a copy of `search_tables`, to be indexed by Y as well as X
place red_terms, FILE_TERMS_SIZE    ; for the general's file, by place and id
place black_terms, FILE_TERMS_SIZE
place points, BORDER + 2            ; by id, as words. The border's is 0, from where a file's scan finds it again
place ways, POINT_COUNT + 4 * NORTH + 4     ; marks the general and the points between it and its checker
way = ways + 2 * NORTH + 2
place history, 2 * SLOT_COUNT * POINT_COUNT + 2
place replies, 2 * ENTRY_COUNT      ; by `arrival`
place worths, 2 * ENTRY_COUNT       ; by piece and point
LESSONS_STEP = 64                   ; the bytes that one turn of the loop clears
LESSONS_SIZE = (ENTRY_COUNT + LESSONS_STEP - 1) / LESSONS_STEP * LESSONS_STEP
place lessons, LESSONS_SIZE         ; by piece and point, plus LESSON_LIMIT
place on_full_board, 2              ; chooses the network
place loaded_settings, 4            ; Red's and Black's, plus 1, or 0 while their weights are not whole
place twice_tempo, 2
place matchups, 4                   ; Red's and Black's, doubled
place nodes_left, 2
place last_node, 2                  ; the count of nodes at which the search stops
place effort_mark, 2                ; the `nodes_left` at which its effort is spent, which rises with each dear step
place settled_nodes, 2              ; the budget for iterations
place start_nodes, 2
place taper, 2
place root_draw, 2                  ; what a draw by repetition is worth to the root's side
place floor, 2                      ; the least rank of a capture that is generated
place freed, 2                      ; set while generating the evasions of a piece that stands in the way
place level, 2                      ; the offset of its row in `search_manners`
place careful, 2                    ; 0 on a careless turn
place likes, 2                      ; the traits that count on this turn
place bonus, 2
place root_moves, 2
place root_alpha, 2
place root_beta, 2
place choice_before, 2              ; as the iteration found it
place proved_worse, 2
place started_at, 2                 ; the count of nodes when the iteration began
place chosen_at, 2                  ; and when the choice was last made or borne out
place choice, 2                     ; as points
place choice_score, 2
place choice_depth, 2
place head_key, 4                   ; the position that pondering expected
place head_depth, 2                 ; 0 if there is none
place head_move, 2
place head_score, 2
place head_nodes, 2
place pondered_nodes, 2             ; `head_nodes` if this is that position, or 0
PATH_SIZE = 2 * (PATH_ROOT + MAX_PLY + 1)
place path_low, PATH_SIZE
place path_high, PATH_SIZE
place path_offences, PATH_SIZE
CANDIDATES = CANDIDATE_LIMIT + 128
place candidate_pieces, CANDIDATES
place candidate_points, CANDIDATES
place candidate_ranks, CANDIDATES
place hash_table, TABLE_SIZE * 8
SEARCH_BANK_SIZE = next_place

.define history_of(id) history + ((id) - RED) / 2 * POINT_COUNT

; By point.
zones          = tables + TABLE_ZONES
squares        = tables + TABLE_SQUARES
; By square.
square_points  = tables + TABLE_SQUARE_POINTS
; By the difference between two points.
shapes         = tables + TABLE_SHAPES
paths          = tables + TABLE_PATHS
approaches     = tables + TABLE_APPROACHES      ; twice the direction's number, counted from 1
; By that doubled number.
approach_steps = tables + TABLE_APPROACH_STEPS
; By id.
raised_concerns = tables + TABLE_RAISED_CONCERNS
zone_starts    = tables + TABLE_ZONE_STARTS     ; the first point on which it may stand
zone_ends      = tables + TABLE_ZONE_ENDS
gaits          = tables + TABLE_GAITS
victim_ranks   = tables + TABLE_VICTIM_RANKS
taker_ranks    = tables + TABLE_TAKER_RANKS
trade_classes  = tables + TABLE_TRADE_CLASSES
rows           = tables + TABLE_ROWS            ; plus twice a point of its zone, indexes `worths` and the keys
history_rows   = tables + TABLE_HISTORY_ROWS    ; where its bytes start in `history`
strides        = tables + TABLE_STRIDES         ; doubled
matchup_sides  = tables + TABLE_MATCHUP_SIDES   ; which of `matchups` counts it
forces         = tables + TABLE_FORCES
shelters       = tables + TABLE_SHELTERS
; By the piece's number, 0 to 13.
first_ids      = tables + TABLE_FIRST_IDS

.global search_frames
