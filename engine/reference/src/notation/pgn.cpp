#include "xqref/pgn.hpp"

#include <algorithm>
#include <array>

#include "engine/reference/src/notation/algebraic.hpp"
#include "engine/reference/src/notation/description.hpp"
#include "engine/reference/src/notation/encoding.hpp"
#include "engine/reference/src/notation/text.hpp"
#include "xqref/notation.hpp"

namespace xqref {
namespace {

constexpr std::size_t nowhere = std::u32string_view::npos;

bool is_result(std::u32string_view word) {
    constexpr std::array<std::u32string_view, 12> results{U"1-0",  U"0-1",  U"1/2-1/2", U"½-½",  U"*",    U"紅勝",
                                                          U"红胜", U"黑勝", U"黑胜",    U"和棋", U"和局", U"和"};
    return std::find(results.begin(), results.end(), word) != results.end();
}

/// A line of "=" signs, such as XQWizard draws above its advertisement.
bool is_rule(std::u32string_view word) {
    return word.size() > 2 && word.find_first_not_of(U'=') == nowhere;
}

/// Whether this is only a title or a signature, which stands round the games of many files.
bool is_prose(const PgnGame& game) {
    return game.tags.empty() && std::ranges::none_of(game.moves, [](const PgnMove& move) {
               return from_iccs(move.text) || parse_description(plain_move(move.text)) || parse_algebraic(move.text);
           });
}

/// Strips "12." or "12..." from the front. WXF's "25.4" is a soldier's move, and stays.
std::u32string_view without_move_number(std::u32string_view word) {
    const std::size_t digits = word.find_first_not_of(U"0123456789");
    const bool soldier = word.size() == 4 && digits == 2 && word[3] >= U'1' && word[3] <= U'9';
    if (digits == nowhere) {
        return {};
    }
    if (soldier || std::u32string_view(U".…、").find(word[digits]) == nowhere) {
        return word;
    }
    return word.substr(std::min(word.find_first_not_of(U".…、", digits), word.size()));
}

class PgnReader {
public:
    PgnReader(std::u32string_view text, std::string encoding) : rest_(text), encoding_(std::move(encoding)) {}

    std::vector<PgnGame> read() {
        while (!rest_.empty()) {
            read_item();
        }
        if (!variations_.empty()) {
            throw PgnError(variations_.back(), "this variation is never closed: add ')'");
        }
        if (wxf_line_ != 0) {
            throw PgnError(wxf_line_, "this WXF game is not whole: its moves go between START{ and }END");
        }
        if (games_.empty()) {
            throw PgnError(1, "there is no game here: no tag and no move");
        }
        // If nothing reads as a game, the refusal of its first word says more.
        if (!std::ranges::all_of(games_, is_prose)) {
            std::erase_if(games_, is_prose);
        }
        return std::move(games_);
    }

private:
    enum class Part : std::uint8_t { between_games, tags, moves };

    void read_item() {
        const char32_t first = narrowed(rest_[0]);
        if (first == U'[' && variations_.empty()) {
            read_tag();
        } else if (first == U'{') {
            skip_comment();
        } else if (first == U';' || first == U'%') {
            take(rest_.find_first_of(U"\r\n"));
        } else if (first == U'(') {
            variations_.push_back(line_);
            take(1);
        } else if (first == U')') {
            close_variation();
        } else if (is_blank(first) || first < U' ') {
            take(1);
        } else {
            read_word();
        }
    }

    std::u32string_view take(std::size_t count) {
        const std::u32string_view taken = rest_.substr(0, count);
        for (std::size_t index = 0; index < taken.size(); ++index) {
            const bool lone_return = taken[index] == U'\r' && rest_.substr(index + 1, 1) != U"\n";
            line_ += taken[index] == U'\n' || lone_return ? 1 : 0;
        }
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_comment() {
        const std::size_t end = rest_.find(rest_[0] == U'{' ? U'}' : U'｝');
        if (end == nowhere) {
            throw PgnError(line_, "this comment is never closed: add '}'");
        }
        take(end + 1);
    }

    void close_variation() {
        if (variations_.empty()) {
            throw PgnError(line_, "this ')' closes no variation");
        }
        variations_.pop_back();
        take(1);
    }

    /// A quote ends the value only before ']', since many programs do not escape the quotes inside one.
    std::string read_tag_value() {
        std::u32string value;
        while (!rest_.empty() && rest_[0] != U'\n' && rest_[0] != U'\r') {
            const char32_t character = take(1)[0];
            const std::size_t next = rest_.find_first_not_of(U" \t");
            if (character == U'"' && next != nowhere && rest_[next] == U']') {
                take(next + 1);
                return encode_utf8(value);
            }
            const bool escapes = character == U'\\' && (rest_.starts_with(U'"') || rest_.starts_with(U'\\'));
            value += escapes ? take(1)[0] : character;
        }
        throw PgnError(line_, "this tag is never closed: end it with \"]");
    }

    void read_tag() {
        const std::size_t quote = rest_.find_first_of(U"\"]\r\n");
        if (quote == nowhere || rest_[quote] != U'"') {
            throw PgnError(line_, "a tag needs its value in quotes, as in [Event \"Final\"]");
        }
        std::u32string tag(take(quote + 1).substr(1, quote - 1));
        std::erase_if(tag, is_blank);
        add_tag(encode_utf8(tag), read_tag_value());
    }

    void add_tag(const std::string& name, const std::string& value) {
        PgnGame& game = enter(Part::tags);
        game.tags[name] = value;
        if (plain_move(name) == U"fen" && !value.empty()) {
            game.fen = value;
            game.fen_line = line_;
        }
    }

    /// WXF has lines such as "RED name" for tags, and its moves between "START{" and "}END".
    bool read_wxf_keyword(const std::u32string& word) {
        if (word == U"}END") {
            wxf_line_ = 0;
            part_ = Part::between_games;
        } else if (word == U"START") {
            wxf_line_ = line_;
            take(rest_.find_first_not_of(U" \t\r\n"));
            take(rest_.starts_with(U'{') ? 1 : 0);
            enter(Part::moves);
        } else if (word == U"FORMAT" || (wxf_line_ != 0 && part_ == Part::tags)) {
            wxf_line_ = wxf_line_ == 0 ? line_ : wxf_line_;
            take(rest_.find_first_not_of(U" \t"));
            const std::u32string_view value = take(rest_.find_first_of(U"\r\n"));
            add_tag(encode_utf8(word), encode_utf8(value.substr(0, value.find_last_not_of(U" \t") + 1)));
        } else {
            return false;
        }
        return true;
    }

    void read_word() {
        const auto ends_word = [](char32_t character) {
            return is_blank(character) || character < U' ' ||
                   std::u32string_view(U"[{};()$").find(narrowed(character)) != nowhere;
        };
        std::u32string word(take(std::find_if(rest_.begin() + 1, rest_.end(), ends_word) - rest_.begin()));
        std::transform(word.begin(), word.end(), word.begin(), narrowed);
        const std::u32string_view move = without_move_number(word);
        if (!variations_.empty() || word[0] == U'$' || move.find_first_not_of(U"!?") == nowhere ||
            read_wxf_keyword(word)) {
            return;
        }
        if (is_result(move) || is_rule(move)) {
            part_ = Part::between_games;
        } else {
            enter(Part::moves).moves.push_back({encode_utf8(move), line_});
        }
    }

    PgnGame& enter(Part part) {
        if (part_ == Part::between_games || part < part_) {
            games_.push_back({.fen = std::string(start_fen), .encoding = encoding_});
        }
        part_ = part;
        return games_.back();
    }

    std::u32string_view rest_;
    std::string encoding_;
    int line_ = 1;
    /// Where the WXF game that is being read, or its moves, began; else 0.
    int wxf_line_ = 0;
    Part part_ = Part::between_games;
    /// The line of each open '('.
    std::vector<int> variations_;
    std::vector<PgnGame> games_;
};

}  // namespace

std::vector<PgnGame> read_pgn(std::string_view bytes) {
    const std::string encoding = encoding_of(bytes);
    const std::u32string text = decode_utf8(to_utf8(bytes, encoding));
    return PgnReader(text, encoding).read();
}

}  // namespace xqref
