#include "../tabletop/include_file.hpp"
#include "tuning.hpp"
#include "xqref/mahjong.hpp"
#include "xqref/tabletop_tables.hpp"

namespace xqref::mahjong {
namespace {

using tabletop::IncludeFile;

void add_rules(IncludeFile& file) {
    file.constant("no_set", no_set);
    file.rows("set_members", sets);
    file.tabulate("set_by_piece", piece_count, set_of);
    file.constant("seats", seat_count);
    file.constant("hand_size", hand_size);
    file.constant("wall_size", wall_size);
    file.constant("phase_draw", Phase::draw);
    file.constant("phase_discard", Phase::discard);
    file.constant("phase_offer", Phase::offer);
    file.constant("phase_claim", Phase::claim);
    file.constant("phase_over", Phase::over);
    file.constant("discard", Verb::discard);
    file.constant("draw", Verb::draw);
    file.constant("win", Verb::win);
    file.constant("claim", Verb::claim);
    file.constant("pass", Verb::pass);
    file.constant("ended_self_drawn", Ending::self_drawn);
    file.constant("ended_on_discard", Ending::on_discard);
    file.constant("ended_empty_wall", Ending::empty_wall);
    file.refusals(RefusalCode::not_winning);
}

void add_tuning(IncludeFile& file) {
    file.constant("kind_weight", tuning::kind_weight);
    file.constant("ready_weight", tuning::ready_weight);
    file.constant("pair_danger", tuning::pair_danger);
    file.constant("open_pair_danger", tuning::open_pair_danger);
}

}  // namespace
}  // namespace xqref::mahjong

std::vector<xqref::GeneratedFile> xqref::mahjong_tables() {
    tabletop::IncludeFile file("mahjong_tables.inc", "mahjong_");
    mahjong::add_rules(file);
    mahjong::add_tuning(file);
    return {file.file()};
}
