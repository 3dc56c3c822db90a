// Alpha-beta search, step for step as in engine/games/xiangqi/search/.
#pragma once

#include <vector>

#include "engine/reference/src/search/keys.hpp"
#include "engine/reference/src/search/mailbox.hpp"
#include "engine/reference/src/search/manners.hpp"
#include "engine/reference/src/search/weights.hpp"
#include "xqref/random.hpp"
#include "xqref/search.hpp"

namespace xqref::search {

/// What a move of the game or of the search may count as, should it be repeated.
inline constexpr int offence_check = 1;
inline constexpr int offence_chase = 2;

/// The root's place on the path, after the most plies of the game that could be repeated.
inline constexpr int path_root = counter_limits.progress;

class Searcher {
public:
    /// The side to move must have a legal move.
    [[nodiscard]] Choice think(const Judge& game, const Manner& manner, Random& random);
    /// Thinks on the other side's time, with this much effort: guesses that side's move, and answers it.
    void ponder(const Judge& game, const Budget& budget, int effort);
    /// From now on only these moves are tried at the root. They must outlive the searcher.
    void restrict_to(std::span<const Move> moves) { only_ = moves; }

private:
    struct OutOfNodes {};

    struct Step {
        std::uint8_t from = 0;
        std::uint8_t to = 0;

        friend bool operator==(Step, Step) = default;
    };

    enum class Bound : std::uint8_t { none, lower, upper, exact };

    /// What an iteration has shown of the choice before it.
    enum class Outcome : std::uint8_t {
        unsettled,  ///< It has changed, or proved worse.
        settled,
        clear,  ///< The other moves together were refuted in half the nodes that it took.
    };

    struct Entry {
        std::uint16_t lock = 0;
        Step move;
        std::int16_t score = 0;
        std::uint8_t depth = 0;
        Bound bound = Bound::none;
    };

    struct Candidate {
        std::uint8_t piece;
        std::uint8_t to;
        std::uint8_t rank;
    };

    /// One ply of the line being searched.
    struct Frame {
        // The position, as the parent left it.
        int ply;
        Id side;
        Id checker;
        int score;  ///< Placements and matchups, for the side to move.
        /// The network's part of the score. Until it is consulted, its opinion of the parent stands in.
        int opinion;
        Levels levels;
        Key key;
        int reversible;  ///< Plies toward the draw for lack of progress.
        bool after_pass;
        int arrival;  ///< The piece and point of the move that led here, as an index of `replies_`. 0 if none did.
        // The search of it.
        int depth;
        int alpha;
        int beta;
        bool principal;
        int best;
        Step best_move;
        Step remembered;
        int tried;
        int sorted;  ///< After so many are tried, moves are picked as they come.
        // Its candidates are those after `bottom` up to `top`; from there up to `end` they have been picked.
        int bottom;
        int top;
        int end;
        // The move being tried.
        Id piece;
        Step move;
        Id victim;
        /// Quiet moves that refuted other positions at this ply.
        std::array<Step, 2> killers;
    };

    struct PathEntry {
        Key key;
        int offences;  ///< Of the move that led here.
    };

    /// How far pondering got with the position that it expected.
    struct HeadStart {
        Key key = 0;
        Choice choice;
    };

    // setup.cpp
    void set_up(const Judge& game, const Budget& budget);
    void load_weights(const Board& board);
    void load_path(const Judge& game);
    void seed_history();

    // root.cpp
    int count_root_moves();
    [[nodiscard]] Outcome search_root(int depth);
    [[nodiscard]] int nodes_enough(const Budget& budget, Outcome outcome) const;
    void deepen(Budget budget, bool forced);
    void choose_current(int score);

    // ponder.cpp
    [[nodiscard]] int take_head_start();
    [[nodiscard]] bool trusts_head_start() const;

    // manner.cpp
    [[nodiscard]] bool lapses(const Manner& manner, Random& random) const;
    void glance(const Manner& manner, Random& random);
    void indulge(const Manner& manner, Random& random);
    [[nodiscard]] bool make_next_root_move();
    [[nodiscard]] int root_traits() const;
    [[nodiscard]] int score_root_move(int depth, int alpha);

    // make.cpp
    [[nodiscard]] bool make(Frame& node);
    void unmake(Frame& node);
    void make_pass(Frame& node);
    void enter(Frame& node);
    void consult_network(Frame& node);
    [[nodiscard]] int shift_matchup(Id victim, int direction);
    [[nodiscard]] int worth(Id piece, Point point) const { return worths_[piece_of_id(piece)][point]; }
    [[nodiscard]] int evaluate(const Frame& node) const;

    // candidates.cpp
    void add_captures(Frame& node, int floor = 0);
    void add_quiets(Frame& node);
    void add_evasions(Frame& node);
    [[nodiscard]] int pick(Frame& node, bool sorted = true);
    [[nodiscard]] bool seems_to_lose(Id piece, Point to);
    void reward(Frame& node);
    void punish(const Frame& node);
    void learn(Id piece, Point to, int change);

    // recall.cpp
    [[nodiscard]] std::optional<int> recall(Frame& node) const;
    void remember(const Frame& node);
    [[nodiscard]] std::optional<int> judge_path(const Frame& node);

    // search.cpp
    [[nodiscard]] int search_child(Frame& node, int depth, int alpha, int beta);
    [[nodiscard]] int search(Frame& node);
    [[nodiscard]] std::optional<int> prune(Frame& node);
    [[nodiscard]] bool try_known(Frame& node, Step move);
    [[nodiscard]] bool try_captures(Frame& node);
    [[nodiscard]] bool try_killers(Frame& node);
    [[nodiscard]] bool try_quiets(Frame& node);
    [[nodiscard]] static int reduction_of(const Frame& node, int rank);
    [[nodiscard]] Id threat_shown(Frame& node);
    [[nodiscard]] bool aims_at_general(const Frame& node) const;
    [[nodiscard]] bool gives_piece_away(const Frame& node) const;
    [[nodiscard]] static bool has_tried_enough(const Frame& node);
    [[nodiscard]] static bool may_repeat_soon(const Frame& node);
    [[nodiscard]] bool is_hopeless(Frame& node, int margin);
    [[nodiscard]] int search_move(Frame& node, int reduction);
    [[nodiscard]] bool try_move(Frame& node, int reduction);

    // quiesce.cpp
    [[nodiscard]] int quiesce_child(Frame& node);
    [[nodiscard]] int quiesce(Frame& node);
    [[nodiscard]] int escape(Frame& node);
    [[nodiscard]] bool try_quiescent(Frame& node);

    [[nodiscard]] Frame& child_of(const Frame& node) { return frames_[node.ply + 1]; }

    const PackedNetwork* network_ = nullptr;  ///< The root's.
    std::vector<Entry> table_ = std::vector<Entry>(table_size);

    std::span<const Move> only_;

    Mailbox board_;
    std::array<Terms, 2> terms_{};
    std::array<std::array<std::int16_t, point_count>, piece_count> worths_{};
    std::array<int, 2> matchups_{};
    std::array<std::array<std::uint8_t, point_count>, id_count> history_{};
    /// By piece and point: what this search adds to the history that the next one starts with.
    std::array<std::array<std::int16_t, point_count>, piece_count> lessons_{};
    /// The quiet move that was last the best answer to each arrival.
    std::array<Step, std::size_t{piece_count} * point_count> replies_{};
    std::array<PathEntry, path_root + max_ply + 1> path_{};
    std::array<Frame, max_ply + 1> frames_{};
    std::array<Candidate, candidate_limit + 128> candidates_{};
    int last_node_ = 0;    ///< The count of nodes at which the search stops. Each look for captures lowers it.
    int effort_left_ = 0;  ///< Before the nodes are taken from it.
    int root_draw_ = 0;    ///< What a draw by repetition is worth to the root's side.
    int chosen_at_ = 0;    ///< The count of nodes when the choice was last made or borne out.
    Choice choice_;
    HeadStart head_start_;
};

}  // namespace xqref::search
