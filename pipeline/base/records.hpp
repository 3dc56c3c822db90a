// A flat encoding of numbers and strings, for cache entries. Only the program that wrote it reads it.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace xq {

class RecordWriter {
public:
    void number(std::size_t value) {
        const auto word = static_cast<std::uint32_t>(value);
        bytes_.append(reinterpret_cast<const char*>(&word), sizeof word);
    }
    void text(std::string_view value) {
        number(value.size());
        bytes_.append(value);
    }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

class RecordReader {
public:
    explicit RecordReader(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] int number() {
        std::int32_t word = 0;
        take(sizeof word).copy(reinterpret_cast<char*>(&word), sizeof word);
        return word;
    }
    [[nodiscard]] std::string text() { return std::string(take(number())); }

private:
    std::string_view take(std::size_t count) {
        const auto taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
};

}  // namespace xq
