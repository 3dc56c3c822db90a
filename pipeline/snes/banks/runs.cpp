#include "pipeline/snes/banks/runs.hpp"

#include <algorithm>

#include "pipeline/snes/banks/format.hpp"

namespace xq {
namespace {

constexpr int max_advance = 127;

class RunWriter {
public:
    RunWriter(const Line& line, Pen& pen, FontBank& font) : placed_{0, line.baseline}, pen_(pen), font_(font) {
        placed_.run.reserve(line.glyphs.size());
    }

    void add_field(const PlacedGlyph& cell) {
        prepare(cell.x, cell.pen);
        placed_.run += control_token(bank::code_number, cell.argument, cell.field_cells);
        x_ += cell.field_cells * cell.shape.advance;
    }

    // Going left, the pen stands at a glyph's right edge and its advance is negative.
    void add_glyph(const PlacedGlyph& glyph, bool leftward) {
        auto shape = glyph.shape;
        const bool blank = shape.glyph->ink.width == 0;
        if (blank && shape.advance == 0) {
            return;
        }
        shape.advance = std::clamp(shape.advance, 0, max_advance);
        prepare(leftward ? glyph.x + shape.advance : glyph.x, blank ? pen_ : glyph.pen);
        if (leftward) {
            shape.left -= shape.advance;
            shape.advance = -shape.advance;
        }
        placed_.run += font_.add(shape);
        x_ += shape.advance;
    }

    [[nodiscard]] PlacedRun finish() && { return std::move(placed_); }

private:
    void prepare(int x, Pen pen) {
        if (placed_.run.empty()) {
            placed_.x = x;
        } else if (x != x_) {
            placed_.run += control_token(bank::code_move, x, placed_.y);
        }
        x_ = x;
        if (pen != pen_) {
            placed_.run += control_token(bank::code_pen, static_cast<int>(pen));
            pen_ = pen;
        }
    }

    PlacedRun placed_;
    Pen& pen_;
    FontBank& font_;
    int x_ = 0;
};

}  // namespace

std::vector<PlacedRun> page_runs(const Page& page, bool right_to_left, FontBank& font) {
    std::vector<PlacedRun> runs;
    Pen pen = Pen::plain;
    for (const auto& line : page.lines) {
        if (line.ink.empty()) {
            continue;
        }
        RunWriter writer(line, pen, font);
        const auto count = line.glyphs.size();
        for (std::size_t i = 0; i < count; ++i) {
            const auto& glyph = line.glyphs[right_to_left ? count - 1 - i : i];
            if (glyph.argument == PlacedGlyph::no_argument) {
                writer.add_glyph(glyph, right_to_left);
            } else if (glyph.field_cells > 0) {
                writer.add_field(glyph);
            }
        }
        runs.push_back(std::move(writer).finish());
    }
    return runs;
}

}  // namespace xq
