#include "pipeline/project/install/content_merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "pipeline/base/process.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/project/install/homes.hpp"
#include "pipeline/text/load/boxes.hpp"
#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/edit/emit.hpp"

namespace xq {
namespace {

using edit::Part;
using Path = std::vector<std::string>;
using Texts = std::set<std::string>;

constexpr std::string_view source_folder = "strings/source/";

// The text with \n for every line end; "" for a file that is no text.
std::string text_of(const NamedBytes& file) {
    Findings ignored;
    return decode_text(file, ignored).value_or("");
}

bool same_but_for_line_ends(const NamedBytes* a, const NamedBytes* b) {
    return a != nullptr && b != nullptr &&
           (a->bytes == b->bytes || (!text_of(*a).empty() && text_of(*a) == text_of(*b)));
}

bool is_yaml(const std::string& name) {
    return name.ends_with(".yaml") || name.ends_with(".yml");
}

// "strings/fr/" for a language's file, and otherwise "".
std::string language_folder_of(const std::string& name) {
    const auto end = name.find('/', name.find('/') + 1);
    return name.starts_with("strings/") && !name.starts_with(source_folder) ? name.substr(0, end + 1) : "";
}

std::string name_by(const yaml::Node& entry, std::initializer_list<const char*> kinds) {
    for (const auto* kind : kinds) {
        if (const auto* id = entry.find(kind)) {
            return fmt::format("{} {}", kind, id->text);
        }
    }
    return {};
}

// What the engine or the web page refers to by name. Chapters, lessons and puzzles are the user's to remove.
std::string engine_name(const yaml::Node& entry) {
    return name_by(entry, {"list", "deck", "term", "argument", "web", "id"});
}

std::string entry_name(const yaml::Node& entry) {
    const auto own =
        name_by(entry, {"character", "scene", "chapter", "ending", "ladder", "lesson", "small-game", "puzzle"});
    return own.empty() ? engine_name(entry) : own;
}

void gather_texts(const Part& part, Texts& texts) {
    texts.insert(part.value.text);
    for (const auto& inner : part.is_scalar() ? part.parts : part.opened().parts) {
        gather_texts(inner, texts);
    }
}

std::string describe(const std::string& file, const edit::Conflict& conflict) {
    constexpr std::array outcomes = {"yours stays; the new version has ", "the new version changes what you removed",
                                     "yours stays; the new version has removed it",
                                     "the new version has no use for it; yours is kept as a comment"};
    constexpr std::size_t most_shown = 200;
    const auto theirs = to_utf32(conflict.theirs);
    return fmt::format("{}: {}: {}{}{}", file, fmt::join(conflict.path, " > "),
                       outcomes.at(static_cast<std::size_t>(conflict.kind)), to_utf8(theirs.substr(0, most_shown)),
                       theirs.size() > most_shown ? "…" : "");
}

// Where both have changed the same lines, diff3 leaves ours.
std::pair<std::string, bool> merge_lines(const NamedBytes& base, const NamedBytes& ours, const NamedBytes& theirs) {
    const TempDir folder;
    write_file(folder.path() / "base", text_of(base));
    write_file(folder.path() / "ours", text_of(ours));
    write_file(folder.path() / "theirs", text_of(theirs));
    const auto easy = run_process({"diff3", "--merge", "--easy-only", "ours", "base", "theirs"}, folder.path());
    if (easy.status > 1) {
        throw CannotRun(fmt::format("cannot merge {}: {}", ours.name, easy.err), "install diffutils again");
    }
    return {easy.out, run_process({"diff3", "-E", "ours", "base", "theirs", "--merge"}, folder.path()).status == 0};
}

class ContentMerger {
public:
    explicit ContentMerger(const ContentVersions& content) : content_(content), own_(content.ours) {}

    MergedContent run() && {
        merge_source();
        Texts languages;
        for (const auto* files : {&content_.ours, &content_.theirs}) {
            for (const auto& file : *files) {
                languages.insert(language_folder_of(file.name));
            }
        }
        languages.erase("");
        for (const auto& folder : languages) {
            merge_language(folder);
        }
        merge_boxes();
        merge_yaml(outlines([](const std::string& name) { return name.starts_with("art/"); }), Entries::in_sections,
                   {.comes_back = [](const Path& path, const Part&) { return path.size() <= 2; }});
        merge_yaml(
            outlines([](const std::string& name) { return name.starts_with("fonts/") || name.starts_with("mml/"); }),
            std::nullopt, {});
        merge_other_files();
        return std::move(merged_);
    }

private:
    [[nodiscard]] FolderVersions outlines(const std::function<bool(const std::string&)>& is_wanted) const {
        const auto read = [&](const Files& files) {
            Outlines some;
            for (const auto& file : files) {
                if (is_yaml(file.name) && is_wanted(file.name)) {
                    some[file.name] = edit::outline_of(text_of(file), edit::TextFile(file).root);
                }
            }
            return some;
        };
        return {read(content_.base), read(own_), read(content_.theirs)};
    }

    void merge_source() {
        auto source = outlines([](const std::string& name) { return name.starts_with(source_folder); });
        for (const auto& [name, file] : source.ours) {
            gather_texts(file, old_sentences_);
        }
        const auto is_engines = [](const Path& path, const Part& part) {
            return path.size() == 1 && entry_name(part.content()) == engine_name(part.content());
        };
        for (const auto& merged :
             merge_yaml(std::move(source), Entries::at_top,
                        {.name_of = entry_name, .comes_back = is_engines, .cannot_stay = is_engines})) {
            gather_texts(merged.file, sentences_);
            std::ranges::copy(merged.rewordings, std::back_inserter(rewordings_));
        }
    }

    // The user's own translations follow each sentence that the new version rewords.
    void carry_translations(const std::string& folder) {
        const auto tag = std::filesystem::path(folder).parent_path().filename().string();
        edit::DictionaryEditor base(content_.base, tag);
        edit::DictionaryEditor ours(own_, tag);
        for (const auto& rewording : rewordings_) {
            const auto& from = rewording.from;
            const auto& to = rewording.to;
            const auto* own = ours.holder(from);
            const auto* shipped = base.holder(from);
            if (own != nullptr && ours.holder(to) == nullptr &&
                (shipped == nullptr ||
                 !edit::same_content(shipped->block(from).entry.value, own->block(from).entry.value))) {
                const auto branches = [&](const edit::Rewording& other) {
                    return other.from == from && other.to != to;
                };
                const bool is_last = !sentences_.contains(from) && std::ranges::none_of(rewordings_, branches);
                ours.carry(from, to, is_last ? edit::OldSentence::gone : edit::OldSentence::still_used);
            }
        }
        const auto changes = ours.changes();
        for (const auto& change : changes) {
            merged_.changes[change.name] = change.after;
        }
        own_ = edit::with_changes(own_, changes);
    }

    void merge_language(const std::string& folder) {
        const auto settings = folder + "language.yaml";
        carry_translations(folder);
        // A language that the user removed stays away, and one that they made stays theirs.
        if ((find_file(content_.base, settings) == nullptr) != (find_file(own_, settings) == nullptr)) {
            return;
        }
        merge_yaml(outlines([&](const std::string& name) { return name == settings; }), std::nullopt,
                   {.is_collection = [](const Path& path, const Part&) { return path.back() == "words"; }});
        auto dictionary = outlines([&](const std::string& name) {
            return name.starts_with(folder) && name != settings && name != folder + "obsolete.yaml";
        });
        // The source as it is merged decides which translations come and go.
        Texts shipped;
        for (auto& [name, file] : dictionary.theirs) {
            std::erase_if(file.parts,
                          [&](const Part& part) { return part.key != "version" && !sentences_.contains(part.key); });
            std::ranges::transform(file.parts, std::inserter(shipped, shipped.end()), &Part::key);
        }
        for (auto& [name, file] : dictionary.base) {
            std::erase_if(file.parts, [&](const Part& part) {
                return !shipped.contains(part.key) &&
                       (sentences_.contains(part.key) || !old_sentences_.contains(part.key));
            });
        }
        merge_yaml(std::move(dictionary), Entries::at_top,
                   {.entries_are_whole = true,
                    .comes_back = [&](const Path&, const Part& part) { return !old_sentences_.contains(part.key); }});
    }

    void merge_boxes() {
        const auto is_placed = [](const Path& path, const Part&) { return path.front() == "screens"; };
        const auto is_named = [](const Path& path, const Part&) {
            return path.size() <= 2 || (path.size() == 4 && path[2] == "boxes");
        };
        auto boxes = outlines([](const std::string& name) { return name == boxes_file; });
        // A box that the new version has dropped may hold a string of the user's.
        const auto newer = boxes.theirs[boxes_file].content();
        const auto* kept = newer.find("boxes");
        for (auto& section : boxes.base[boxes_file].parts) {
            std::erase_if(section.parts, [&](const Part& box) {
                return section.key == "boxes" && kept != nullptr && kept->find(box.key) == nullptr &&
                       sentences_.contains(box.key);
            });
        }
        merge_yaml(std::move(boxes), std::nullopt, {.comes_back = is_named, .cannot_stay = is_placed});
    }

    // `entries` is given where the files share one set of names.
    std::vector<edit::Merged> merge_yaml(FolderVersions folder, std::optional<Entries> entries,
                                         const edit::MergeRules& rules) {
        const auto as_read = folder.ours;
        if (entries) {
            agree_on_homes(folder, *entries, rules);
        }
        for (const auto& [name, theirs] : folder.theirs) {
            if (folder.ours.try_emplace(name, theirs).second) {
                folder.base[name] = theirs;
            }
        }
        std::vector<edit::Merged> all;
        for (const auto& [name, ours] : folder.ours) {
            auto& merged = all.emplace_back(edit::merge_outlines(folder.base[name], ours, folder.theirs[name], rules));
            for (const auto& conflict : merged.conflicts) {
                merged_.conflicts.push_back(describe(name, conflict));
            }
            const bool has_entries = tidy_sections(merged.file, entries.value_or(Entries::at_top));
            const auto old = as_read.find(name);
            if (old == as_read.end() ? has_entries : old->second.lines() != merged.file.lines()) {
                merged_.changes[name] = file_of(name, merged.file, has_entries);
            }
        }
        return all;
    }

    [[nodiscard]] std::optional<std::string> file_of(const std::string& name, Part file, bool has_entries) const {
        const auto* own = find_file(own_, name);
        const auto* shipped = find_file(content_.theirs, name);
        const bool is_untouched = same_but_for_line_ends(own, find_file(content_.base, name));
        if (shipped == nullptr && !has_entries && find_file(content_.base, name) != nullptr) {
            return std::nullopt;
        }
        const auto expected = file.parts.empty() ? yaml::Node() : file.content();
        const auto reads_right = [&](const std::string& text) {
            const auto read = edit::parse_clean(text);
            return read && edit::same_content(*read, expected);
        };
        auto text = is_untouched && shipped != nullptr && reads_right(shipped->bytes) ? shipped->bytes : file.lines();
        if (!reads_right(text)) {
            file.spell_out();
            text = file.lines();
        }
        const edit::TextFile form(own != nullptr ? *own : NamedBytes{name});
        return form.encode(form.with_line_ends(text), expected);
    }

    // The user's version of a shipped file, under its own name or as a new file with the same bytes.
    [[nodiscard]] const NamedBytes* own_version(const std::string& name, const NamedBytes* base) const {
        if (const auto* own = find_file(own_, name)) {
            return own;
        }
        const auto renamed = std::ranges::find_if(own_, [&](const NamedBytes& file) {
            return find_file(content_.base, file.name) == nullptr && same_but_for_line_ends(&file, base);
        });
        return renamed != own_.end() ? &*renamed : nullptr;
    }

    void merge_other_file(const NamedBytes& theirs) {
        const auto* base = find_file(content_.base, theirs.name);
        const auto* own = own_version(theirs.name, base);
        if (own == nullptr) {
            merged_.changes[theirs.name] = theirs.bytes;
        } else if (same_but_for_line_ends(&theirs, base) || same_but_for_line_ends(&theirs, own)) {
            return;
        } else if (same_but_for_line_ends(own, base)) {
            merged_.changes[own->name] = with_line_ends_of(own, theirs.bytes);
        } else if (base == nullptr || text_of(*own).empty() || text_of(theirs).empty()) {
            merged_.conflicts.push_back(own->name + ": yours stays; the new version has another");
        } else {
            const auto [text, is_whole] = merge_lines(*base, *own, theirs);
            merged_.changes[own->name] = with_line_ends_of(own, text);
            if (!is_whole) {
                merged_.conflicts.push_back(own->name + ": where the new version changes the same lines, yours stay");
            }
        }
    }

    void merge_other_files() {
        for (const auto& file : content_.theirs) {
            if (!is_yaml(file.name)) {
                merge_other_file(file);
            }
        }
        for (const auto& file : content_.base) {
            if (!is_yaml(file.name) && find_file(content_.theirs, file.name) == nullptr &&
                same_but_for_line_ends(&file, find_file(own_, file.name))) {
                merged_.changes[file.name] = std::nullopt;
            }
        }
    }

    const ContentVersions& content_;
    Files own_;            ///< With their translations carried.
    Texts old_sentences_;  ///< Every text of the source: before the merge,
    Texts sentences_;      ///< and after it.
    std::vector<edit::Rewording> rewordings_;
    MergedContent merged_;
};

}  // namespace

MergedContent merge_content(const ContentVersions& content) {
    return ContentMerger(content).run();
}

std::string with_line_ends_of(const NamedBytes* own, std::string shipped) {
    if (own == nullptr || own->bytes.find("\r\n") == std::string::npos || text_of({"", shipped}) != shipped) {
        return shipped;
    }
    std::string converted;
    for (const char c : shipped) {
        converted.append(c == '\n' ? 1 : 0, '\r') += c;
    }
    return converted;
}

}  // namespace xq
