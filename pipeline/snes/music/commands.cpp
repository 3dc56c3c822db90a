#include "pipeline/snes/music/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pipeline/base/suggest.hpp"
#include "pipeline/snes/music/score.hpp"

namespace xq::music {
namespace {

struct Setting {
    char letter;
    std::string_view what;
    int min;
    int max;
};

constexpr std::array settings = {
    Setting{'o', "the octave", 0, 8},          Setting{'t', "the tempo", 30, 300},
    Setting{'v', "the volume", 0, max_volume}, Setting{'p', "the pan", -max_pan, max_pan},
    Setting{'q', "the gate", 1, full_gate},    Setting{'m', "the vibrato", 0, 25},
    Setting{'E', "the echo switch", 0, 1},     Setting{']', "the number of passes", 1, 99},
};

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

void read_length(LineReader& line, Command& command) {
    if (const auto division = line.optional_number()) {
        if (*division > 0 && whole_note % *division == 0) {
            command.length = whole_note / *division;
        } else {
            line.error("mml-range", fmt::format("{} is not a note length", *division),
                       "use 1, 2, 4, 8, 16, 32, 64 or 128, or 3, 6, 12, 24, 48 or 96 for triplets");
        }
    }
    while (line.accept('.')) {
        ++command.dots;
    }
}

int read_pitch(LineReader& line, char letter) {
    constexpr std::array semitones_from_a = {9, 11, 0, 2, 4, 5, 7};
    int semitones = semitones_from_a.at(letter - 'a');
    if (line.accept('+') || line.accept('#')) {
        ++semitones;
    } else if (line.accept('-')) {
        --semitones;
    }
    while (line.accept('\'')) {
        semitones += 12;
    }
    while (line.accept(',')) {
        semitones -= 12;
    }
    return semitones;
}

int read_instrument(LineReader& line, const std::vector<std::string>& instruments) {
    const std::string name = line.word();
    const auto found = std::find(instruments.begin(), instruments.end(), name);
    if (found == instruments.end()) {
        line.error("unknown-instrument", fmt::format("there is no instrument \"{}\"", name),
                   suggest(name, instruments));
        return -1;
    }
    return static_cast<int>(found - instruments.begin());
}

void insert_phrase(LineReader& line, const Vocabulary& vocabulary, Commands& commands) {
    const std::string name = line.word();
    const auto found = vocabulary.phrases.find(name);
    if (found == vocabulary.phrases.end()) {
        line.error("unknown-phrase", fmt::format("there is no phrase \"{}\" above this line", name),
                   fmt::format("correct the name, or define it first with \"#phrase {} ...\"", name));
        return;
    }
    commands.insert(commands.end(), found->second.begin(), found->second.end());
}

std::optional<Command> read_command(LineReader& line, const Vocabulary& vocabulary) {
    const std::string_view written = line.character();
    Command command{written.front(), line.where().line, line.where().column};
    const auto* setting =
        std::find_if(settings.begin(), settings.end(), [&](const Setting& s) { return s.letter == command.letter; });
    if (setting != settings.end()) {
        command.value = line.number(setting->what, setting->min, setting->max);
    } else if (command.letter >= 'a' && command.letter <= 'g') {
        command.value = read_pitch(line, std::exchange(command.letter, 'n'));
        read_length(line, command);
    } else if (command.letter == 'r' || command.letter == '^' || command.letter == 'l') {
        if (command.letter == 'l' && !is_digit(line.peek())) {
            line.error("syntax", "\"l\" has no length", "write one after it, as in l8");
        }
        read_length(line, command);
    } else if (command.letter == '@') {
        command.value = read_instrument(line, vocabulary.instruments);
    } else if (std::string_view("<>[:{}&|L").find(command.letter) == std::string_view::npos) {
        line.error("syntax", fmt::format("\"{}\" is not a command", written),
                   "notes are c d e f g a b in lower case, and a comment starts with \";\"");
        return std::nullopt;
    }
    return command;
}

}  // namespace

LineReader::LineReader(std::string_view text, Location line, Findings& findings)
    : text_(text.substr(0, text.find(';'))), where_(line), findings_(findings) {}

bool LineReader::finished() {
    while (peek() == ' ' || peek() == '\t') {
        character();
    }
    return position_ == text_.size();
}

bool LineReader::accept(char wanted) {
    if (peek() != wanted) {
        return false;
    }
    character();
    return true;
}

std::string_view LineReader::character() {
    const std::size_t start = position_++;
    while ((peek() & 0xC0) == 0x80) {
        ++position_;
    }
    ++column_;
    return text_.substr(start, position_ - start);
}

std::string LineReader::word() {
    std::string word;
    while ((peek() >= 'a' && peek() <= 'z') || is_digit(peek()) || peek() == '-') {
        word += character();
    }
    return word;
}

std::string LineReader::rest() {
    if (finished()) {
        return {};
    }
    const std::string_view rest = text_.substr(std::exchange(position_, text_.size()));
    return std::string(rest.substr(0, rest.find_last_not_of(" \t") + 1));
}

std::optional<int> LineReader::optional_number() {
    constexpr int beyond_any_range = 99'999;
    std::optional<int> number;
    while (is_digit(peek())) {
        number = std::min(number.value_or(0) * 10 + (character().front() - '0'), beyond_any_range);
    }
    return number;
}

int LineReader::number(std::string_view what, int min, int max) {
    const int sign = accept('-') ? -1 : 1;
    const auto digits = optional_number();
    if (digits && sign * *digits >= min && sign * *digits <= max) {
        return sign * *digits;
    }
    error(digits ? "mml-range" : "syntax", fmt::format("{} is {}", what, digits ? "out of range" : "missing"),
          fmt::format("write a number from {} to {}", min, max));
    return min;
}

void LineReader::error(std::string kind, std::string message, std::string fix) {
    findings_.error(std::move(kind), where_, std::move(message), std::move(fix));
}

Commands read_commands(LineReader& line, const Vocabulary& vocabulary, std::size_t limit) {
    Commands commands;
    while (!line.finished() && commands.size() <= limit) {
        line.mark();
        if (line.accept('$')) {
            insert_phrase(line, vocabulary, commands);
        } else if (const auto command = read_command(line, vocabulary)) {
            commands.push_back(*command);
        }
    }
    return commands;
}

}  // namespace xq::music
