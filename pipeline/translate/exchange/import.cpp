#include "pipeline/translate/exchange/import.hpp"

#include <fmt/core.h>
#include <unicode/locid.h>

#include <algorithm>
#include <array>

#include "pipeline/text/load/origin.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/exchange/merge.hpp"
#include "pipeline/translate/memory.hpp"
#include "pipeline/translate/reworded.hpp"

namespace xq::exchange {
namespace {

// Tools add or drop a region, so only the language and its script count. PO may write de_DE.UTF-8@formal or sr@latin.
std::string language_and_script(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    auto locale = icu::Locale::forLanguageTag(canonical_tag(name.substr(0, name.find_first_of(".@ "))), status);
    if (*locale.getLanguage() == '\0') {
        return "";
    }
    locale.addLikelySubtags(status);
    return fmt::format("{}-{}", locale.getLanguage(),
                       name.ends_with("@latin")      ? "Latn"
                       : name.ends_with("@cyrillic") ? "Cyrl"
                                                     : locale.getScript());
}

void check_language(const Sheet& sheet, const std::string& file, const Language& language, Findings& findings) {
    // A tool may have lost the header, or been told the wrong language.
    std::vector<std::string> claims = {sheet.language};
    for (const auto& row : sheet.rows) {
        if (row.mark && row.mark->language != claims.back()) {
            claims.push_back(row.mark->language);
        }
    }
    const auto wrong = std::ranges::find_if(claims, [&](const std::string& claim) {
        return !claim.empty() && claim != "und" && claim != workbench::language_label(language.tag) &&
               language_and_script(claim) != language_and_script(language.tag);
    });
    if (wrong != claims.end()) {
        findings.error("bad-value", {file},
                       fmt::format("this file says that its language is {}, not {}", *wrong, language.tag),
                       "import it with the right --lang, or export that language and paste the translations in");
    }
}

void check_some_match(const std::vector<MatchedSentence>& matches, const std::string& file, Findings& findings) {
    const auto is_known = [](const MatchedSentence& match) {
        return match.fate.kind != Fate::Kind::gone || match.rows.front().row->mark;
    };
    if (!findings.has_errors() && std::ranges::none_of(matches, is_known)) {
        findings.error("bad-value", {file}, "this file has no translation of any sentence of the source",
                       "start from `xqpack export`, and leave its source texts as they are");
    }
}

bool is_untranslated(const Language& language) {
    return std::ranges::all_of(language.dictionary,
                               [](const auto& entry) { return entry.second.all_wordings().empty(); });
}

// A language that is translated from a third one records what each text of it was translated from.
void record_origin(const Sheet& sheet, const Merge& merge, const Files& strings) {
    const auto* origin = &origin_of(merge.project, merge.language);
    const auto* from = merge.project.find_language(sheet.from);
    if (merge.language.translated_from.text.empty() && from != nullptr && !from->is_source() &&
        from != &merge.language) {
        origin = from;
        merge.plan.changes.push_back(workbench::record_translated_from(merge.language, from->tag, strings));
    }
    if (!origin->is_source()) {
        for (const auto& difference : merge.plan.differences) {
            if (difference.kind != Difference::Kind::conflict) {
                workbench::record_wording(*origin, difference.source, merge.editor);
            }
        }
        merge.plan.marked += static_cast<int>(workbench::mark_reworded(*origin, merge.editor).size());
    }
}

}  // namespace

ImportPlan plan_import(Sheet sheet, const std::string& file, const Project& project, const Language& language,
                       const Files& strings, Findings& findings) {
    const auto sentences = workbench::sentences_of(project.script);
    const auto obsolete = workbench::read_obsolete(project, language, strings);
    check_language(sheet, file, language, findings);
    const auto matches = match_rows(sheet, sentences, project, language, obsolete, findings);
    check_some_match(matches, file, findings);
    ImportPlan plan;
    if (findings.has_errors()) {
        return plan;
    }
    // With nothing to merge into, the file is a copy to restore from.
    if (is_untranslated(language) && obsolete.dictionary.empty()) {
        for (auto& row : sheet.rows) {
            if (row.mark) {
                row.mark->translation = row.mark->was = row.mark->comment = "";
            }
        }
    }
    edit::DictionaryEditor editor(strings, language.tag);
    const Merge merge{project, language, obsolete, editor, plan, findings};
    for (const auto& match : matches) {
        merge_sentence(match, merge);
    }
    if (!plan.differences.empty()) {
        record_origin(sheet, merge, strings);
    }
    std::ranges::move(editor.changes(), std::back_inserter(plan.changes));
    return plan;
}

std::string list_differences(const ImportPlan& plan) {
    constexpr std::array labels = {"added  ", "changed", "conflict"};
    std::string lines;
    for (const auto& [kind, source, context, before, after] : plan.differences) {
        const char* joint = kind == Difference::Kind::conflict ? " stays, beside " : " → ";
        lines += fmt::format("{} {}{}: {}{}\n", labels.at(static_cast<std::size_t>(kind)), edit::quote(source),
                             context.empty() ? "" : " (" + edit::quote(context) + ")",
                             before.empty() ? "" : edit::double_quote(before) + joint, edit::double_quote(after));
    }
    return lines;
}

std::string count_differences(const ImportPlan& plan) {
    using enum Difference::Kind;
    const auto count = [&](auto kind) { return std::ranges::count(plan.differences, kind, &Difference::kind); };
    auto counts = fmt::format("{} added, {} changed, {} unchanged, {} not matched", count(added), count(changed),
                              plan.unchanged, plan.unmatched);
    const auto add = [&](auto number, const char* what) {
        counts += number > 0 ? fmt::format(", {} {}", number, what) : "";
    };
    add(plan.reviewed, "reviewed");
    add(plan.marked, "marked needs-review");
    add(count(conflict), "in conflict");
    add(plan.newer_here, "newer in the project");
    add(plan.comments, "commented");
    add(plan.replaced, "replaced and kept in obsolete.yaml");
    return counts;
}

}  // namespace xq::exchange
