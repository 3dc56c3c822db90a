#include "pipeline/snes/banks/text_bank.hpp"

#include <unordered_map>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/snes/banks/runs.hpp"

namespace xq {
namespace {

constexpr std::size_t call_size = 3;

struct SharedRun {
    std::size_t uses = 0;
    std::string bytes;
};

struct PlannedLine {
    int x = 0;
    int y = 0;
    const SharedRun* run = nullptr;
};

struct PlannedPage {
    Rect ink;
    std::vector<PlannedLine> lines;
};

using PlannedCase = std::vector<PlannedPage>;

class TextBankWriter {
public:
    TextBankWriter(const LanguageLayout& layout, FontBank& font) : layout_(layout) {
        for (const auto& string : layout.strings) {
            const int glyphs_before = font.glyph_count();
            plan(string, font);
            bank_.string_glyphs.push_back(font.glyph_count() - glyphs_before);
        }
        std::vector<const Run*> distinct;
        distinct.reserve(runs_.size());
        for (const auto& [run, shared] : runs_) {
            distinct.push_back(&run);
        }
        font.choose_short_codes(distinct);
        for (auto& [run, shared] : runs_) {
            shared.bytes = font.encode(run);
        }
    }

    TextBank write(const TilePlan& tiles) && {
        auto& bytes = bank_.bytes;
        bytes.resize(bank::record_offset(static_cast<int>(layout_.strings.size())));
        set_u16(bytes, bank::version_offset, bank::format_version);
        layout_.tag.copy(&bytes[bank::tag_offset], bank::records_offset - bank::tag_offset - 1);
        set_u16(bytes, bank::tiles_offset, static_cast<int>(bytes.size()));
        for (const int tile : tiles.first_tiles) {
            put_u16(bytes, tile);
        }
        for (int number = 0; number < std::ssize(layout_.strings); ++number) {
            const auto before = bytes.size();
            std::size_t next_case = 0;
            const int node = store_node(number, 0, next_case);
            set_u16(bytes, bank::record_offset(number), node);
            bank_.string_bytes.push_back(static_cast<int>(bytes.size() - before));
        }
        return std::move(bank_);
    }

private:
    void plan(const LaidOutString& string, FontBank& font) {
        auto& cases = planned_.emplace_back();
        for (const auto& in_case : string.cases) {
            auto& pages = cases.emplace_back();
            for (const auto& page : in_case.pages) {
                auto& lines = pages.emplace_back(PlannedPage{page.ink.empty() ? Rect() : page.ink}).lines;
                for (auto& placed : page_runs(page, string.right_to_left, font)) {
                    auto& shared = runs_[std::move(placed.run)];
                    ++shared.uses;
                    lines.push_back({placed.x, placed.y, &shared});
                }
            }
        }
    }

    int store(const std::string& piece) {
        const auto [found, is_new] = offsets_.try_emplace(piece, static_cast<int>(bank_.bytes.size()));
        if (is_new) {
            bank_.bytes += piece;
        }
        return found->second;
    }

    void put_line(const PlannedLine& line, std::string& node) {
        for (const int byte : {bank::code_move, line.x, line.y}) {
            put_u8(node, byte);
        }
        const auto& [uses, run] = *line.run;
        if (uses * call_size + run.size() + 1 < uses * run.size()) {
            put_u8(node, bank::code_call);
            put_u16(node, store(run + static_cast<char>(bank::code_return)));
        } else {
            node += run;
        }
    }

    int store_pages(const PlannedCase& pages) {
        std::string node;
        for (const auto& page : pages) {
            for (const int byte : {bank::node_page, page.ink.left, page.ink.top, page.ink.right, page.ink.bottom}) {
                put_u8(node, byte);
            }
            for (const auto& line : page.lines) {
                put_line(line, node);
            }
            put_u8(node, &page == &pages.back() ? bank::code_end : bank::code_next_page);
        }
        return store(node);
    }

    // The node for the string's choices from `depth` on. Its leaves are the cases from `next_case` on.
    int store_node(int number, std::size_t depth, std::size_t& next_case) {
        if (planned_[number].empty()) {
            return store_pages({PlannedPage()});
        }
        const auto& choices = layout_.strings[number].choices;
        if (depth == choices.size()) {
            return store_pages(planned_[number][next_case++]);
        }
        const auto& choice = choices[depth];
        std::string node;
        put_u8(node, choice.is_number ? bank::node_number : bank::node_select);
        put_u8(node, choice.argument);
        put_u8(node, static_cast<int>(choice.values.size()));
        if (choice.is_number) {
            put_u16(node, choice.class_table.empty() ? 0 : store(choice.class_table));
        }
        for (const int value : choice.values) {
            put_u16(node, store_node(number, depth + 1, next_case));
            if (choice.is_number) {
                put_u16(node, value);
            }
        }
        return store(node);
    }

    const LanguageLayout& layout_;
    std::vector<std::vector<PlannedCase>> planned_;
    std::unordered_map<Run, SharedRun> runs_;
    std::unordered_map<std::string, int> offsets_;
    TextBank bank_;
};

}  // namespace

TextBank write_text_bank(const LanguageLayout& layout, const TilePlan& tiles, FontBank& font) {
    return TextBankWriter(layout, font).write(tiles);
}

}  // namespace xq
