// The report holds every glyph of every language, so RapidJSON streams it: a tree of values would slow each edit.
#pragma once

#include <rapidjson/writer.h>

#include <string>
#include <string_view>

namespace xq {

/// A stream for RapidJSON, whose text is safe inside a <script>.
struct ScriptStream {
    using Ch = char;
    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names.
    void Put(char c) { c == '<' ? text += "\\u003c" : text += c; }
    void Flush() {}
    // NOLINTEND(readability-identifier-naming)
    std::string text;
};

class JsonWriter : private rapidjson::Writer<ScriptStream> {
public:
    JsonWriter() { Reset(stream_); }

    void value(std::string_view text) { String(text.data(), text.size()); }
    void value(long number) { Int64(number); }
    /// What another writer made.
    void raw(std::string_view json) {
        Prefix(rapidjson::kObjectType);
        stream_.text += json;
    }

    JsonWriter& key(std::string_view name) {
        value(name);
        return *this;
    }
    template <typename Value>
    JsonWriter& field(std::string_view name, const Value& content) {
        key(name).value(content);
        return *this;
    }
    template <typename... Values>
    void row(const Values&... values) {
        StartArray();
        (value(values), ...);
        EndArray();
    }
    /// `write` writes each item.
    template <typename Items, typename Write>
    void array(const Items& items, const Write& write) {
        StartArray();
        for (const auto& item : items) {
            write(item);
        }
        EndArray();
    }
    using Writer::EndObject;
    using Writer::StartObject;

    [[nodiscard]] std::string take() && { return std::move(stream_.text); }

private:
    ScriptStream stream_;
};

}  // namespace xq
