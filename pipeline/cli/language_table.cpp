#include "pipeline/cli/language_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/snes/banks/format.hpp"
#include "pipeline/translate/exchange/export.hpp"

namespace xq::cli {
namespace {

using Cells = std::vector<std::string>;

std::string bank_use(const std::string& bytes) {
    return fmt::format("{:.1f} KiB ({}%)", static_cast<double>(bytes.size()) / 1024,
                       (100 * bytes.size() + bank::size - 1) / bank::size);
}

Cells cells_of(const BuiltLanguage& built, const Findings& findings) {
    const auto& language = *built.language;
    const auto& progress = built.progress;
    const auto problems = std::ranges::count_if(findings.list(), [&](const Finding& finding) {
        return finding.language == language.tag && finding.kind != "missing-translation" &&
               finding.kind != "needs-review";
    });
    const int percent = progress.total == 0 ? 100 : 100 * progress.translated / progress.total;
    return {language.tag,
            fmt::format("{}/{} ({}%)", progress.translated, progress.total, percent),
            std::to_string(progress.needs_review),
            std::to_string(problems),
            bank_use(built.packed.text_bank),
            bank_use(built.packed.font_bank),
            language.name.text + (language.is_source() ? " (source)"
                                  : language.draft     ? " (draft)"
                                                       : "")};
}

std::vector<Cells> word_rows(const Project& project) {
    std::vector<Cells> rows = {{"Words", "New", "To review", "Done", "Counted in"}};
    for (const auto& language : project.languages) {
        if (!language.is_source()) {
            const auto sheet = exchange::export_sheet(project, language);
            const auto words = exchange::count_words(sheet);
            rows.push_back({language.tag, std::to_string(words.untranslated), std::to_string(words.to_review),
                            std::to_string(words.done), sheet.from});
        }
    }
    return rows;
}

std::string in_columns(const std::vector<Cells>& rows) {
    std::vector<std::size_t> widths(rows.front().size() - 1);
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            widths[i] = std::max(widths[i], row[i].size());
        }
    }
    std::string table;
    for (const auto& row : rows) {
        table += fmt::format("{:<{}}", row.front(), widths.front());
        for (std::size_t i = 1; i < widths.size(); ++i) {
            table += fmt::format("  {:>{}}", row[i], widths[i]);
        }
        table += "  " + row.back() + '\n';
    }
    return table;
}

}  // namespace

std::string language_table(const Project& project, const BuiltText& text) {
    // The name goes last, where one that runs right to left cannot disorder the columns.
    std::vector<Cells> rows = {{"Tag", "Translated", "To review", "Problems", "Text bank", "Font bank", "Name"}};
    for (const auto& built : text.languages) {
        rows.push_back(cells_of(built, text.findings));
    }
    return fmt::format("{}\n{} of {} languages. Each bank holds {} KiB.\n\n{}", in_columns(rows), text.languages.size(),
                       bank::limits.languages, bank::size / 1024, in_columns(word_rows(project)));
}

}  // namespace xq::cli
