#include "pipeline/web/report/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xq {

void JsonWriter::separate() {
    if (!json_.empty() && json_.back() != '[' && json_.back() != '{' && json_.back() != ':') {
        json_ += ',';
    }
}

JsonWriter& JsonWriter::open(char bracket) {
    separate();
    return close(bracket);
}

JsonWriter& JsonWriter::close(char bracket) {
    json_ += bracket;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    return value(name).close(':');
}

JsonWriter& JsonWriter::value(std::string_view text) {
    open('"');
    const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\' || c == '<'; };
    while (!text.empty()) {
        const auto plain = std::ranges::find_if(text, needs_escape) - text.begin();
        json_ += text.substr(0, plain);
        text.remove_prefix(plain);
        if (!text.empty()) {
            json_ += fmt::format("\\u{:04x}", static_cast<int>(text.front()));
            text.remove_prefix(1);
        }
    }
    return close('"');
}

JsonWriter& JsonWriter::value(long number) {
    const fmt::format_int digits(number);
    return raw({digits.data(), digits.size()});
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    separate();
    json_ += json;
    return *this;
}

}  // namespace xq
