// Pieces written as letters, in rows and in hands, and the box of 32 that they come from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/fields.hpp"
#include "xqref/tabletop.hpp"

namespace xq {

/// As in a FEN: capitals for Red, and B or E for the elephant, N or H for the horse.
inline constexpr std::string_view letters_of_pieces = "KABERNHCPkabernhcp";
[[nodiscard]] std::optional<xqref::Piece> piece_of_letter(char letter);

/// Exactly so many letters. Here and in rows, spaces do not count.
[[nodiscard]] std::optional<std::vector<xqref::Piece>> read_pieces(const yaml::Node& node, int count,
                                                                   Findings& findings);
[[nodiscard]] std::optional<xqref::Piece> read_piece(const yaml::Node& node, Findings& findings);

/// A list of texts that hold only `signs`. Gives them in reading order.
[[nodiscard]] std::optional<std::string> read_rows(const yaml::Node& node, int rows, int columns,
                                                   std::string_view signs, Findings& findings);

class PieceBox {
public:
    /// Reports it at `where` if none is left.
    bool take(xqref::Piece piece, const Location& where, Findings& findings);
    /// Goes round the pieces that are left, of which there must be one, changing colour when it can.
    xqref::Piece take_any();

private:
    xqref::tabletop::Counts left_ = xqref::tabletop::full_box;
    int turn_ = 0;
};

}  // namespace xq
