// Positions met before: in the hash table, and on the path from the game's last irreversible move.
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {
namespace {

std::size_t entry_index(Key key) {
    return (key >> 3) % table_size;
}

/// Never 0, which marks an empty entry.
std::uint16_t lock_of(Key key) {
    return static_cast<std::uint16_t>(key >> 16 | 1);
}

/// The table counts a mate from its own position, and the search from the root.
int move_mate_away(int score, int plies) {
    if (score >= mate_bound) {
        return score - plies;
    }
    return score <= -mate_bound ? score + plies : score;
}

}  // namespace

/// Notes the remembered move, and gives the score if the entry settles the node.
std::optional<int> Searcher::recall(Frame& node) const {
    const Entry& entry = table_[entry_index(node.key)];
    node.remembered = {};
    if (entry.lock != lock_of(node.key)) {
        return {};
    }
    node.remembered = entry.move;
    if (node.principal || entry.depth < node.depth) {
        return {};
    }
    const int score = move_mate_away(entry.score, node.ply);
    const Bound useless = score >= node.beta ? Bound::upper : Bound::lower;
    return entry.bound == useless ? std::nullopt : std::optional(score);
}

void Searcher::remember(const Frame& node) {
    Entry entry{lock_of(node.key), node.best_move, static_cast<std::int16_t>(move_mate_away(node.best, -node.ply)),
                static_cast<std::uint8_t>(node.depth), node.best >= node.beta ? Bound::lower : Bound::exact};
    if (node.best_move == Step{}) {
        entry.move = node.remembered;
        entry.bound = Bound::upper;
    }
    table_[entry_index(node.key)] = entry;
}

/// Adds the node to the path, and scores it if it repeats a position or the game is drawn for lack of progress.
/// A loop counts as played for ever. The search cannot afford to look for chases, so it takes the root's side to
/// go on chasing if all of its moves in the game's part of the loop did.
std::optional<int> Searcher::judge_path(const Frame& node) {
    const int here = path_root + node.ply;
    path_[here] = {node.key, offence_chase | (node.checker != empty ? offence_check : 0)};
    for (int back = 4; back <= node.reversible; back += 2) {
        if (path_[here - back].key != node.key) {
            continue;
        }
        int theirs = offence_check | offence_chase;
        int ours = theirs;
        for (int index = here; index > here - back; index -= 2) {
            theirs &= path_[index].offences;
            ours &= path_[index - 1].offences;
        }
        if (((ours | theirs) & offence_check) != 0) {
            return ((theirs & offence_check) - (ours & offence_check)) * forfeit;
        }
        const bool root_to_move = node.ply % 2 == 0;
        const bool root_chases = back >= node.ply + 2 && (root_to_move ? ours : theirs) != 0;
        const int for_root = root_chases ? -suspect : root_draw_;
        return root_to_move ? for_root : -for_root;
    }
    // A mate on the last ply still counts, so a check is searched on.
    const int limit = counter_limits.progress + (node.checker != empty ? 1 : 0);
    return node.reversible >= limit ? std::optional(0) : std::nullopt;
}

}  // namespace xqref::search
