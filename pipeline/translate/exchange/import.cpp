#include "pipeline/translate/exchange/import.hpp"

#include <fmt/core.h>
#include <unicode/locid.h>

#include <algorithm>

#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/exchange/matching.hpp"

namespace xq::exchange {
namespace {

using edit::Field;
using Rows = std::map<Field, const Row*>;

// Tools add or drop a region, so only the language and its script count.
std::string language_and_script(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    auto locale = icu::Locale::forLanguageTag(canonical_tag(tag), status);
    locale.addLikelySubtags(status);
    return fmt::format("{}-{}", locale.getLanguage(), locale.getScript());
}

void check_language(const Sheet& sheet, const std::string& file, const Language& language, Findings& findings) {
    if (!canonical_tag(sheet.language).empty() &&
        language_and_script(sheet.language) != language_and_script(language.tag)) {
        findings.error("bad-value", {file},
                       fmt::format("this file says that its language is {}, not {}", sheet.language, language.tag),
                       "import it with the right --lang, or correct the language at the top of the file");
    }
}

// As the loader would give it. No format keeps a carriage return apart from a line end.
std::string comparable(std::string text, bool trimmed) {
    std::erase(text, '\r');
    return trimmed ? without_padding(text) : text.substr(0, text.find_last_not_of('\n') + 1);
}

class SentenceImport {
public:
    SentenceImport(const workbench::Sentence& sentence, edit::DictionaryEditor& editor, ImportPlan& plan)
        : sentence_(sentence), editor_(editor), plan_(plan) {}

    void run(const Rows& rows) {
        // A context without a wording of its own shows the general text, so that has to be settled first.
        std::map<Field, std::string> before;
        for (const auto& [field, row] : rows) {
            before[field] = shown(field);
        }
        for (const bool general : {true, false}) {
            for (const auto& [field, row] : rows) {
                if (general == (field.size() == 1)) {
                    set_wording(field, *row, before[field]);
                }
            }
        }
        set_review_mark(rows);
    }

private:
    [[nodiscard]] std::string stored(const Field& field) const {
        const auto* file = editor_.holder(sentence_.text);
        return file != nullptr ? file->get(sentence_.text, field) : "";
    }

    [[nodiscard]] std::string shown(const Field& field) const {
        const auto own = stored(field);
        return without_padding(own).empty() && field[0] == "contexts" ? stored({"text"}) : own;
    }

    void set_wording(const Field& field, const Row& row, const std::string& before) {
        const auto text = comparable(row.translation, row.trimmed);
        if (text != comparable(shown(field), row.trimmed)) {
            const bool is_only_use =
                field[0] == "contexts" && sentence_.contexts().size() == 1 && stored(field).empty();
            editor_.set(*sentence_.uses.front(), is_only_use ? Field{"text"} : field, text);
        }
        if (text == comparable(before, row.trimmed)) {
            ++plan_.unchanged;
            return;
        }
        plan_.differences.push_back({sentence_.text, row.context, before, text});
        is_changed_ = true;
    }

    // If the file does not say, a new wording counts as a review.
    void set_review_mark(const Rows& rows) {
        const auto says = [&](bool needs_review) {
            return std::ranges::find_if(rows,
                                        [&](const auto& row) { return row.second->needs_review == needs_review; });
        };
        const bool is_marked = !stored({"was"}).empty();
        if (const auto open = says(true); open != rows.end() && !is_marked) {
            const auto& was = open->second->was;
            editor_.set(*sentence_.uses.front(), {"was"}, was.empty() ? sentence_.text : was);
            ++plan_.marked;
        } else if (open == rows.end() && is_marked && (is_changed_ || says(false) != rows.end())) {
            editor_.mark_reviewed(sentence_.text);
            ++plan_.reviewed;
        }
    }

    const workbench::Sentence& sentence_;
    edit::DictionaryEditor& editor_;
    ImportPlan& plan_;
    bool is_changed_ = false;
};

}  // namespace

ImportPlan plan_import(const Sheet& sheet, const std::string& file, const Project& project, const Language& language,
                       const Files& strings, Findings& findings) {
    const auto sentences = workbench::sentences_of(project.script);
    check_language(sheet, file, language, findings);
    const auto matches = match_rows(sheet, sentences, project.conventions.speakers, findings);
    const bool none_match = std::ranges::all_of(matches.rows, &Rows::empty);
    if (!findings.has_errors() && (sheet.rows.empty() || (none_match && matches.unmatched > 0))) {
        findings.error("bad-value", {file}, "this file has no translation of any sentence of the source",
                       "start from `xqpack export`, and leave its Chinese as it is");
    }
    ImportPlan plan{.unmatched = matches.unmatched};
    if (findings.has_errors()) {
        return plan;
    }
    edit::DictionaryEditor editor(strings, language.tag);
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        if (!matches.rows[i].empty()) {
            SentenceImport(sentences[i], editor, plan).run(matches.rows[i]);
        }
    }
    plan.changes = editor.changes();
    return plan;
}

std::string list_differences(const ImportPlan& plan) {
    std::string lines;
    for (const auto& [source, context, before, after] : plan.differences) {
        lines += fmt::format("{} {}{}: {}{}\n", before.empty() ? "added  " : "changed", edit::quote(source),
                             context.empty() ? "" : " (" + edit::quote(context) + ")",
                             before.empty() ? "" : edit::double_quote(before) + " → ", edit::double_quote(after));
    }
    return lines;
}

std::string count_differences(const ImportPlan& plan) {
    const auto added = std::ranges::count(plan.differences, "", &Difference::before);
    return fmt::format("{} added, {} changed, {} unchanged, {} not matched{}{}", added,
                       std::ssize(plan.differences) - added, plan.unchanged, plan.unmatched,
                       plan.reviewed > 0 ? fmt::format(", {} reviewed", plan.reviewed) : "",
                       plan.marked > 0 ? fmt::format(", {} marked needs-review", plan.marked) : "");
}

}  // namespace xq::exchange
