#include "pipeline/translate/edit/text_file.hpp"

#include <fmt/core.h>
#include <unicode/unistr.h>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/edit/emit.hpp"

namespace xq::edit {

std::optional<yaml::Node> parse_clean(std::string_view text) {
    Findings findings;
    auto root = yaml::parse({"", std::string(text)}, findings);
    return findings.has_errors() ? std::nullopt : std::move(root);
}

TextFile::TextFile(const NamedBytes& file) : name(file.name) {
    Findings findings;
    auto parsed = yaml::parse(file, findings);
    if (!parsed || findings.has_errors()) {
        const auto& first = findings.list().at(0);
        throw Refused(fmt::format("{}: {}", to_string(first.where), first.message), first.fix);
    }
    root = std::move(*parsed);

    auto decoded = decode_file(file, findings).value();
    text = std::move(decoded.text);
    encoding_ = decoded.encoding;
    has_mark_ = decoded.has_mark;
    if (const auto end = text.find_first_of("\r\n"); end != std::string::npos) {
        line_end_ = text.substr(end, text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
}

std::string TextFile::with_line_ends(std::string_view lines) const {
    std::string converted;
    for (const char c : lines) {
        converted += c == '\n' ? std::string_view(line_end_) : std::string_view(&c, 1);
    }
    return converted;
}

std::string TextFile::encode(const std::string& edited, const yaml::Node& expected) const {
    constexpr std::string_view order_mark = "\xEF\xBB\xBF";
    const auto unicode = icu::UnicodeString::fromUTF8(has_mark_ ? std::string(order_mark) + edited : edited);
    std::string bytes(4 * (unicode.length() + 1), '\0');
    bytes.resize(unicode.extract(0, unicode.length(), bytes.data(), bytes.size(), encoding_.c_str()));
    const auto read_back = parse_clean(bytes);
    if (!read_back || !same_content(*read_back, expected) || bytes.size() > max_file_bytes) {
        throw Refused(fmt::format("{} cannot be edited without changing something else in it", name),
                      "write out the values that it shares through & and *, or make this change by hand");
    }
    return bytes;
}

}  // namespace xq::edit
