#include "pipeline/translate/exchange/formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "pipeline/base/unicode.hpp"

namespace xq::exchange {
namespace {

std::optional<std::string> decode_sheet(const NamedBytes& file, Findings& findings) {
    if (file.bytes.starts_with("PK\x03\x04") || file.bytes.starts_with("\xD0\xCF\x11\xE0")) {
        findings.error("encoding", {file.name}, "this is a spreadsheet's own file, not text",
                       "save it as \"CSV UTF-8\"");
        return std::nullopt;
    }
    auto text = decode_text(file, findings);
    if (!text && file.bytes.find("???") != std::string::npos) {
        report_lost_chinese({file.name}, findings);
    }
    return text;
}

}  // namespace

Format format_of(const std::filesystem::path& file, bool reading) {
    static const std::map<std::string, Format> formats = {
        {".po", Format::po}, {".xlf", Format::xliff}, {".xliff", Format::xliff}, {".csv", Format::csv}};
    auto extension = file.extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
    // A spreadsheet gives these names to a sheet with tabs.
    if (reading && (extension == ".tsv" || extension == ".txt")) {
        return Format::csv;
    }
    const auto found = formats.find(extension);
    if (found == formats.end()) {
        throw CannotRun(fmt::format("the name {} does not tell a format", file.string()),
                        "end it in .po, .xlf or .csv; in a spreadsheet, save as \"CSV UTF-8\"");
    }
    return found->second;
}

std::string write_sheet(const Sheet& sheet, Format format) {
    return format == Format::po ? write_po(sheet) : format == Format::xliff ? write_xliff(sheet) : write_csv(sheet);
}

Sheet read_sheet(const NamedBytes& file, Format format, const std::string& tag, Findings& findings) {
    auto decoded = decode_sheet(file, findings);
    if (!decoded) {
        return {};
    }
    const NamedBytes text{file.name, std::move(*decoded)};
    return format == Format::po      ? read_po(text, findings)
           : format == Format::xliff ? read_xliff(text, findings)
                                     : read_csv(text, tag, findings);
}

}  // namespace xq::exchange
