#include "pipeline/translate/exchange/formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "pipeline/base/unicode.hpp"

namespace xq::exchange {
namespace {

Sheet read_text_sheet(const NamedBytes& file, Format format, const Tags& tags, Findings& findings) {
    if (file.bytes.starts_with("PK\x03\x04") || file.bytes.starts_with("\xD0\xCF\x11\xE0")) {
        findings.error("encoding", {file.name}, "this is a spreadsheet's own file, not text",
                       "save it as .xlsx or \"CSV UTF-8\", under a name that ends so");
        return {};
    }
    auto decoded = decode_text(file, findings);
    if (!decoded) {
        return {};
    }
    const NamedBytes text{file.name, std::move(*decoded)};
    return format == Format::po      ? read_po(text, findings)
           : format == Format::xliff ? read_xliff(text, findings)
                                     : read_csv(text, tags, findings);
}

}  // namespace

Format format_of(const std::filesystem::path& file, bool reading) {
    static const std::map<std::string, Format> formats = {{".po", Format::po},
                                                          {".xlf", Format::xliff},
                                                          {".xliff", Format::xliff},
                                                          {".csv", Format::csv},
                                                          {".xlsx", Format::xlsx}};
    auto extension = file.extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
    // A spreadsheet gives these names to a sheet with tabs.
    if (reading && (extension == ".tsv" || extension == ".txt")) {
        return Format::csv;
    }
    const auto found = formats.find(extension);
    if (found == formats.end()) {
        throw CannotRun(fmt::format("the name {} does not tell a format", file.string()),
                        "end it in .xlsx, .po, .xlf or .csv; in a spreadsheet, save as .xlsx");
    }
    return found->second;
}

Spacing spacing_of(Format format) {
    return format == Format::csv || format == Format::xlsx ? Spacing::trimmed : Spacing::kept;
}

std::string write_sheet(const Sheet& sheet, Format format) {
    return format == Format::po      ? write_po(sheet)
           : format == Format::xliff ? write_xliff(sheet)
           : format == Format::xlsx  ? write_xlsx(sheet)
                                     : write_csv(sheet);
}

NamedBytes open_sheet(const std::filesystem::path& file, Findings& findings) {
    const auto name = printable(file.string());
    // A workbook may hold a picture for each row, and none of them is unpacked.
    const auto limit = format_of(file, true) == Format::xlsx ? 8 * max_file_bytes : max_file_bytes;
    std::error_code failure;
    if (const auto size = std::filesystem::file_size(file, failure); !failure && size > limit) {
        findings.error("limit", {name},
                       fmt::format("this file has {} bytes, past the limit of {} MiB", size, limit >> 20),
                       "remove what is no translation, or split the file");
        return {name};
    }
    auto bytes = read_file(file);
    if (!bytes) {
        throw CannotRun("cannot read " + name, "give the path of the translated file");
    }
    return {name, std::move(*bytes)};
}

Sheet read_sheet(const NamedBytes& file, Format format, const Tags& tags, Findings& findings) {
    auto sheet =
        format == Format::xlsx ? read_xlsx(file, tags, findings) : read_text_sheet(file, format, tags, findings);
    // Spreadsheets name no language, and tools rewrite the source's.
    const auto marked = std::ranges::find_if(sheet.rows, [](const Row& row) { return row.mark.has_value(); });
    if (const auto mark = marked != sheet.rows.end() ? marked->mark : std::nullopt) {
        sheet.language = sheet.language.empty() ? mark->language : sheet.language;
        sheet.from = mark->from;
    }
    return sheet;
}

}  // namespace xq::exchange
