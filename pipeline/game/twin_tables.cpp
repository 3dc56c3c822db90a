#include "pipeline/game/twin_tables.hpp"

#include "xqref/jieqi_player.hpp"
#include "xqref/search.hpp"
#include "xqref/tabletop_tables.hpp"

namespace xq {

StageOutput twin_tables() {
    StageOutput output;
    for (const auto& tables :
         {xqref::banqi_tables(), xqref::mahjong_tables(), xqref::search_tables(), xqref::jieqi::tables()}) {
        for (const auto& [name, bytes, constants] : tables) {
            const bool is_assembly = name.ends_with(".inc") || name.ends_with(".s");
            (is_assembly ? output.assembly : output.blobs).push_back({name, {bytes.begin(), bytes.end()}});
            for (const auto& [constant, value] : constants) {
                output.constants.push_back({constant, value});
            }
        }
    }
    return output;
}

}  // namespace xq
