#include "engine/reference/src/game/log.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/reference/src/notation/encoding.hpp"
#include "engine/reference/src/notation/text.hpp"

namespace xqref {
namespace {

constexpr std::string_view log_version = "1";
constexpr std::size_t check_digits = 16;

std::uint64_t fnv1a(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return hash;
}

/// Of a log that ends in a newline; the newline is left out.
std::string_view last_line(std::string_view log) {
    log.remove_suffix(1);
    return log.substr(log.rfind('\n') + 1);
}

std::string_view take_until(std::string_view& text, char separator) {
    std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// With one space between words and none round them, whatever an editor or a mail program has added.
std::string tidied(std::string_view line) {
    std::u32string words;
    for (const char32_t character : decode_utf8(line)) {
        if (!is_blank(character)) {
            words += character;
        } else if (!words.empty() && words.back() != U' ') {
            words += U' ';
        }
    }
    return encode_utf8(words.substr(0, words.find_last_not_of(U' ') + 1));
}

std::optional<Seat> read_seat(std::string_view word) {
    if (word != name(Seat::p1) && word != name(Seat::p2)) {
        return std::nullopt;
    }
    return word == name(Seat::p1) ? Seat::p1 : Seat::p2;
}

Game game_from_heading(std::span<const std::uint8_t> seed, std::string_view heading, AtRuling at_ruling) {
    if (take_until(heading, ' ') != "xqref-log") {
        throw std::invalid_argument("this is not a game log: it does not start with \"xqref-log\"");
    }
    if (take_until(heading, ' ') != log_version) {
        throw std::invalid_argument("this game log is not of version 1: it needs a newer xqref");
    }
    const std::optional<Seat> red = read_seat(take_until(heading, ' '));
    if (!red) {
        throw std::invalid_argument("the game log's heading must name the seat that plays red, p1 or p2");
    }
    return Game(seed, *red, heading, at_ruling);
}

std::optional<Refusal> follow_entry(Game& game, std::string_view line) {
    std::string_view words = line;
    const std::optional<Seat> seat = read_seat(take_until(words, ' '));
    const std::string_view action = take_until(words, ' ');
    if (!seat) {
        return Refusal{RefusalCode::bad_move, "An entry of the log must start with p1 or p2."};
    }
    Game next = game;
    if (std::optional<Refusal> refusal = action == resign_entry ? next.resign(*seat) : next.play(*seat, action)) {
        return refusal;
    }
    if (last_line(next.log()) != line) {
        return Refusal{RefusalCode::bad_move, "The log was altered here: this entry does not match its check digits."};
    }
    game = std::move(next);
    return std::nullopt;
}

}  // namespace

std::string log_heading(Seat red, const Position& start) {
    return fmt::format("xqref-log {} {} {}\n", log_version, name(red), start.fen());
}

void add_log_entry(std::string& log, Seat seat, std::string_view action) {
    const std::string entry = fmt::format("{} {}", name(seat), action);
    log += fmt::format("{} {:0{}x}\n", entry, fnv1a(fmt::format("{}\n{}", last_line(log), entry)), check_digits);
}

Replay replay(std::span<const std::uint8_t> seed, std::string_view log, AtRuling at_ruling) {
    const std::string text = to_utf8(log, encoding_of(log));
    std::string_view rest = text;
    int line = 0;
    const auto next_entry = [&] {
        std::string entry;
        for (; entry.empty() && !rest.empty(); ++line) {
            entry = tidied(take_until(rest, '\n'));
        }
        return entry;
    };
    Replay replayed{game_from_heading(seed, next_entry(), at_ruling)};
    for (std::string entry = next_entry(); !entry.empty(); entry = next_entry(), ++replayed.index) {
        replayed.line = line;
        replayed.refusal = follow_entry(replayed.game, entry);
        if (replayed.refusal) {
            break;
        }
    }
    return replayed;
}

}  // namespace xqref
