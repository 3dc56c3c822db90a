// A flat encoding of plain values, for this machine's caches: numbers, strings, containers and structs of those. A
// struct is taken apart by its bindings, so no field can be forgotten.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

namespace xq {

/// A string or a vector whose elements are nothing but their bytes.
template <typename Array>
concept PlainArray = std::ranges::contiguous_range<Array> && !std::ranges::view<typename Array::value_type> &&
                     std::has_unique_object_representations_v<typename Array::value_type>;

template <PlainArray Array>
[[nodiscard]] std::string_view bytes_of(const Array& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(typename Array::value_type)};
}

struct AnyField {
    template <typename Field>
    operator Field() const;  // NOLINT(*-explicit-*)
};

template <typename Struct, typename... Fields>
consteval std::size_t count_fields() {
    if constexpr (requires { Struct{Fields()..., AnyField()}; }) {
        return count_fields<Struct, Fields..., AnyField>();
    }
    return sizeof...(Fields);
}

/// Calls `visit` with all the fields of a struct or a pair, or with the `list()` that a class wraps.
template <typename Struct, typename Visit>
void visit_fields(Struct& value, Visit& visit) {
#define XQ_WITH_FIELDS(count, ...)                        \
    else if constexpr (count_fields<Struct>() == count) { \
        auto& [__VA_ARGS__] = value;                      \
        visit(__VA_ARGS__);                               \
    }
    if constexpr (requires { value.list(); }) {
        visit(value.list());
    } else if constexpr (requires { typename Struct::second_type; }) {
        visit(value.first, value.second);
    }
    XQ_WITH_FIELDS(2, a, b)
    XQ_WITH_FIELDS(3, a, b, c)
    XQ_WITH_FIELDS(4, a, b, c, d)
    XQ_WITH_FIELDS(5, a, b, c, d, e)
    XQ_WITH_FIELDS(8, a, b, c, d, e, f, g, h)
    XQ_WITH_FIELDS(9, a, b, c, d, e, f, g, h, i)
    else {
        static_assert(sizeof value == 0, "add a line for this many fields");
    }
#undef XQ_WITH_FIELDS
}

struct RecordWriter {
    std::string bytes;

    template <typename... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }

    // With room to spare, so that the few bytes behind a long text do not move it.
    void append(std::string_view more) {
        if (bytes.size() + more.size() > bytes.capacity()) {
            bytes.reserve(bytes.size() + more.size() + 256);
        }
        bytes += more;
    }

    template <typename Value>
    void write(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            append({reinterpret_cast<const char*>(&value), sizeof value});
        } else if constexpr (std::ranges::range<Value>) {
            write(static_cast<std::uint32_t>(std::size(value)));
            if constexpr (PlainArray<Value>) {
                append(bytes_of(value));
            } else {
                for (const auto& item : value) {
                    write(item);
                }
            }
        } else if constexpr (std::is_convertible_v<Value, const std::string&>) {
            write(value.text());
        } else {
            visit_fields(value, *this);
        }
    }
};

/// Past the end of the bytes, values stay as they are.
struct RecordReader {
    std::string_view rest;

    template <typename... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }

    /// Of the container that comes next.
    [[nodiscard]] std::size_t size() {
        std::uint32_t count = 0;
        read(count);
        return count;
    }

    /// A string_view stays within the bytes.
    template <typename Value>
    void read(Value& value) {
        if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            if (rest.size() >= sizeof value) {
                std::memcpy(&value, &rest.front(), sizeof value);
                rest.remove_prefix(sizeof value);
            }
        } else if constexpr (std::is_assignable_v<Value&, std::string_view>) {
            const auto length = size();
            value = rest.substr(0, length);
            rest.remove_prefix(std::min(length, rest.size()));
        } else if constexpr (PlainArray<Value>) {
            value.resize(size());
            rest.remove_prefix(rest.copy(reinterpret_cast<char*>(value.data()), bytes_of(value).size()));
        } else if constexpr (std::ranges::range<Value>) {
            value.resize(size());
            for (auto& item : value) {
                read(item);
            }
        } else {
            visit_fields(value, *this);
        }
    }
};

template <typename... Values>
[[nodiscard]] std::string to_record(const Values&... values) {
    RecordWriter writer;
    writer(values...);
    return std::move(writer.bytes);
}

template <typename Value>
[[nodiscard]] Value from_record(std::string_view bytes) {
    Value value{};
    RecordReader{bytes}(value);
    return value;
}

}  // namespace xq
