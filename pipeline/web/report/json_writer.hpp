// The report holds every glyph of every language, so RapidJSON streams it: a tree of values would slow each edit.
#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <string>
#include <string_view>

namespace xq {

/// It is known to need no escapes.
struct PlainText {
    std::string_view text;
};

/// Its text is safe inside a <script>.
class JsonWriter : private rapidjson::Writer<rapidjson::StringBuffer> {
public:
    /// `before` is text that the value is to follow; it may have room reserved.
    explicit JsonWriter(std::string before = {}) : text_(std::move(before)) { Reset(pending_); }

    void value(std::string_view text) { String(text.data(), text.size()); }
    void value(long number) { Int64(number); }
    void value(PlainText plain) {
        const std::string_view text = plain.text;
        Prefix(rapidjson::kStringType);
        char* quoted = pending_.Push(text.size() + 2);
        quoted[0] = quoted[text.size() + 1] = '"';
        text.copy(quoted + 1, text.size());
    }
    /// What another writer made.
    void raw(std::string_view json) {
        Prefix(rapidjson::kObjectType);
        flush();
        text_ += json;
    }

    JsonWriter& key(std::string_view name) {
        value(name);
        return *this;
    }
    /// One that stands in the program.
    template <std::size_t Size>
    JsonWriter& key(const char (&name)[Size]) {
        value(PlainText{{name, Size - 1}});
        return *this;
    }
    template <typename Name, typename Value>
    JsonWriter& field(const Name& name, const Value& content) {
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

    [[nodiscard]] std::string take() && {
        flush();
        return std::move(text_);
    }

private:
    void flush() {
        std::string_view rest(pending_.GetString(), pending_.GetSize());
        text_.reserve(text_.size() + rest.size() + rest.size() / 16);
        for (auto at = rest.find('<'); at != std::string_view::npos; at = rest.find('<')) {
            text_.append(rest.substr(0, at)).append("\\u003c");
            rest.remove_prefix(at + 1);
        }
        text_ += rest;
        pending_.Clear();
    }

    rapidjson::StringBuffer pending_;
    std::string text_;
};

}  // namespace xq
