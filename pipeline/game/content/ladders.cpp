#include "pipeline/game/content/ladders.hpp"

#include <fmt/format.h>

#include "pipeline/game/cast.hpp"
#include "pipeline/snes/assembly.hpp"
#include "xqref/level.hpp"

namespace xq {

std::optional<int> read_level(const yaml::Node& node, Findings& findings) {
    const auto index = yaml::as_choice(node, "level", xqref::level_names(xqref::rung_count), findings);
    return index ? std::optional(static_cast<int>(xqref::level_named(node.text).value())) : std::nullopt;
}

LadderReader::Rung LadderReader::read_rung(const yaml::Node& node, const Ladder& ladder, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(node, {"rung", "level", "opponent", "name", "says"}, findings);
    Rung rung{.where = node.where};
    if (const auto* id = fields.require("rung")) {
        rung.id = builder.claim_id(fmt::format("rung of {}", ladder.game.text), *id);
    }
    if (const auto* level = fields.require("level")) {
        rung.level = read_level(*level, findings).value_or(-1);
        const auto twin = std::ranges::find(ladder.rungs, rung.level, &Rung::level);
        if (rung.level >= 0 && twin != ladder.rungs.end()) {
            findings.error("duplicate-key", level->where,
                           fmt::format("the rung at {} has this level too", to_string(twin->where)),
                           "give each rung a level of its own");
        }
        if (ladder.game.text == "mahjong" && rung.level > static_cast<int>(xqref::Level::hard)) {
            findings.error("bad-value", level->where, "mahjong's players have only three levels",
                           "write easy, normal or hard");
        }
    }
    std::string speaker;
    if (const auto* opponent = fields.require("opponent")) {
        // Only a piece has a disc to stand on its step.
        rung.opponent = yaml::as_choice(*opponent, "speaker", piece_names, findings).value_or(0);
        speaker = piece_names[rung.opponent];
    }
    const auto group = "ladder-" + ladder.game.text;
    if (const auto* name = fields.require("name")) {
        rung.name = builder.add_string(
            *name, {"player-name", group, speaker, "An opponent's nickname.", node.where, "ladder/name"});
    }
    if (const auto* says = fields.require("says")) {
        rung.says = builder.add_string(
            *says, {"banner", group, speaker, "An opponent tells how it likes to play.", node.where, "ladder/says"});
    }
    return rung;
}

void LadderReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(entry, {"ladder", "rungs"}, findings);
    Ladder ladder{*fields.find("ladder")};
    std::ignore = builder.claim_id("ladder", ladder.game);
    for (const auto& node : fields.list("rungs")) {
        if (ladder.rungs.size() == xqref::rung_count) {
            findings.error("bad-value", node.where,
                           fmt::format("a ladder has {} steps; this is one more", xqref::rung_count), "remove a rung");
        }
        ladder.rungs.push_back(read_rung(node, ladder, builder));
    }
    if (ladder.rungs.empty()) {
        findings.error("missing-field", entry.where, "this ladder has no rungs",
                       "add at least one under `rungs`, or remove the ladder");
    }
    ladders_.push_back(std::move(ladder));
}

const std::vector<LadderReader::Rung>& LadderReader::rungs_of(const std::string& game) const {
    static const std::vector<Rung> none;
    const auto found = std::ranges::find_if(ladders_, [&](const Ladder& ladder) { return ladder.game.text == game; });
    return found != ladders_.end() ? found->rungs : none;
}

bool LadderReader::offers(const std::string& game, int level) const {
    return level <= static_cast<int>(xqref::Level::hard) || std::ranges::count(rungs_of(game), level, &Rung::level) > 0;
}

void LadderReader::generate(const ArtContext& /*art*/, Cache& /*cache*/, ContentTables& tables) const {
    Findings& findings = tables.output.findings;
    for (const auto& ladder : ladders_) {
        std::ignore = yaml::as_choice(ladder.game, "game", tables.games, findings);
    }
    tables.define({{"RUNG_SIZE", 16},
                   {"MOST_RUNGS", xqref::rung_count},
                   {"LEVEL_RUNG", static_cast<int>(xqref::Level::lowest_rung)}});
    tables.labels.emplace_back("ladders");
    std::string addresses = "ladders:\n";
    for (const auto& game : tables.games) {
        const auto label = label_name("ladder_of", game);
        addresses += fmt::format(".addr {}\n", label);
        tables.data += fmt::format("{}: .word {}\n", label, rungs_of(game).size());
        for (const auto& rung : rungs_of(game)) {
            const auto id = fmt::format("{}/{}", game, rung.id);
            const auto silver = tables.save_keys.claim("silver", id, rung.where, findings);
            const auto gold = tables.save_keys.claim("gold", id, rung.where, findings);
            tables.data += fmt::format(".dword ${:08X}, ${:08X}\n.word {}, {}, {}, {}\n", silver, gold, rung.level,
                                       rung.opponent, rung.name, rung.says);
        }
    }
    tables.data += addresses;
}

}  // namespace xq
