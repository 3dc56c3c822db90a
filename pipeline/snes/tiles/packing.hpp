// Data as engine/gfx/unpack.s reads it: words with the unpacked and the packed size, then an LZ4 block.
#pragma once

#include <string>
#include <string_view>

namespace xq::tiles {

/// `before` is what will lie in front of the unpacked bytes; the block may copy from it.
[[nodiscard]] std::string pack(std::string_view bytes, std::string_view before = {});

/// Takes one packed block from the front of `packed`. Throws std::invalid_argument if it is damaged.
[[nodiscard]] std::string unpack(std::string_view& packed, std::string_view before = {});

}  // namespace xq::tiles
