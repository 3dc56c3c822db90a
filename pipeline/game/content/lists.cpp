#include "pipeline/game/content/lists.hpp"

#include <fmt/format.h>

#include <set>

#include "pipeline/snes/assembly.hpp"

namespace xq {
namespace {

void check_items(const ListNeed& need, const std::vector<yaml::Node>& items, const std::vector<SpokenLine>& lines,
                 Findings& findings) {
    if (need.most > 0 && std::ssize(items) > need.most) {
        findings.error("engine-need", items[need.most].where,
                       fmt::format("the game never shows this item: it takes {} of this list", need.most),
                       "remove an item");
    }
    std::set<std::string> speakers = {""};
    for (std::size_t i = 0; i < items.size() && need.by_speaker; ++i) {
        if (!speakers.insert(lines[i].speaker).second) {
            findings.error("engine-need", items[i].where, "the game finds the items of this list by their speaker",
                           "give this one a `speaker` that no other has");
        }
    }
}

// The lines in the engine's order, in whichever they were written.
std::vector<SpokenLine> by_meaning(const std::vector<std::string>& meanings, const yaml::Node& list,
                                   const std::vector<yaml::Node>& items, const std::vector<SpokenLine>& lines,
                                   Findings& findings) {
    std::vector<SpokenLine> ordered(meanings.size());
    std::vector<const yaml::Node*> said(meanings.size());
    const int errors_before = findings.count(Severity::error);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const auto* as = items[i].find("as");
        const auto meaning = as != nullptr ? yaml::as_choice(*as, "meaning", meanings, findings) : std::nullopt;
        if (as == nullptr) {
            findings.error("engine-need", items[i].where, "this item does not say what it means to the game",
                           fmt::format("add `as:` with one of {}, or remove it", fmt::join(meanings, ", ")));
        } else if (meaning && said[*meaning] != nullptr) {
            findings.error("duplicate-key", as->where,
                           fmt::format("the item at {} is \"{}\" too", to_string(said[*meaning]->where), as->text),
                           "keep one");
        } else if (meaning) {
            said[*meaning] = as;
            ordered[*meaning] = lines[i];
        }
    }
    // A faulty item is most likely the one that is missing.
    const bool items_are_sound = findings.count(Severity::error) == errors_before;
    for (std::size_t i = 0; i < meanings.size() && items_are_sound; ++i) {
        if (said[i] == nullptr) {
            findings.error("engine-need", list.where,
                           fmt::format("the game needs an item for \"{}\" in this list", meanings[i]),
                           fmt::format("add `- {{as: {}, text: …}}`", meanings[i]));
        }
    }
    return ordered;
}

}  // namespace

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
        text += fmt::format(".word {}\n.byte {}, {}\n", line.string,
                            line.speaker.empty() ? "NO_SPEAKER" : constant_name("CAST", line.speaker),
                            number_among(face_names, line.face));
    }
    return text;
}

void ListReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    const yaml::Fields fields(entry, {"list", "box", "speaker", "note", "items"}, builder.findings());
    const auto id = builder.claim_id("list", *fields.find("list"));
    const auto* speaker = fields.find("speaker");
    const auto* box = fields.find("box");
    const StringDefaults defaults{box != nullptr ? box->text : "",
                                  id,
                                  speaker != nullptr ? builder.read_speaker(*speaker) : "",
                                  fields.text("note"),
                                  box != nullptr ? box->where : entry.where,
                                  "list/" + id};
    const auto& items = fields.list("items");
    if (items.empty()) {
        builder.findings().error("missing-field", entry.where, "this list has no items",
                                 "add at least one under `items`");
    }
    auto lines = read_lines(items, defaults, builder);
    if (const auto* need = find_in(builder.needs().lists, id)) {
        check_items(*need, items, lines, builder.findings());
        if (!need->meanings.empty()) {
            lines = by_meaning(need->meanings, entry, items, lines, builder.findings());
            std::ranges::copy(numbered(constant_name("ITEM", id), need->meanings), std::back_inserter(meanings_));
        }
    }
    lists_.emplace_back(label_name("list", id), std::move(lines));
}

void ListReader::add_tables(ContentTables& tables) const {
    tables.define({{"LINE_SIZE", 4}, {"CARD_SIZE", 6}, {"NO_SPEAKER", 0xFF}});
    tables.define(meanings_);
    for (const auto& [label, lines] : lists_) {
        tables.labels.push_back(label);
        tables.data += lines_table(label, lines);
    }
}

}  // namespace xq
