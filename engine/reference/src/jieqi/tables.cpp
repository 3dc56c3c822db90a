#include "../tabletop/include_file.hpp"
#include "tuning.hpp"
#include "xqref/jieqi_player.hpp"

namespace xqref::jieqi {

std::vector<GeneratedFile> tables() {
    tabletop::IncludeFile file("jieqi_tables.inc", "jieqi_");
    file.constant("unknown", tuning::unknown);
    file.constant("covered", tuning::covered);
    file.constant("types", tuning::type_count);
    file.list("worths", tuning::worths);
    file.rows("by_rank", tuning::by_rank);
    file.rows("by_file", tuning::by_file);
    file.constant("win", tuning::win);
    file.constant("infinity", tuning::infinity);
    file.constant("ply_cost", tuning::ply_cost);
    file.constant("max_ply", tuning::max_ply);
    file.constant("quiet_margin", tuning::quiet_margin);
    file.constant("turns_up", tuning::trait::turns_up);
    file.constant("takes_covered", tuning::trait::takes_covered);
    file.constant("repeat_penalty", tuning::repeat_penalty);
    file.constant("node_work", tuning::node_work);
    file.constant("check_work", tuning::check_work);
    file.constant("scan_work", tuning::scan_work);
    file.constant("slider_work", tuning::slider_work);
    std::vector<int> manners;
    for (const auto& [depth, noise, likes, fondness, work] : tuning::manners) {
        manners.insert(manners.end(), {depth, noise, likes, fondness, work});
    }
    file.list("manners", manners);
    return {file.file()};
}

}  // namespace xqref::jieqi
