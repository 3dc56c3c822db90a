// The keys under which a save remembers what is done. docs/saves.md has the format.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "pipeline/base/findings.hpp"

namespace xq {

/// 32-bit FNV-1a of "kind:id". Saves hold these, so it can never change.
[[nodiscard]] inline std::uint32_t save_key(std::string_view kind, std::string_view id) {
    std::uint32_t hash = 2166136261U;
    for (const char letter : fmt::format("{}:{}", kind, id)) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    return hash;
}

class SaveKeys {
public:
    /// A save holds 736 for each player, which leaves room for the marks of content that is gone.
    static constexpr std::size_t capacity = 704;

    /// The key, for a `.dword`. Reports one that another id has too, or that is the engine's "none".
    [[nodiscard]] std::uint32_t claim(std::string_view kind, std::string_view id, const Location& where,
                                      Findings& findings) {
        const auto key = save_key(kind, id);
        const auto name = fmt::format("{} \"{}\"", kind, id);
        const auto [owner, is_new] = owners_.emplace(key, name);
        if (key == 0 || owner->second != name) {
            findings.error("save-key", where,
                           fmt::format("a save could not tell the {} from {}", name,
                                       key == 0 ? "nothing" : "the " + owner->second),
                           "give the newer one another id");
        } else if (is_new && owners_.size() == capacity + 1) {
            findings.error("save-key", where,
                           fmt::format("a save has room for {} things done; this is one more", capacity),
                           "remove a chapter, a lesson or a puzzle");
        }
        return key;
    }

private:
    std::map<std::uint32_t, std::string> owners_;
};

}  // namespace xq
