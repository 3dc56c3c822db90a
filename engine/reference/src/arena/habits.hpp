// What kinds of move a player makes, which shows whether its manner of play is real.
#pragma once

#include <cstdint>
#include <map>

namespace xqref::arena {

class Habits {
public:
    /// `traits` are the bits of a game's `trait` namespace.
    void add(int traits) { ++moves_[traits]; }

    void add(const Habits& more) {
        for (const auto& [traits, count] : more.moves_) {
            moves_[traits] += count;
        }
    }

    /// The share of the moves that have one of these traits.
    [[nodiscard]] double share(int wanted) const {
        std::int64_t all = 0;
        std::int64_t found = 0;
        for (const auto& [traits, count] : moves_) {
            all += count;
            found += (traits & wanted) != 0 ? count : 0;
        }
        return static_cast<double>(found) / static_cast<double>(all);
    }

private:
    std::map<int, std::int64_t> moves_;
};

}  // namespace xqref::arena
