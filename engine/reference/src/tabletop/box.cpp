#include "box.hpp"

#include <algorithm>
#include <string_view>

#include "xqref/random.hpp"

namespace xqref::tabletop {
namespace {

constexpr std::string_view piece_letters = "KAERHCPkaerhcp";

Deal sorted_box() {
    Deal deal{};
    auto* next = deal.begin();
    for (Piece piece = 0; piece < piece_count; ++piece) {
        next = std::fill_n(next, full_box[piece], piece);
    }
    return deal;
}

}  // namespace

char letter_of(Piece piece) {
    return piece < piece_count ? piece_letters[piece] : '?';
}

std::optional<Piece> piece_from_letter(char letter) {
    const std::size_t index = piece_letters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Piece>(index));
}

Deal shuffled_deal(std::uint32_t seed) {
    Deal deal = sorted_box();
    Random random(seed);
    for (int last = box_size - 1; last > 0; --last) {
        std::swap(deal[last], deal[random.below(last + 1)]);
    }
    return deal;
}

bool is_whole_box(const Deal& deal) {
    return std::ranges::is_permutation(deal, sorted_box());
}

Deal checked(const Deal& deal) {
    if (!is_whole_box(deal)) {
        throw std::invalid_argument("a deal holds, of each colour, 1 general, 5 soldiers and 2 of every other kind");
    }
    return deal;
}

}  // namespace xqref::tabletop
