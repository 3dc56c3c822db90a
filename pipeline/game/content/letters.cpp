#include "pipeline/game/content/letters.hpp"

#include <fmt/format.h>

#include "pipeline/base/ranges.hpp"
#include "pipeline/game/cast.hpp"

namespace xq {
namespace {

std::optional<std::string> read_signs(const yaml::Node& node, int count, std::string_view signs, Findings& findings) {
    const auto text = yaml::as_text(node, findings);
    auto letters = text;
    std::erase(letters, ' ');
    const bool is_known = letters.find_first_not_of(signs) == std::string::npos;
    if (is_known && std::ssize(letters) == count) {
        return letters;
    }
    findings.error("bad-value", node.where,
                   is_known ? fmt::format("\"{}\" has {} signs, and not {}", text, letters.size(), count)
                            : fmt::format("\"{}\" has a sign that means nothing here", text),
                   fmt::format("write {} of these, in quotes: {}", count, fmt::join(signs, " ")));
    return std::nullopt;
}

}  // namespace

std::optional<xqref::Piece> piece_of_letter(char letter) {
    const auto index = std::string_view("KABRNCPkabrncp").find(letter);
    return index != std::string_view::npos ? static_cast<xqref::Piece>(index)
                                           : xqref::tabletop::piece_from_letter(letter);
}

std::optional<std::vector<xqref::Piece>> read_pieces(const yaml::Node& node, int count, Findings& findings) {
    const auto letters = read_signs(node, count, letters_of_pieces, findings);
    if (!letters) {
        return std::nullopt;
    }
    return mapped(*letters, [&](const char letter) { return *piece_of_letter(letter); });
}

std::optional<xqref::Piece> read_piece(const yaml::Node& node, Findings& findings) {
    const auto pieces = read_pieces(node, 1, findings);
    return pieces ? std::optional(pieces->front()) : std::nullopt;
}

std::optional<std::string> read_rows(const yaml::Node& node, int rows, int columns, std::string_view signs,
                                     Findings& findings) {
    const auto& items = yaml::as_list(node, findings);
    if (std::ssize(items) != rows) {
        findings.error("bad-value", node.where, fmt::format("this board has {} rows", items.size()),
                       fmt::format("list {}, from the top", rows));
        return std::nullopt;
    }
    std::string board;
    for (const auto& row : items) {
        board += read_signs(row, columns, signs, findings).value_or("");
    }
    return std::ssize(board) == rows * columns ? std::optional(board) : std::nullopt;
}

bool PieceBox::take(xqref::Piece piece, const Location& where, Findings& findings) {
    if (left_.at(piece) == 0) {
        findings.error("illegal-position", where,
                       fmt::format("this is one {} too many: the box has {}", piece_names.at(piece),
                                   xqref::tabletop::full_box.at(piece)),
                       "use another piece");
        return false;
    }
    --left_.at(piece);
    return true;
}

xqref::Piece PieceBox::take_any() {
    for (;; ++turn_) {
        const auto piece = xqref::make_piece(static_cast<xqref::Side>(turn_ % 2),
                                             static_cast<xqref::Kind>(turn_ / 2 % xqref::kind_count));
        if (left_.at(piece) > 0) {
            ++turn_;
            --left_.at(piece);
            return piece;
        }
    }
}

}  // namespace xq
