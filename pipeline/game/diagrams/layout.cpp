#include "pipeline/game/diagrams/layout.hpp"

#include <algorithm>

#include "pipeline/snes/pictures/catalogue.hpp"

namespace xq::diagrams {
namespace {

struct Spacing {
    int disc_size = 0;
    int pitch = 0;
};

/// At a pitch of 18, neighbouring discs share their outlines.
constexpr std::array<Spacing, 5> spacings = {{{2, 29}, {1, 22}, {1, 18}, {0, 16}, {0, 15}}};
constexpr int room = art::card_size - 4;
constexpr int sign_width = 8;

int cell_width(Diagram::Cell cell, int pitch) {
    return cell.is_sign() ? sign_width : pitch;
}

int row_width(const std::vector<Diagram::Cell>& row, int pitch) {
    int width = 0;
    for (const Diagram::Cell cell : row) {
        width += cell_width(cell, pitch);
    }
    return width;
}

Spacing widest_spacing(const Diagram& diagram) {
    for (const Spacing spacing : spacings) {
        const auto fits = [&](const auto& row) { return row_width(row, spacing.pitch) <= room; };
        if (std::ssize(diagram.rows) * spacing.pitch <= room && std::ranges::all_of(diagram.rows, fits)) {
            return spacing;
        }
    }
    return spacings.back();
}

}  // namespace

bool row_fits(const std::vector<Diagram::Cell>& row) {
    return row_width(row, spacings.back().pitch) <= room;
}

Layout lay_out(const Diagram& diagram) {
    const Spacing spacing = widest_spacing(diagram);
    Layout layout{art::disc_sizes[spacing.disc_size], spacing.pitch};
    const int rows = static_cast<int>(diagram.rows.size());
    const int row_pitch =
        diagram.board == Diagram::Board::table ? std::min(spacing.pitch + 8, room / std::max(rows, 1)) : spacing.pitch;
    int y = (art::card_size - 1 - (rows - 1) * row_pitch) / 2;
    for (const auto& row : diagram.rows) {
        auto& centres = layout.centres.emplace_back();
        int left = (art::card_size - row_width(row, spacing.pitch)) / 2;
        for (const Diagram::Cell cell : row) {
            const int width = cell_width(cell, spacing.pitch);
            const int x = left + (width - 1) / 2;
            centres.push_back({x + 0.5, y + 0.5});
            left += width;
        }
        y += row_pitch;
    }
    return layout;
}

}  // namespace xq::diagrams
