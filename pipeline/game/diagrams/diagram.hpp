// A rules card's diagram, as its `diagram:` describes it.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/records.hpp"
#include "pipeline/base/yaml.hpp"

namespace xq {

struct Diagram {
    enum class Board { xiangqi, banqi, table };

    struct Cell {
        int disc = -1;     ///< A piece, art::back_disc, or -1.
        char mark = '\0';  ///< One of o x > + =, or none.

        [[nodiscard]] bool is_sign() const { return mark == '>' || mark == '+' || mark == '='; }
    };

    /// Counted from 0 at the top left.
    struct Place {
        int column = 0;
        int row = 0;
    };

    struct Arrow {
        Place from;
        Place to;
    };

    Location where;
    Board board = Board::xiangqi;
    int left_file = 0;  ///< Of the real xiangqi board, from red's side.
    int bottom_rank = 0;
    std::vector<std::vector<Cell>> rows;
    std::vector<Arrow> arrows;

    /// Equal for diagrams that look the same.
    [[nodiscard]] std::string key() const { return to_record(board, left_file, bottom_rank, rows, arrows); }
};

/// After an error, the diagram can still be drawn.
[[nodiscard]] Diagram read_diagram(const yaml::Node& node, Findings& findings);

}  // namespace xq
