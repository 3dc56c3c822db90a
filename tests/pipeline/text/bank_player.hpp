// Plays a language's banks as the console does, written from docs/text-banks.md alone.
#pragma once

#include <vector>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/snes/banks/pack.hpp"

namespace xq::test {

class BankPlayer {
public:
    explicit BankPlayer(const PackedLanguage& packed) : records_(packed.text_bank), font_(packed.font_bank) {}

    /// The string's pages, each `width` × `height`. Throws if ink falls outside a page's own rectangle.
    std::vector<Bitmap> play(int string, const std::vector<int>& arguments, int width, int height) {
        arguments_ = arguments;
        const int overflow = get_u16(records_, bank::overflow_offset);
        text_ = overflow != 0 && string >= overflow ? font_ : records_;
        int at = get_u16(records_, bank::record_offset(string));
        while (get_u8(text_, at) != bank::node_page) {
            const int value = arguments.at(get_u8(text_, at + 1));
            if (get_u8(text_, at) == bank::node_select) {
                at = get_u16(text_, at + 3 + 2 * value);
            } else {
                const int table = get_u16(text_, at + 3);
                at = get_u16(text_, at + 5 + (table == 0 ? 0 : 4 * class_of(value, table)));
            }
        }
        std::vector<Bitmap> pages;
        do {
            page_ = Bitmap(width, height);
            bounds_ = {get_u8(text_, at + 1), get_u8(text_, at + 2), get_u8(text_, at + 3), get_u8(text_, at + 4)};
            pen_ = 1;
            at = play_codes(at + 5);
            pages.push_back(page_);
        } while (get_u8(text_, at - 1) == bank::code_next_page);
        return pages;
    }

private:
    [[nodiscard]] int class_of(int number, int table) const {
        for (int at = table + class_table_size; get_u16(text_, at) != 0; at += 3) {
            if (get_u16(text_, at) == number) {
                return get_u8(text_, at + 2);
            }
        }
        return get_u8(text_, table + class_table_index(number));
    }

    // Gives the offset behind the code that ended them.
    int play_codes(int at) {
        const auto next = [&] { return get_u8(text_, at++); };
        for (int code = next(); code != bank::code_end && code != bank::code_next_page && code != bank::code_return;
             code = next()) {
            if (code >= bank::code_short) {
                draw(get_u16(font_, 4 * (code - bank::code_short)));
                draw(get_u16(font_, 4 * (code - bank::code_short) + 2));
            } else if (code >= bank::code_long) {
                draw(get_u16(font_, bank::glyphs_offset + 2 * ((code - bank::code_long) * 256 + next())));
            } else if (code == bank::code_move) {
                x_ = next();
                y_ = next();
            } else if (code == bank::code_pen) {
                pen_ = next();
            } else if (code == bank::code_call) {
                play_codes(get_u16(text_, at));
                at += 2;
            } else {
                const auto digits = std::to_string(arguments_.at(next()));
                x_ += (next() - static_cast<int>(digits.size())) * get_i8(font_, get_u16(font_, bank::digits_offset));
                for (const char digit : digits) {
                    draw(get_u16(font_, bank::digits_offset + 2 * (digit - '0')));
                }
            }
        }
        return at;
    }

    void draw(int glyph) {
        if (glyph == 0) {
            return;
        }
        const int height = get_u8(font_, glyph + 3);
        for (int bit = 0; bit < get_u8(font_, glyph + 4) * height * 8; ++bit) {
            const int x = x_ + get_i8(font_, glyph + 1) + bit / 8 / height * 8 + bit % 8;
            const int y = y_ + get_i8(font_, glyph + 2) + bit / 8 % height;
            if ((get_u8(font_, glyph + 5 + bit / 8) << bit % 8 & 0x80) == 0) {
                continue;
            }
            if (!page_.contains(x, y) || !bounds_.overlaps({x, y, x + 1, y + 1})) {
                throw std::out_of_range("ink outside the page");
            }
            page_.at(x, y) |= pen_;
        }
        x_ += get_i8(font_, glyph);
    }

    std::string_view records_;
    std::string_view text_;  ///< The bank of the string that is played.
    std::string_view font_;
    std::vector<int> arguments_;
    Bitmap page_;
    Rect bounds_;
    int x_ = 0;
    int y_ = 0;
    int pen_ = 1;
};

}  // namespace xq::test
