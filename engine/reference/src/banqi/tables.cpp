#include "../tabletop/include_file.hpp"
#include "manners.hpp"
#include "moves.hpp"
#include "tuning.hpp"
#include "xqref/level.hpp"
#include "xqref/tabletop_tables.hpp"

namespace xqref::banqi {
namespace {

using tabletop::IncludeFile;

/// Bit n is set if `attacker` takes a neighbour of kind n.
int prey_mask(int attacker) {
    int mask = 0;
    for (int victim = 0; victim < kind_count; ++victim) {
        mask |= takes_neighbour(static_cast<Kind>(attacker), static_cast<Kind>(victim)) ? 1 << victim : 0;
    }
    return mask;
}

GeneratedFile shared_include() {
    IncludeFile file("tabletop_tables.inc", "tabletop_");
    file.constant("kinds", kind_count);
    file.constant("pieces", piece_count);
    file.constant("box_size", tabletop::box_size);
    file.list("full_box", tabletop::full_box);
    file.constant("easy", Level::easy);
    file.constant("normal", Level::normal);
    file.constant("hard", Level::hard);
    return file.file();
}

void add_rules(IncludeFile& file) {
    file.constant("rows", row_count);
    file.constant("columns", column_count);
    file.constant("squares", square_count);
    file.constant("no_square", no_square);
    file.constant("empty", empty);
    file.constant("face_down", face_down);
    file.constant("quiet_turn_limit", quiet_turn_limit);
    file.constant("max_actions", max_actions);
    file.constant("ended_all_taken", Ending::all_taken);
    file.constant("ended_no_move", Ending::no_move);
    file.constant("ended_quiet_turns", Ending::quiet_turns);
    file.refusals(RefusalCode::no_chain);
    file.tabulate("prey_masks", kind_count, prey_mask);
}

/// A list for each field, by level.
void add_manners(IncludeFile& file) {
    for (const auto& [name, field] : {std::pair{"random_percents", &Manner::random_percent},
                                      {"takes_in_ten", &Manner::takes_in_ten},
                                      {"depths", &Manner::depth},
                                      {"weighs_flips", &Manner::weighs_flips},
                                      {"likes", &Manner::likes},
                                      {"fondness", &Manner::fondness}}) {
        file.tabulate(name, manners.size(), [field = field](int level) { return manners[level].*field; });
    }
    file.constant("whim_turns", whim_turns);
    file.constant("whim_draws", whim_draws);
    file.constant("trait_flips", trait::flips);
}

void add_tuning(IncludeFile& file) {
    file.list("worth_by_rivals", tuning::worth_by_rivals);
    file.list("soldiers_as_rivals", tuning::soldiers_as_rivals);
    file.list("soldier_premium", tuning::soldier_premium);
    file.constant("cannon_premium", tuning::cannon_premium);
    file.constant("cannon_base", tuning::cannon_base);
    file.constant("win", tuning::win);
    file.constant("infinity", tuning::infinity);
    file.constant("max_depth", tuning::max_depth);
    file.constant("take_depth", tuning::take_depth);
    file.constant("max_ply", tuning::max_ply);
    file.constant("work_budget", tuning::work_budget);
    file.constant("node_work", tuning::node_work);
    file.constant("scan_work", tuning::scan_work);
    file.constant("far_reaching_work", tuning::far_reaching_work);
    file.constant("surround_bit", tuning::surround_bit);
    file.constant("surround_distance", tuning::surround_distance);
    file.constant("no_hunter", tuning::no_hunter);
    file.tabulate("hunt_distances", square_count,
                  [](int gap) { return tuning::hunt_distance(gap / column_count, gap % column_count); });
    file.tabulate("impatience", quiet_turn_limit, tuning::impatience);
}

}  // namespace
}  // namespace xqref::banqi

std::vector<xqref::GeneratedFile> xqref::banqi_tables() {
    tabletop::IncludeFile file("banqi_tables.inc", "banqi_");
    banqi::add_rules(file);
    banqi::add_manners(file);
    banqi::add_tuning(file);
    return {banqi::shared_include(), file.file()};
}
