#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace xq {

/// Every value of every file knows where it was written, so each name is stored once, for as long as the program runs.
class FileName {
public:
    FileName() = default;
    // NOLINTBEGIN(*-explicit-*): it stands in for a string.
    FileName(std::string_view name);
    FileName(const std::string& name) : FileName(std::string_view(name)) {}
    FileName(const char* name) : FileName(std::string_view(name)) {}
    // NOLINTEND(*-explicit-*)

    [[nodiscard]] const std::string& text() const;

    bool operator==(const FileName&) const = default;
    std::strong_ordering operator<=>(const FileName& other) const {
        return stored_ == other.stored_ ? std::strong_ordering::equal : text() <=> other.text();
    }

private:
    const std::string* stored_ = nullptr;  ///< Null for "".
};

}  // namespace xq
