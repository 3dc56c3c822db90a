#include "pipeline/project/install/homes.hpp"

#include <algorithm>

namespace xq {
namespace {

using edit::Part;

bool is_version_line(const Part& part) {
    return part.key == "version";
}

Part without_entries(Part file) {
    std::erase_if(file.parts, std::not_fn(is_version_line));
    return file;
}

// The file itself for the section "". A section is made if need be.
Part& section_of(Part& file, const std::string& key) {
    if (key.empty()) {
        return file;
    }
    auto found = std::ranges::find(file.parts, key, &Part::key);
    auto& section = found != file.parts.end() ? *found : file.parts.emplace_back(Part{Part::Role::entry, key});
    if (!section.is_open) {
        section = section.opened();
        section.value.kind = yaml::Node::Kind::map;
    }
    return section;
}

class Rehousing {
public:
    Rehousing(FolderVersions& folder, Entries entries, const edit::MergeRules& rules)
        : folder_(folder), entries_(entries), rules_(rules) {}

    void run() {
        follow_renames();
        even_out_files();
        const auto base = homes_in(folder_.base);
        const auto ours = homes_in(folder_.ours);
        const auto theirs = homes_in(folder_.theirs);
        auto agreed = theirs;
        for (const auto& [id, file] : ours) {
            if (const auto old = base.find(id); old == base.end() || old->second != file || !agreed.contains(id)) {
                agreed[id] = file;
            }
        }
        move_entries(folder_.base, base, agreed);
        move_entries(folder_.ours, ours, agreed);
        move_entries(folder_.theirs, theirs, agreed);
        even_out_sections();
    }

private:
    using Id = std::pair<std::string, std::string>;  ///< Its section and its name.
    using Homes = std::map<Id, std::string>;

    [[nodiscard]] std::string name_of(const Part& part) const {
        return part.role == Part::Role::item ? rules_.name_of(part.content()) : is_version_line(part) ? "" : part.key;
    }

    [[nodiscard]] std::vector<std::string> sections_of(const Part& file) const {
        if (entries_ == Entries::at_top) {
            return {""};
        }
        std::vector<std::string> keys;
        for (const auto& part : file.parts) {
            if (part.value.is_map()) {
                keys.push_back(part.key);
            }
        }
        return keys;
    }

    [[nodiscard]] Homes homes_in(Outlines& files) const {
        Homes homes;
        for (auto& [name, file] : files) {
            for (const auto& section : sections_of(file)) {
                for (const auto& part : section_of(file, section).parts) {
                    homes.emplace(Id{section, name_of(part)}, name);
                }
                homes.erase({section, ""});
            }
        }
        return homes;
    }

    // A file that we lack was renamed to the new file of ours that has most of its entries.
    void follow_renames() {
        const auto ours = homes_in(folder_.ours);
        std::map<std::string, std::map<std::string, int>> votes;
        for (const auto& [id, file] : homes_in(folder_.base)) {
            if (const auto home = ours.find(id); home != ours.end() && !folder_.ours.contains(file)) {
                ++votes[file][home->second];
            }
        }
        for (const auto& [old_name, counts] : votes) {
            const auto& name =
                std::ranges::max_element(counts, {}, [](const auto& vote) { return vote.second; })->first;
            if (folder_.base.contains(name) || folder_.theirs.contains(name)) {
                continue;
            }
            for (auto* files : {&folder_.base, &folder_.theirs}) {
                if (auto file = files->extract(old_name)) {
                    (*files)[name] = std::move(file.mapped());
                }
            }
        }
    }

    void even_out_files() {
        for (const auto* from : {&folder_.base, &folder_.theirs, &folder_.ours}) {
            for (const auto& [name, file] : *from) {
                for (auto* to : {&folder_.base, &folder_.theirs, &folder_.ours}) {
                    if (!to->contains(name)) {
                        (*to)[name] = without_entries(file);
                    }
                }
            }
        }
    }

    void even_out_sections() {
        for (const auto* from : {&folder_.theirs, &folder_.base, &folder_.ours}) {
            for (const auto& [name, file] : *from) {
                for (const auto& section : sections_of(file)) {
                    for (auto* to : {&folder_.base, &folder_.theirs, &folder_.ours}) {
                        section_of(to->at(name), section);
                    }
                }
            }
        }
    }

    void move_entries(Outlines& files, const Homes& homes, const Homes& agreed) const {
        for (const auto& [id, file] : homes) {
            const auto home = agreed.find(id);
            if (home == agreed.end() || home->second == file) {
                continue;
            }
            auto& from = section_of(files.at(file), id.first);
            auto& to = section_of(files.at(home->second), id.first);
            const auto part = std::ranges::find(from.parts, id.second, [&](const Part& one) { return name_of(one); });
            to.value.kind = from.value.kind;
            to.parts.push_back(std::move(*part));
            from.parts.erase(part);
        }
    }

    FolderVersions& folder_;
    Entries entries_;
    const edit::MergeRules& rules_;
};

}  // namespace

void agree_on_homes(FolderVersions& folder, Entries entries, const edit::MergeRules& rules) {
    Rehousing(folder, entries, rules).run();
}

bool tidy_sections(edit::Part& file, Entries entries) {
    std::erase_if(file.parts, [&](const edit::Part& part) {
        return entries == Entries::in_sections && part.is_open && part.parts.empty() && part.tail.empty();
    });
    return !std::ranges::all_of(file.parts, is_version_line);
}

}  // namespace xq
