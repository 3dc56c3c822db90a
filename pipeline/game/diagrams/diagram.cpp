#include "pipeline/game/diagrams/diagram.hpp"

#include <fmt/format.h>

#include <sstream>

#include "pipeline/base/fields.hpp"
#include "pipeline/game/art/discs.hpp"
#include "pipeline/game/diagrams/layout.hpp"

namespace xq {
namespace {

constexpr std::size_t most_rows = 6;
constexpr std::size_t most_arrows = 16;
constexpr int xiangqi_files = 9;
constexpr int xiangqi_ranks = 10;

std::optional<Diagram::Cell> parse_cell(std::string_view word, Diagram::Board board) {
    constexpr std::string_view disc_letters = "KABRNCPkabrncp?";
    static_assert(disc_letters[art::back_disc] == '?');
    Diagram::Cell cell;
    if (word == ".") {
        return cell;
    }
    if (const auto disc = disc_letters.find(word.front()); disc != std::string_view::npos) {
        cell.disc = static_cast<int>(disc);
        word.remove_prefix(1);
    }
    if (word.empty()) {
        return cell;
    }
    cell.mark = word.front();
    const bool is_known =
        cell.mark == 'o' || cell.mark == 'x' || (cell.is_sign() && cell.disc < 0 && board == Diagram::Board::table);
    return word.size() == 1 && is_known ? std::optional(cell) : std::nullopt;
}

std::vector<Diagram::Cell> read_row(const yaml::Node& node, Diagram::Board board, Findings& findings) {
    std::vector<Diagram::Cell> row;
    std::istringstream words(yaml::as_text(node, findings));
    for (std::string word; words >> word;) {
        const auto cell = parse_cell(word, board);
        if (!cell) {
            findings.error(
                "diagram", node.where, fmt::format("\"{}\" is not a cell of this diagram", word),
                "use K A B R N C P (red), k a b r n c p (black), ? . o x, or on a table > + =, with spaces between");
        }
        row.push_back(cell.value_or(Diagram::Cell{}));
    }
    if (!diagrams::row_fits(row)) {
        findings.error("diagram", node.where, "this row is wider than the picture",
                       "keep to 6 cells; on a table, to 5 discs and a sign, or 4 discs and 3 signs");
        row.resize(1);
    }
    return row;
}

void read_rows(const yaml::Node& node, Diagram& diagram, Findings& findings) {
    const auto& items = yaml::as_list(node, findings);
    if (items.empty() || items.size() > most_rows) {
        findings.error("diagram", node.where, fmt::format("this diagram has {} rows", items.size()),
                       fmt::format("give it from 1 to {}", most_rows));
        return;
    }
    for (const auto& item : items) {
        diagram.rows.push_back(read_row(item, diagram.board, findings));
        const std::size_t columns = diagram.rows.front().size();
        if (diagram.board != Diagram::Board::table && diagram.rows.back().size() != columns) {
            findings.error(
                "diagram", item.where,
                fmt::format("this row has {} cells, and the first has {}", diagram.rows.back().size(), columns),
                "write . for an empty cell");
            diagram.rows.back().resize(columns);
        }
    }
}

void read_corner(const yaml::Fields& fields, Diagram& diagram, Findings& findings) {
    const auto* node = fields.find("at");
    const Location& where = node != nullptr ? node->where : diagram.where;
    if (diagram.board != Diagram::Board::xiangqi) {
        if (node != nullptr) {
            findings.error("diagram", where, "only a xiangqi diagram has a place on the board", "remove at:");
        }
        return;
    }
    const std::string point = fields.text("at", "c2");
    if (point.size() != 2 || point[0] < 'a' || point[0] > 'i' || point[1] < '0' || point[1] > '9') {
        findings.error("diagram", where, fmt::format("\"{}\" is not a point", point),
                       "name the bottom left point, from a0 to i9");
        return;
    }
    diagram.left_file = point[0] - 'a';
    diagram.bottom_rank = point[1] - '0';
    if (!diagram.rows.empty() && (diagram.left_file + std::ssize(diagram.rows.front()) > xiangqi_files ||
                                  diagram.bottom_rank + std::ssize(diagram.rows) > xiangqi_ranks)) {
        findings.error("diagram", where, fmt::format("from {}, the rows run off the board", point),
                       "name a point further left or lower down in at:");
    }
}

void read_arrow(const yaml::Node& node, Diagram& diagram, Findings& findings) {
    const auto n = yaml::as_integers(node, 4, 1, 99, findings);
    const Diagram::Arrow arrow{{n[0] - 1, n[1] - 1}, {n[2] - 1, n[3] - 1}};
    const auto exists = [&](Diagram::Place place) {
        return place.row >= 0 && place.row < std::ssize(diagram.rows) && place.column >= 0 &&
               place.column < std::ssize(diagram.rows[place.row]);
    };
    if (!exists(arrow.from) || !exists(arrow.to) || (n[0] == n[2] && n[1] == n[3])) {
        findings.error("diagram", node.where, "this arrow does not join two cells of the diagram",
                       "write [column, row, column, row], counted from 1 at the top left");
    } else if (diagram.arrows.size() == most_arrows) {
        findings.error("diagram", node.where, fmt::format("a diagram holds {} arrows", most_arrows), "remove some");
    } else {
        diagram.arrows.push_back(arrow);
    }
}

}  // namespace

Diagram read_diagram(const yaml::Node& node, Findings& findings) {
    const yaml::Fields fields(node, {"board", "at", "rows", "arrows"}, findings);
    Diagram diagram{.where = node.where,
                    .board = static_cast<Diagram::Board>(fields.choice("board", {"xiangqi", "banqi", "table"}))};
    if (const auto* rows = fields.require("rows")) {
        read_rows(*rows, diagram, findings);
    }
    read_corner(fields, diagram, findings);
    for (const auto& arrow : fields.list("arrows")) {
        read_arrow(arrow, diagram, findings);
    }
    return diagram;
}

}  // namespace xq
