#include "pipeline/web/diff/diff.hpp"

#include <fmt/core.h>

#include <set>

#include "pipeline/base/parallel.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

// One string as one version has it in one language.
struct Shown {
    const Project& project;
    const Language& language;
    const SourceString& source;
    const LaidOutString& laid_out;

    Shown(const Version& version, const std::string& tag, int string)
        : project(version.project()),
          language(*version.side(tag).built->language),
          source(project.script.strings[string]),
          laid_out(*version.side(tag).shown(string)) {}

    // The full wording and the short one, whichever of them shows.
    [[nodiscard]] std::array<std::string, 2> written() const {
        const auto* author = project.find_language(laid_out.language);
        const auto* entry = author != nullptr ? author->find(source.text) : nullptr;
        const auto text_of = [](const Wording* wording) { return wording != nullptr ? wording->text : ""; };
        return entry != nullptr ? std::array{text_of(entry->wording_for(source)), text_of(entry->short_for(source))}
                                : std::array<std::string, 2>();
    }

    // With its terms filled in, but without what depends on where the lines break.
    [[nodiscard]] std::u32string letters() const {
        std::u32string all;
        for (const auto& in_case : laid_out.cases) {
            for (const auto& page : in_case.pages) {
                for (const auto& line : page.lines) {
                    all += to_utf32(line.text);
                }
            }
        }
        constexpr std::u32string_view breaks = U" \u3000\u200B\u00AD-\u2010";
        std::erase_if(all, [&](char32_t c) { return breaks.find(c) != std::u32string_view::npos; });
        return all;
    }

    [[nodiscard]] auto shape_of_box() const {
        const Box box = source.box == no_box ? Box() : project.boxes_of(language).boxes[source.box];
        return std::tuple(box.width, box.height, box.align, box.middle, box.pages, box.max_lines, box.mirrored);
    }
};

std::string cause_of(const Shown& old, const Shown& fresh, const Sighting& sighting) {
    // A box or a font can call the short wording in, with no word changed.
    const bool is_reworded =
        old.laid_out.fitting.shortened != fresh.laid_out.fitting.shortened
            ? old.written() != fresh.written()
            : old.laid_out.wording.text != fresh.laid_out.wording.text || old.letters() != fresh.letters();
    const bool has_other_cases = old.laid_out.cases.size() != fresh.laid_out.cases.size();
    if (old.source.text != fresh.source.text || (is_reworded && fresh.language.is_source())) {
        return "source";
    }
    if (is_reworded) {
        return "text";
    }
    if (has_other_cases) {
        return "source";
    }
    return sighting.is_moved || old.shape_of_box() != fresh.shape_of_box() ? "box" : "font";
}

std::vector<Change> changes_in(const std::string& tag, const Diff& diff, const std::vector<StringPair>& pairs) {
    const bool was_there = diff.before.side(tag).layout != nullptr;
    const bool is_there = diff.after.side(tag).layout != nullptr;
    const auto comparer =
        was_there && is_there ? std::optional(PixelComparer(diff.before, diff.after, tag)) : std::nullopt;
    std::vector<Change> changes;
    for (const auto& pair : pairs) {
        const StringPair shown{was_there ? pair.before : no_string, is_there ? pair.after : no_string};
        if (comparer && shown.before != no_string && shown.after != no_string) {
            if (const auto sighting = comparer->first_difference(pair)) {
                const auto cause = cause_of({diff.before, tag, pair.before}, {diff.after, tag, pair.after}, *sighting);
                changes.push_back({tag, pair, cause, *sighting});
            }
        } else if (shown.before != no_string || shown.after != no_string) {
            changes.push_back({tag, shown, comparer ? "source" : "text"});
        }
    }
    return changes;
}

// A finding stays the same one when its line moves, its measure changes or its sentence is edited.
void compare_findings(const std::vector<StringPair>& pairs, Diff& diff) {
    std::map<int, StringPair> by_before;
    std::map<int, StringPair> by_after;
    for (const auto& pair : pairs) {
        by_before[pair.before] = by_after[pair.after] = pair;
    }
    by_before[no_string] = by_after[no_string] = {};
    using Key = std::tuple<Severity, std::string, std::string, std::string, int, int>;
    const auto key_of = [](const Finding& finding, const StringPair& pair) {
        const auto about = finding.source.empty() ? finding.where.file.text() + finding.message : finding.source;
        return Key{finding.severity, finding.kind, finding.language, finding.string_id == no_string ? about : "",
                   pair.before,      pair.after};
    };
    const auto only_in = [&](const Version& one, auto& its_pairs, const Version& other, auto& other_pairs) {
        std::multiset<Key> others;
        for (const auto& finding : other.run.findings.list()) {
            others.insert(key_of(finding, other_pairs[finding.string_id]));
        }
        std::vector<ChangedFinding> own;
        // A sentence that many strings share has its finding once for each.
        std::set<std::tuple<Location, std::string, std::string>> listed;
        for (const auto& finding : one.run.findings.list()) {
            if (others.extract(key_of(finding, its_pairs[finding.string_id])).empty() &&
                listed.emplace(finding.where, finding.language, finding.message).second) {
                own.push_back({&finding, its_pairs[finding.string_id]});
            }
        }
        return own;
    };
    diff.new_findings = only_in(diff.after, by_after, diff.before, by_before);
    diff.mended_findings = only_in(diff.before, by_before, diff.after, by_after);
}

BankUse bank_use_of(const std::string& tag, const Diff& diff) {
    BankUse use{tag, {}, {}};
    for (const int side : {0, 1}) {
        if (const auto* built = (side == 0 ? diff.before : diff.after).side(tag).built) {
            use.text[side] = std::ssize(built->packed.text_bank);
            use.font[side] = std::ssize(built->packed.font_bank);
        }
    }
    return use;
}

}  // namespace

const SourceString& Diff::source_of(const StringPair& pair) const {
    return pair.after != no_string ? after.project().script.strings[pair.after]
                                   : before.project().script.strings[pair.before];
}

std::string Diff::summary() const {
    std::set<std::string_view> languages;
    std::set<std::array<std::string_view, 3>> strings;
    for (const auto& change : changes) {
        const auto& source = source_of(change.strings);
        languages.insert(change.language);
        strings.insert({change.language, source.text, source.context});
    }
    return fmt::format("{} changed{}. Findings: {} new, {} mended.", counted(std::ssize(strings), "string"),
                       strings.empty() ? "" : " in " + counted(std::ssize(languages), "language"), new_findings.size(),
                       mended_findings.size());
}

Diff compare_versions(std::string old_name, const Version& before, const Version& after) {
    Diff diff{std::move(old_name), before, after};
    std::vector<std::string> tags;
    for (const auto* version : {&after, &before}) {
        for (const auto& layout : version->layouts) {
            if (std::ranges::count(tags, layout.tag) == 0) {
                tags.push_back(layout.tag);
            }
        }
    }
    const auto pairs = pair_strings(before.project(), after.project());
    std::vector<std::vector<Change>> changes(tags.size());
    parallel_for(tags.size(), [&](std::size_t i) { changes[i] = changes_in(tags[i], diff, pairs); });
    for (std::size_t i = 0; i < tags.size(); ++i) {
        diff.changes.insert(diff.changes.end(), changes[i].begin(), changes[i].end());
        if (auto use = bank_use_of(tags[i], diff); use.text[0] != use.text[1] || use.font[0] != use.font[1]) {
            diff.banks.push_back(std::move(use));
        }
    }
    compare_findings(pairs, diff);
    return diff;
}

}  // namespace xq
