#include "pipeline/report/json_writer.hpp"

#include <fmt/core.h>

namespace xq {

void JsonWriter::separate() {
    if (!json_.empty() && json_.back() != '[' && json_.back() != '{' && json_.back() != ':') {
        json_ += ',';
    }
}

JsonWriter& JsonWriter::open(char bracket) {
    return raw({&bracket, 1});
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
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\' || c == '<') {
            json_ += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            json_ += c;
        }
    }
    return close('"');
}

JsonWriter& JsonWriter::value(long number) {
    return raw(std::to_string(number));
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    separate();
    json_ += json;
    return *this;
}

}  // namespace xq
