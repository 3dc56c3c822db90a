#include "pipeline/translate/exchange/ids.hpp"

#include <fmt/core.h>

#include "pipeline/base/hash.hpp"

namespace xq::exchange {
namespace {

// Files that are out with translators depend on these, and on the hash.
constexpr std::size_t digest_digits = 8;
constexpr std::size_t id_digits = 12;

}  // namespace

std::string fingerprint(std::string_view text) {
    return text.empty() ? "" : sha256(text).substr(0, digest_digits);
}

std::string sentence_id(std::string_view sentence) {
    return 'u' + sha256(sentence).substr(0, id_digits);
}

std::string unit_id(std::string_view sentence_id, std::string_view context) {
    return fmt::format("{}{}{}", sentence_id, context.empty() ? "" : ".", context);
}

std::string sentence_id_in(std::string_view text) {
    const auto id = text.substr(0, text.find('.'));
    const bool is_id =
        id.size() == id_digits + 1 && id[0] == 'u' && id.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
    return std::string(is_id ? id : "");
}

}  // namespace xq::exchange
