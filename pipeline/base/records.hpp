// A flat encoding of numbers and strings, for cache entries on this machine.
#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace xq {

/// A string or a vector whose elements are nothing but their bytes.
template <typename Array>
concept PlainArray = std::has_unique_object_representations_v<typename Array::value_type>;

template <PlainArray Array>
[[nodiscard]] std::string_view bytes_of(const Array& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(typename Array::value_type)};
}

class RecordWriter {
public:
    void reserve(std::size_t size) { bytes_.reserve(size); }
    void number(std::size_t value) {
        const auto word = static_cast<std::uint32_t>(value);
        bytes_.append(reinterpret_cast<const char*>(&word), sizeof word);
    }
    void numbers(std::initializer_list<int> values) {
        bytes_.append(reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(int));
    }
    void text(std::string_view value) {
        number(value.size());
        bytes_.append(value);
    }
    void texts(std::initializer_list<const std::string*> values) {
        for (const auto* value : values) {
            text(*value);
        }
    }
    void list(const std::vector<std::string>& values) {
        number(values.size());
        for (const auto& value : values) {
            text(value);
        }
    }
    template <PlainArray Array>
    void array(const Array& values) {
        text(bytes_of(values));
    }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] std::string take() && { return std::move(bytes_); }

private:
    std::string bytes_;
};

class RecordReader {
public:
    explicit RecordReader(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }
    [[nodiscard]] int number() {
        std::int32_t word = 0;
        take(sizeof word).copy(reinterpret_cast<char*>(&word), sizeof word);
        return word;
    }
    void numbers(std::initializer_list<int*> values) {
        for (int* value : values) {
            *value = number();
        }
    }
    [[nodiscard]] std::string text() { return std::string(view()); }
    void texts(std::initializer_list<std::string*> values) {
        for (auto* value : values) {
            *value = view();
        }
    }
    [[nodiscard]] std::vector<std::string> list() {
        std::vector<std::string> values(number());
        for (auto& value : values) {
            value = view();
        }
        return values;
    }
    /// A text, still within the bytes that are read.
    [[nodiscard]] std::string_view view() { return take(number()); }
    template <PlainArray Array>
    void array(Array& values) {
        constexpr auto size = sizeof(typename Array::value_type);
        const auto bytes = view();
        values.resize(bytes.size() / size);
        bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * size);
    }

private:
    std::string_view take(std::size_t count) {
        const auto taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
};

}  // namespace xq
