#include <fmt/core.h>
#include <minizip/unzip.h>

#include <array>
#include <charconv>
#include <memory>
#include <set>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/exchange/table.hpp"
#include "pipeline/translate/exchange/xml.hpp"

namespace xq::exchange {
namespace {

constexpr std::size_t max_unpacked_bytes = 4 * max_file_bytes;
constexpr std::string_view shared_strings_part = "xl/sharedStrings.xml";
constexpr std::string_view styles_part = "xl/styles.xml";

using Parts = std::map<std::string, pugi::xml_document, std::less<>>;

bool is_worksheet(std::string_view name) {
    return name.starts_with("xl/worksheets/") && name.ends_with(".xml");
}

// Nothing if the file is no workbook, or is damaged.
std::optional<Parts> unpack(const NamedBytes& file, Findings& findings) {
    const TempDir folder;
    const auto path = folder.path() / "sheet.xlsx";
    write_file(path, file.bytes);
    const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen64(path.c_str()), unzClose);
    Parts parts;
    std::size_t room = max_unpacked_bytes;
    auto status = unzGoToFirstFile(zip.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
        std::array<char, 256> name{};
        unz_file_info64 about{};
        unzGetCurrentFileInfo64(zip.get(), &about, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        if (!is_worksheet(name.data()) && name.data() != shared_strings_part && name.data() != styles_part) {
            continue;
        }
        if (about.uncompressed_size > room) {
            findings.error(
                "limit", {file.name},
                fmt::format("this workbook unpacks to more than the limit of {} MiB", max_unpacked_bytes >> 20),
                "copy the rows of translations into a new one");
            return std::nullopt;
        }
        room -= about.uncompressed_size;
        std::string xml(about.uncompressed_size, '\0');
        if (unzOpenCurrentFile(zip.get()) != UNZ_OK ||
            unzReadCurrentFile(zip.get(), xml.data(), xml.size()) != std::ssize(xml) ||
            unzCloseCurrentFile(zip.get()) != UNZ_OK ||
            !parts[name.data()].load_buffer(xml.data(), xml.size(), keeping_spaces)) {
            break;
        }
    }
    if (status != UNZ_END_OF_LIST_OF_FILE || parts.empty()) {
        findings.error("syntax", {file.name}, "this is not an .xlsx workbook, or it is damaged or has a password",
                       "open it in a spreadsheet, and save it as .xlsx without a password");
        return std::nullopt;
    }
    return parts;
}

// The text of a string's runs, without the readings that Excel adds to Japanese. _x000D_ stands for U+000D.
std::string string_in(const pugi::xml_node& item) {
    std::string written;
    for (const auto& child : item.children()) {
        const auto name = local_name(child);
        written += name == "r"                  ? child_named(child, "t").text().get()
                   : name == "t" || name == "v" ? child.text().get()
                                                : "";
    }
    std::string text;
    for (std::size_t at = 0; at < written.size(); ++at) {
        const auto rest = std::string_view(written).substr(at);
        unsigned code = 0;
        if (rest.size() > 6 && rest.starts_with("_x") && rest[6] == '_' &&
            std::from_chars(&rest[2], &rest[6], code, 16).ptr == &rest[6]) {
            text += to_utf8(std::u32string(1, code));
            at += 6;
        } else {
            text += rest[0];
        }
    }
    return text;
}

// "C7" is in column 2.
std::size_t column_of(std::string_view reference) {
    std::size_t number = 0;
    for (const char letter : reference.substr(0, reference.find_first_of("0123456789"))) {
        number = number * 26 + (letter - 'A' + 1);
    }
    return number - 1;
}

class Workbook {
public:
    explicit Workbook(Parts& parts) {
        for (const auto& item : children_named(parts[std::string(shared_strings_part)].document_element(), "si")) {
            // Many cells may share it, and a little past the limit is enough for the refusal.
            strings_.push_back(string_in(item).substr(0, max_text_bytes + 1));
        }
        const auto styles = parts[std::string(styles_part)].document_element();
        std::set<int> plain = {0, 49};
        for (const auto& format : child_named(styles, "numFmts").children()) {
            if (const auto code = attribute_of(format, "formatCode"); code == "General" || code == "@") {
                plain.insert(format.attribute("numFmtId").as_int());
            }
        }
        for (const auto& style : children_named(child_named(styles, "cellXfs"), "xf")) {
            formats_numbers_.push_back(!plain.contains(style.attribute("numFmtId").as_int()));
        }
    }

    [[nodiscard]] Record record_of(const pugi::xml_node& row, int line) const {
        Record record{line};
        std::size_t column = 0;
        for (const auto& node : children_named(row, "c")) {
            column = node.attribute("r").empty() ? column : column_of(attribute_of(node, "r"));
            if (auto cell = cell_of(node); !cell.text.empty()) {
                record.cells[column] = std::move(cell);
            }
            ++column;
        }
        return record;
    }

private:
    [[nodiscard]] Cell cell_of(const pugi::xml_node& node) const {
        const auto type = attribute_of(node, "t");
        const auto value = child_named(node, "v").text();
        const auto formula = child_named(node, "f");
        if (type == "s") {
            return {!value.empty() && value.as_uint() < strings_.size() ? strings_[value.as_uint()] : ""};
        }
        if (type == "inlineStr" || (type == "str" && !value.empty())) {
            return {string_in(type == "str" ? node : child_named(node, "is"))};
        }
        if (!formula.empty() && type != "e") {
            return {fmt::format("={}", formula.text().get()), true};
        }
        // Only a whole number without a format is sure to be what was typed.
        const std::string text = value.get();
        const auto style = node.attribute("s").as_uint();
        return {text, (!type.empty() && type != "n") || text.find_first_not_of("-0123456789") != std::string::npos ||
                          (style < formats_numbers_.size() && formats_numbers_[style])};
    }

    std::vector<std::string> strings_;
    std::vector<bool> formats_numbers_;  ///< By style.
};

}  // namespace

Sheet read_xlsx(const NamedBytes& file, const Tags& tags, Findings& findings) {
    auto parts = unpack(file, findings);
    if (!parts) {
        return {};
    }
    const Workbook workbook(*parts);
    TableReader table(file.name, tags, findings);
    for (const auto& [name, part] : *parts) {
        bool has_header = false;
        int line = 0;
        for (const auto& row : children_named(child_named(part.document_element(), "sheetData"), "row")) {
            line = row.attribute("r").as_int(line + 1);
            if (has_header) {
                table.read_row(workbook.record_of(row, line));
            } else if (line <= last_header_line) {
                has_header = table.take_header(workbook.record_of(row, line));
            }
        }
    }
    return std::move(table).finish();
}

}  // namespace xq::exchange
