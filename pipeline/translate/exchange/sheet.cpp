#include "pipeline/translate/exchange/sheet.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "pipeline/base/unicode.hpp"

namespace xq::exchange {

std::string write_mark(const Mark& mark) {
    const auto& [language, from, id, source, translation, was, comment] = mark;
    return fmt::format("{}/{}/{}/{}/{}/{}/{}/", language, from, id, source, translation, was, comment);
}

std::optional<Mark> read_mark(std::string_view text) {
    Mark mark;
    auto& [language, from, id, source, translation, was, comment] = mark;
    for (auto* part : {&language, &from, &id, &source, &translation, &was, &comment}) {
        const auto end = text.find('/');
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        *part = printable(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    return mark;
}

std::string with_spacing(std::string_view text, Spacing spacing) {
    // YAML gives no text a line end at its end.
    std::string spaced =
        spacing == Spacing::kept ? std::string(text.substr(0, text.find_last_not_of('\n') + 1)) : without_padding(text);
    if (spacing == Spacing::collapsed) {
        std::ranges::replace_if(
            spaced, [](char c) { return c == '\n' || c == '\t'; }, ' ');
        const auto repeats = [](char a, char b) { return a == ' ' && b == ' '; };
        spaced.erase(std::unique(spaced.begin(), spaced.end(), repeats), spaced.end());
    }
    return spaced;
}

std::string without_padding(std::string_view text) {
    const auto is_padding = [](char32_t c) { return u_isUWhiteSpace(static_cast<UChar32>(c)) != 0 || c == U'\uFEFF'; };
    auto characters = to_utf32(text);
    characters.erase(std::find_if_not(characters.rbegin(), characters.rend(), is_padding).base(), characters.end());
    characters.erase(characters.begin(), std::ranges::find_if_not(characters, is_padding));
    return to_utf8(characters);
}

std::string printable(std::string_view text) {
    auto characters = to_utf32(text);
    std::erase_if(characters,
                  [](char32_t c) { return (c < U' ' && c != U'\n' && c != U'\t') || c == 0xFFFE || c == 0xFFFF; });
    return to_utf8(characters);
}

std::string notes_of(const Row& row) {
    const auto screen = row.screen.name.empty() ? "" : "\nScreen: " + row.screen.name;
    return std::string(trim(workbench::to_lines(row.briefing) + screen + '\n' + row.suggestions));
}

void add_row(Row row, Sheet& sheet, Findings& findings) {
    for (auto* text : {&row.source, &row.context, &row.translation, &row.was, &row.original, &row.comment, &row.id}) {
        if (text->size() > max_text_bytes) {
            findings.error("limit", row.where,
                           fmt::format("a text here has {} bytes, past the limit of {}", text->size(), max_text_bytes),
                           "shorten it");
            return;
        }
        // A translation keeps its control characters, for the check to point at.
        std::erase(*text, '\r');
        *text = to_nfc(text == &row.translation ? to_utf8(to_utf32(*text)) : printable(*text));
    }
    row.source = with_spacing(row.source, row.spacing);
    row.translation = without_padding(row.translation).empty() ? "" : with_spacing(row.translation, row.spacing);
    row.comment = without_padding(row.comment);
    sheet.rows.push_back(std::move(row));
}

void report_lost_letters(const Location& where, Findings& findings) {
    findings.error("encoding", where,
                   "letters were turned into ? or other signs when this file was saved in an encoding that lacks them",
                   "save it again from the spreadsheet as .xlsx or \"CSV UTF-8\", or export a new file and paste the "
                   "translations in");
}

}  // namespace xq::exchange
