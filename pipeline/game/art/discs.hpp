// The discs' sizes and numbers, as the engine knows them.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "pipeline/snes/pictures/picture.hpp"
#include "pipeline/snes/stage.hpp"

namespace xq::art {

/// The discs that follow the 14 pieces.
inline constexpr std::array<std::string_view, 5> plain_discs = {"back", "turning-back", "edge", "turning-red",
                                                                "turning-black"};

inline constexpr int back_disc = 14;

enum class DiscSet { characters, pictures };

/// "disc-large-red-horse", "disc-large-red-horse-picture", "disc-small-back".
[[nodiscard]] std::string disc_name(const DiscSize& size, int disc, DiscSet set);

[[nodiscard]] StageOutput convert_discs(const Pictures& pictures);

}  // namespace xq::art
