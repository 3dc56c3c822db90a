// Compares the pixels of one string in two versions.
#pragma once

#include <optional>

#include "pipeline/web/diff/string_pairs.hpp"
#include "pipeline/web/diff/version.hpp"

namespace xq {

/// Where a difference is first seen.
struct Sighting {
    std::string screen;  ///< Empty for any.
    std::string case_label;
    int page = 0;
    bool is_moved = false;  ///< Its box stands elsewhere on that screen, or has other colours.
};

/// For a language that both versions have.
class PixelComparer {
public:
    PixelComparer(const Version& before, const Version& after, const std::string& tag);

    /// Looks at every case and page, on each screen that has its box in both versions.
    [[nodiscard]] std::optional<Sighting> first_difference(const StringPair& pair) const;

private:
    struct Shift;

    [[nodiscard]] std::vector<Shift> shifts_of(const StringPair& pair) const;

    const Version& before_;
    const Version& after_;
    Side old_side_;
    Side new_side_;
    const BoxSet& old_set_;
    const BoxSet& new_set_;
    std::vector<std::vector<int>> slots_;  ///< In which each string of the later version shows.
};

}  // namespace xq
