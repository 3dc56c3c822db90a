#include "pipeline/game/content/lists.hpp"

#include <fmt/core.h>

#include "pipeline/snes/assembly.hpp"

namespace xq {

std::vector<SpokenLine> read_lines(const std::vector<yaml::Node>& items, const StringDefaults& defaults,
                                   ScriptBuilder& builder) {
    std::vector<SpokenLine> lines;
    for (const auto& item : items) {
        const int number = builder.add_string(item, defaults);
        lines.push_back({number, builder.string(number).speaker, builder.string(number).face});
    }
    return lines;
}

std::string lines_table(const std::string& label, const std::vector<SpokenLine>& lines) {
    auto text = fmt::format("{}: .word {}\n", label, lines.size());
    for (const auto& line : lines) {
        text +=
            fmt::format(".word {}\n.byte {}, {}\n", line.string,
                        line.speaker.empty() ? "NO_SPEAKER" : std::to_string(number_among(piece_names, line.speaker)),
                        number_among(face_names, line.face));
    }
    return text;
}

void ListReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    const yaml::Fields fields(entry, {"list", "box", "speaker", "note", "items"}, builder.findings());
    const auto id = builder.claim_id("list", *fields.find("list"));
    const auto* speaker = fields.find("speaker");
    const auto* box = fields.find("box");
    const StringDefaults defaults{box != nullptr ? box->text : "", id,
                                  speaker != nullptr ? builder.read_speaker(*speaker) : "", fields.text("note"),
                                  box != nullptr ? box->where : entry.where};
    const auto& items = fields.list("items");
    if (items.empty()) {
        builder.findings().error("missing-field", entry.where, "this list has no items",
                                 "add at least one under `items`");
    }
    lists_.emplace_back(label_name("list", id), read_lines(items, defaults, builder));
}

void ListReader::generate(const ArtContext& /*art*/, Cache& /*cache*/, ContentTables& tables) const {
    tables.define({{"LINE_SIZE", 4}, {"NO_SPEAKER", 0xFF}});
    for (const auto& [label, lines] : lists_) {
        tables.labels.push_back(label);
        tables.data += lines_table(label, lines);
    }
}

}  // namespace xq
