// A game file does not say how it is encoded.
#pragma once

#include <string>
#include <string_view>

namespace xqref {

/// Decodes as whichever of UTF-8, GBK and Big5 reads most like a game record, or as UTF-16 after its byte order mark.
[[nodiscard]] std::u32string decode_game_file(std::string_view bytes);

}  // namespace xqref
