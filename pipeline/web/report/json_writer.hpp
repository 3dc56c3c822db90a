// Streams JSON that is safe inside a <script>. The report holds every glyph of every language, and a tree of JSON
// values would cost a rebuild more than all its layout does.
#pragma once

#include <string>
#include <string_view>

namespace xq {

class JsonWriter {
public:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& key(std::string_view name);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(long number);
    /// What another writer made.
    JsonWriter& raw(std::string_view json);

    template <typename Value>
    JsonWriter& field(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

    [[nodiscard]] std::string take() && { return std::move(json_); }

private:
    void separate();

    std::string json_;
};

}  // namespace xq
