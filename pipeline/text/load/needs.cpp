#include "pipeline/text/load/needs.hpp"

#include <fmt/core.h>

#include <limits>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/ranges.hpp"

namespace xq {
namespace {

class NeedsReader {
public:
    NeedsReader(const std::vector<std::string>& speakers, Findings& findings)
        : speakers_(speakers), findings_(findings) {}

    void read(const yaml::Node& root, Needs& needs) {
        const yaml::Fields fields(root, {"version", "figures", "screens", "lists", "arguments", "views"}, findings_);
        fields.check_version();
        read_all(fields.map("figures"), &NeedsReader::read_attached, needs.figures);
        read_all(fields.map("screens"), &NeedsReader::read_screen, needs.screens);
        read_all(fields.map("lists"), &NeedsReader::read_list, needs.lists);
        read_all(fields.map("arguments"), &NeedsReader::read_argument, needs.arguments);
        for (const auto& [screen, views] : fields.map("views")) {
            for (const auto& view : yaml::as_list(views, findings_)) {
                needs.views[screen.text].push_back(read_view(view));
            }
        }
    }

private:
    static constexpr int plenty = 1024;

    template <typename Need>
    void read_all(const std::vector<yaml::Entry>& entries, Need (NeedsReader::*read_one)(const yaml::Node&),
                  std::map<std::string, Need>& needs) {
        for (const auto& [key, value] : entries) {
            if (!needs.emplace(yaml::as_id(key, findings_), (this->*read_one)(value)).second) {
                findings_.error("duplicate-key", key.where, fmt::format("another file has \"{}\" too", key.text),
                                "keep one");
            }
        }
    }

    std::vector<std::string> read_names(const yaml::Node* node) {
        constexpr std::string_view variable = "$speaker";
        std::vector<std::string> names;
        for (const auto* item : node != nullptr ? yaml::one_or_many(*node) : std::vector<const yaml::Node*>()) {
            const auto name = yaml::as_text(*item, findings_);
            const auto at = name.find(variable);
            if (at == std::string::npos) {
                names.push_back(name);
                continue;
            }
            for (const auto& speaker : speakers_) {
                names.push_back(std::string(name).replace(at, variable.size(), speaker));
            }
        }
        return names;
    }

    Look read_attached(const yaml::Node& node) {
        return read_look(yaml::Fields(node, look_keys_and({"cursor"}), findings_), node.where, findings_);
    }

    FigureNeed read_figure(const yaml::Node& node) {
        const yaml::Fields fields(node, look_keys_and({"pieces", "rows", "pitch", "when", "at"}), findings_);
        FigureNeed need{read_look(fields, node.where, findings_), fields.text("when")};
        need.at = mapped(fields.list("at"),
                         [&](const auto& place) { return yaml::as_integers(place, 2, 0, plenty, findings_); });
        return need;
    }

    BoxNeed read_box(const yaml::Node& node) {
        const yaml::Fields fields(
            node, {"places", "either", "pages", "window", "with", "before", "after", "inks", "shows"}, findings_);
        BoxNeed need{.either = fields.flag("either"),
                     .pages = fields.flag("pages"),
                     .window = static_cast<BoxNeed::Window>(
                         fields.choice("window", {"fixed", "menu", "lit", "pop-up", "pop-up-menu"})),
                     .with = fields.text("with"),
                     .before = fields.text("before"),
                     .after = fields.text("after"),
                     .inks = fields.words("inks")};
        if (const auto* places = fields.find("places"); places != nullptr && places->is_list()) {
            const auto ends = yaml::as_integers(*places, 2, 1, plenty, findings_);
            need.least_places = ends[0];
            need.most_places = ends[1];
        } else {
            need.least_places = need.most_places = fields.integer("places", 1, plenty, 1);
        }
        const auto add = [&](const yaml::Node* names, const std::string& moment) {
            for (auto& name : read_names(names)) {
                need.shows.push_back({std::move(name), moment});
            }
        };
        if (const auto* shows = fields.require("shows"); shows != nullptr && shows->is_map()) {
            for (const auto& [moment, names] : shows->entries) {
                add(&names, moment.text);
            }
        } else {
            add(shows, "");
        }
        return need;
    }

    ScreenNeed read_screen(const yaml::Node& node) {
        const yaml::Fields fields(node, {"moments", "boxes", "figures"}, findings_);
        ScreenNeed need;
        for (const auto& [name, value] : fields.map("moments")) {
            const yaml::Fields moment(value, {"spare-tiles"}, findings_);
            need.moments.push_back({yaml::as_id(name, findings_), moment.integer("spare-tiles", 0, plenty, 0)});
        }
        need.moments.resize(std::max<std::size_t>(need.moments.size(), 1));
        read_all(fields.map("boxes"), &NeedsReader::read_box, need.boxes);
        read_all(fields.map("figures"), &NeedsReader::read_figure, need.figures);
        return need;
    }

    ViewNeed read_view(const yaml::Node& node) {
        ViewNeed need;
        for (const auto& [key, value] : yaml::as_map(node, findings_)) {
            if (key.text == "chosen") {
                need.chosen = read_names(&value);
            } else if (key.text == "speaker" || key.text == "face") {
                (key.text == "face" ? need.face : need.speaker) = yaml::as_id(value, findings_);
            } else {
                auto& places = need.boxes[key.text];
                for (const auto* place : yaml::one_or_many(value)) {
                    places.push_back(read_names(place));
                }
            }
        }
        return need;
    }

    ListNeed read_list(const yaml::Node& node) {
        const yaml::Fields fields(node, {"meanings", "most", "by-speaker"}, findings_);
        return {read_names(fields.find("meanings")), fields.integer("most", 1, plenty, 0), fields.flag("by-speaker")};
    }

    ArgumentNeed read_argument(const yaml::Node& node) {
        const yaml::Fields fields(node, {"values", "more", "range", "for"}, findings_);
        ArgumentNeed need{.values = read_names(fields.find("values")),
                          .more = fields.flag("more"),
                          .strings = read_names(fields.require("for"))};
        if (const auto* range = fields.find("range")) {
            const auto ends = yaml::as_integers(*range, 2, 0, std::numeric_limits<int>::max(), findings_);
            need.min = ends[0];
            need.max = ends[1];
        }
        return need;
    }

    const std::vector<std::string>& speakers_;
    Findings& findings_;
};

}  // namespace

Needs read_needs(const Files& files, const std::vector<std::string>& speakers, Cache& cache, Findings& findings) {
    Needs needs{.digest = Hasher().add(files).digest()};
    for (const auto& document : yaml::parse_all(files, cache)) {
        findings.append(document.findings);
        if (document.root) {
            NeedsReader(speakers, findings).read(*document.root, needs);
        }
    }
    return needs;
}

}  // namespace xq
