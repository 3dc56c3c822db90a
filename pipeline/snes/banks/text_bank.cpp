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

class TextBankWriter {
public:
    TextBankWriter(std::span<const Tenant> tenants, FontBank& font)
        : tenants_(tenants), string_count_(std::ssize(tenants.front().layout->strings)) {
        runs_.reserve(2 * tenants.front().layout->strings.size());
        offsets_.reserve(runs_.bucket_count());
        for (int number = 0; number < string_count_; ++number) {
            const int glyphs_before = font.glyph_count();
            first_lines_.push_back(lines_.size());
            for (const Tenant& tenant : tenants) {
                plan(tenant.layout->strings[number], font);
            }
            banks_.string_glyphs.push_back(font.glyph_count() - glyphs_before);
        }
        auto distinct = mapped(runs_, [&](const auto& entry) { return &entry.first; });
        font.choose_short_codes(distinct);
        for (auto& [run, shared] : runs_) {
            shared.bytes = font.encode(run);
        }
        banks_.font = font.bytes();
        banks_.glyph_bytes = banks_.font.size();
    }

    WrittenBanks write() && {
        for (const Tenant& tenant : tenants_) {
            put_header(tenant);
        }
        for (int number = 0; number < string_count_; ++number) {
            auto start = store_string(number);
            if (nodes_ == &banks_.text && nodes_->size() > bank::size) {
                banks_.text.resize(start);
                overflow_from(number);
                start = store_string(number);
            }
            banks_.string_bytes.push_back(static_cast<int>(nodes_->size() - start));
        }
        return std::move(banks_);
    }

private:
    void put_header(const Tenant& tenant) {
        auto& bytes = banks_.text;
        const int header = banks_.headers.emplace_back(static_cast<int>(bytes.size()));
        bytes.resize(header + bank::record_offset(string_count_));
        set_u16(bytes, header + bank::version_offset, bank::format_version);
        tenant.layout->tag.copy(&bytes[header + bank::tag_offset], bank::records_offset - bank::tag_offset - 1);
        set_u16(bytes, header + bank::tiles_offset, static_cast<int>(bytes.size()));
        for (const int tile : tenant.tiles->first_tiles) {
            put_u16(bytes, tile);
        }
    }

    // Offsets have 16 bits, so a string in the font bank can use nothing of the text bank.
    void overflow_from(int number) {
        for (const int header : banks_.headers) {
            set_u16(banks_.text, header + bank::overflow_offset, number);
        }
        nodes_ = &banks_.font;
        offsets_.clear();
    }

    // Gives the size that its bank had before.
    std::size_t store_string(int number) {
        const auto start = nodes_->size();
        next_line_ = first_lines_[number];
        for (std::size_t tenant = 0; tenant < tenants_.size(); ++tenant) {
            std::size_t next_case = 0;
            const int node = store_node(tenants_[tenant].layout->strings[number], 0, next_case);
            set_u16(banks_.text, banks_.headers[tenant] + bank::record_offset(number), node);
        }
        return start;
    }

    void plan(const LaidOutString& string, FontBank& font) {
        for (const auto& in_case : string.cases) {
            for (const auto& page : in_case.pages) {
                for (auto& placed : page_runs(page, string.right_to_left, font)) {
                    auto& shared = runs_[std::move(placed.run)];
                    ++shared.uses;
                    lines_.push_back({placed.x, placed.y, &shared});
                }
            }
        }
    }

    int store(const std::string& piece) {
        const auto [found, is_new] = offsets_.try_emplace(piece, static_cast<int>(nodes_->size()));
        if (is_new) {
            *nodes_ += piece;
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

    int store_pages(const std::vector<Page>& pages) {
        std::string node;
        for (const auto& page : pages) {
            const Rect ink = page.ink.empty() ? Rect() : page.ink;
            for (const int byte : {bank::node_page, ink.left, ink.top, ink.right, ink.bottom}) {
                put_u8(node, byte);
            }
            for (const auto& line : page.lines) {
                if (!line.ink.empty()) {
                    put_line(lines_[next_line_++], node);
                }
            }
            put_u8(node, &page == &pages.back() ? bank::code_end : bank::code_next_page);
        }
        return store(node);
    }

    // The node for the string's choices from `depth` on. Its leaves are the cases from `next_case` on.
    int store_node(const LaidOutString& string, std::size_t depth, std::size_t& next_case) {
        if (string.cases.empty()) {
            return store_pages({Page()});
        }
        const auto& choices = string.choices;
        if (depth == choices.size()) {
            return store_pages(string.cases[next_case++].pages);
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
            put_u16(node, store_node(string, depth + 1, next_case));
            if (choice.is_number) {
                put_u16(node, value);
            }
        }
        return store(node);
    }

    std::span<const Tenant> tenants_;
    int string_count_;
    std::vector<PlannedLine> lines_;        ///< Those with ink, in the order in which they are stored.
    std::vector<std::size_t> first_lines_;  ///< By string.
    std::size_t next_line_ = 0;
    std::unordered_map<CodeRun, SharedRun> runs_;
    std::unordered_map<std::string, int> offsets_;
    WrittenBanks banks_;
    std::string* nodes_ = &banks_.text;
};

}  // namespace

WrittenBanks write_banks(std::span<const Tenant> tenants, FontBank& font) {
    return TextBankWriter(tenants, font).write();
}

}  // namespace xq
