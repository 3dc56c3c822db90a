// Writes an include file for ca65.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>
#include <vector>

#include "xqref/generated_file.hpp"

namespace xqref::tabletop {

class IncludeFile {
public:
    /// `prefix` starts the name of all that the file defines.
    explicit IncludeFile(std::string name, std::string prefix = "")
        : name_(std::move(name)), prefix_(std::move(prefix)) {}

    template <typename Number>
    void constant(std::string_view name, Number value) {
        text_ += fmt::format("{} = {}\n", symbol(name), static_cast<int>(value));
        constants_.emplace_back(symbol(name), static_cast<int>(value));
    }

    /// A list for `.word` or `.byte`.
    template <typename Numbers>
    void list(std::string_view name, const Numbers& values) {
        text_ += fmt::format(".define {} {}\n", symbol(name), fmt::join(values, ", "));
    }

    /// The list of entry(0) to entry(count - 1).
    template <typename Entry>
    void tabulate(std::string_view name, int count, Entry entry) {
        std::vector<int> values(count);
        for (int index = 0; index < count; ++index) {
            values[index] = entry(index);
        }
        list(name, values);
    }

    /// One list of all the rows, each after the other.
    template <typename Rows>
    void rows(std::string_view name, const Rows& table) {
        std::vector<int> values;
        for (const auto& row : table) {
            values.insert(values.end(), row.begin(), row.end());
        }
        list(name, values);
    }

    /// One constant for each refusal code from 1 to `last`.
    template <typename Code>
    void refusals(Code last) {
        for (int code = 1; code <= static_cast<int>(last); ++code) {
            constant("refused_" + std::string(name_of(static_cast<Code>(code))), code);
        }
    }

    [[nodiscard]] GeneratedFile file() const { return {name_, {text_.begin(), text_.end()}, constants_}; }

private:
    [[nodiscard]] std::string symbol(std::string_view name) const {
        std::string upper = prefix_ + std::string(name);
        std::transform(upper.begin(), upper.end(), upper.begin(), [](unsigned char c) { return std::toupper(c); });
        return upper;
    }

    std::string name_;
    std::string prefix_;
    std::string text_;
    std::vector<std::pair<std::string, int>> constants_;
};

}  // namespace xqref::tabletop
