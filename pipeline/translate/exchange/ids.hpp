// How a unit is known again when it comes back.
#pragma once

#include <string>
#include <string_view>

namespace xq::exchange {

/// Empty for an empty text.
[[nodiscard]] std::string fingerprint(std::string_view text);

/// It depends on the sentence alone, so no other edit changes it. A spreadsheet cannot take it for a number.
[[nodiscard]] std::string sentence_id(std::string_view sentence);

/// The sentence's id, with a full stop and the context if there is one.
[[nodiscard]] std::string unit_id(std::string_view sentence_id, std::string_view context);

/// The sentence's id within a unit's. Empty if the text is no unit's id.
[[nodiscard]] std::string sentence_id_in(std::string_view text);

}  // namespace xq::exchange
