#include "pipeline/translate/pieces.hpp"

#include "pipeline/text/load/markup_syntax.hpp"

namespace xq::workbench {
namespace {

constexpr auto nowhere = std::string_view::npos;

// `frames` has the kind of each select or plural that the text stands in.
Piece first_piece(std::string_view text, std::vector<Piece::Kind>& frames) {
    if (const auto length = markup_length(text); length > 0) {
        return {text[0] == '<' ? Piece::Kind::code : Piece::Kind::syntax, text.substr(0, length)};
    }
    const bool is_brace = text[0] == '{' || (text[0] == '}' && !frames.empty());
    const auto end = is_brace ? text.find_first_of("{}", 1) : nowhere;
    if (end == nowhere) {
        return {Piece::Kind::words, text.substr(0, text.find_first_of("<&{}", 1))};
    }
    // From one brace to the next is a placeholder, or the start, a joint or the end of a frame.
    Piece piece{text[0] == '}' ? frames.back() : Piece::Kind::code, text.substr(0, end + 1)};
    if (text[0] == '{' && text[end] == '{') {
        const bool counts = piece.text.find("plural") != nowhere || piece.text.find("selectordinal") != nowhere;
        piece.kind = frames.emplace_back(counts ? Piece::Kind::syntax : Piece::Kind::code);
    } else if (text[0] == '}' && text[end] == '}') {
        frames.pop_back();
    }
    return piece;
}

}  // namespace

std::vector<Piece> split_into_pieces(std::string_view text) {
    std::vector<Piece> pieces;
    std::vector<Piece::Kind> frames;
    while (!text.empty()) {
        text.remove_prefix(pieces.emplace_back(first_piece(text, frames)).text.size());
    }
    return pieces;
}

std::string words_of(std::string_view text) {
    std::string words;
    for (const auto& piece : split_into_pieces(text)) {
        words += piece.kind == Piece::Kind::words ? piece.text : " ";
    }
    return words;
}

}  // namespace xq::workbench
