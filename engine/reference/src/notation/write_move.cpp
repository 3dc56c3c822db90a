#include <algorithm>
#include <cstdlib>

#include "engine/reference/src/notation/description.hpp"
#include "engine/reference/src/notation/text.hpp"
#include "xqref/notation.hpp"

namespace xqref {
namespace {

/// The facts of a move that the two spellings share.
struct Written {
    Side side;
    Kind kind;
    int file;
    /// The like pieces on its file, and its place among them from 1 at the front.
    int stack = 1;
    int place = 1;
    /// Whether soldiers are stacked on another file too.
    bool two_stacks = false;
    Action action = Action::traverse;
    int number = 0;
};

Written facts_of(const Position& position, Move move) {
    const Side side = position.turn();
    Written facts{side, kind_of(position.at(move.from)), file_number(side, file_of(move.from))};
    // Of two advisors or elephants on a file, only one can advance and only the other retreat.
    if (facts.kind != Kind::advisor && facts.kind != Kind::elephant) {
        const std::vector<Square> stack = stack_on_file(position, facts.kind, facts.file);
        facts.stack = static_cast<int>(stack.size());
        facts.place = static_cast<int>(std::find(stack.begin(), stack.end(), move.from) - stack.begin()) + 1;
        facts.two_stacks = facts.stack > 1 && stacked_pieces(position, facts.kind).size() > stack.size();
    }
    const int gain = own_rank(side, move.to) - own_rank(side, move.from);
    facts.action = gain > 0 ? Action::advance : gain < 0 ? Action::retreat : Action::traverse;
    facts.number = gain == 0 || moves_aslant(facts.kind) ? file_number(side, file_of(move.to)) : std::abs(gain);
    return facts;
}

std::string write_wxf(const Written& facts) {
    const auto digit = [](int number) { return static_cast<char>('0' + number); };
    const bool counted = facts.stack > 2 || facts.two_stacks;
    const char tandem = facts.place == 1 ? '+' : '-';
    return {counted ? digit(facts.place) : "KAERHCP"[static_cast<int>(facts.kind)],
            counted || facts.stack == 1 ? digit(facts.file) : tandem, "+-="[static_cast<int>(facts.action)],
            digit(facts.number)};
}

std::string write_chinese(const Written& facts) {
    constexpr std::u32string_view numerals = U"一二三四五六七八九";
    const bool red = facts.side == Side::red;
    const std::u32string_view digits = red ? numerals : U"１２３４５６７８９";
    const char32_t piece = (red ? U"帥仕相車馬炮兵" : U"將士象車馬炮卒")[static_cast<int>(facts.kind)];
    const std::u32string_view places = facts.stack == 2 ? U"前後" : facts.stack == 3 ? U"前中後" : numerals;
    const std::u32string text{facts.stack == 1 ? piece : places[facts.place - 1],
                              facts.stack == 1 || facts.two_stacks ? digits[facts.file - 1] : piece,
                              U"進退平"[static_cast<int>(facts.action)], digits[facts.number - 1]};
    return encode_utf8(text);
}

}  // namespace

std::string write_move(const Position& position, Move move, Notation notation) {
    if (!position.is_legal(move)) {
        throw std::invalid_argument("write_move needs a legal move");
    }
    if (notation == Notation::iccs) {
        return to_iccs(move);
    }
    const Written facts = facts_of(position, move);
    return notation == Notation::wxf ? write_wxf(facts) : write_chinese(facts);
}

}  // namespace xqref
