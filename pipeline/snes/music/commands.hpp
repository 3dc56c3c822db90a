// Splits a line of MML into commands.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/findings.hpp"

namespace xq::music {

/// The most commands in a file, and the most that one channel may run, with its repeats.
inline constexpr std::size_t max_commands = 20'000;

struct Command {
    char letter = 0;  ///< As written, but 'n' for every note.
    int line = 0;
    int column = 0;
    int value = 0;   ///< The number after it; for a note, semitones above the octave's C; for '@', the instrument.
    int length = 0;  ///< In pulses, without the dots; 0 if none was written.
    int dots = 0;
};

using Commands = std::vector<Command>;

/// Reads along one line, and reports faults at their column.
class LineReader {
public:
    LineReader(std::string_view text, Location line, Findings& findings);

    /// Skips spaces; true at the line's end or a comment.
    [[nodiscard]] bool finished();
    [[nodiscard]] char peek() const { return position_ < text_.size() ? text_[position_] : '\0'; }
    [[nodiscard]] bool accept(char wanted);
    /// One whole UTF-8 character.
    std::string_view character();
    /// Lower-case letters, digits and hyphens.
    std::string word();
    /// Up to the comment, without the spaces around it.
    std::string rest();
    [[nodiscard]] std::optional<int> optional_number();
    /// Reports a number that is missing or out of range, and gives `min` for it.
    int number(std::string_view what, int min, int max);

    /// Makes this the place that errors point at.
    void mark() { where_.column = column_; }
    [[nodiscard]] const Location& where() const { return where_; }
    void error(std::string kind, std::string message, std::string fix);

private:
    std::string_view text_;
    std::size_t position_ = 0;
    int column_ = 1;
    Location where_;
    Findings& findings_;
};

/// The names that commands can use.
struct Vocabulary {
    std::vector<std::string> instruments;
    std::map<std::string, Commands> phrases;
};

/// The commands in the rest of the line, with phrases written out. Stops once there are more than `limit`.
[[nodiscard]] Commands read_commands(LineReader& line, const Vocabulary& vocabulary, std::size_t limit);

}  // namespace xq::music
