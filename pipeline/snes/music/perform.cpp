#include "pipeline/snes/music/perform.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace xq::music {
namespace {

constexpr std::size_t max_repeat_depth = 8;
constexpr int grace_length = whole_note / 48;

std::string note_name(int pitch) {
    constexpr std::array names = {"c", "c+", "d", "d+", "e", "f", "f+", "g", "g+", "a", "a+", "b"};
    return fmt::format("o{} {}", pitch / 12 - 1, names.at(pitch % 12));
}

class Performer {
public:
    Performer(const Commands& commands, const std::vector<Compass>& instruments, Part& part, Score& score,
              Findings& findings)
        : commands_(commands), instruments_(instruments), part_(part), score_(score), findings_(findings) {}

    void run() {
        for (std::size_t steps = 0; at_ < commands_.size(); ++at_, ++steps) {
            if (steps == max_commands) {
                at_ = repeats_.empty() ? at_ : repeats_.front().start;
                error("mml-too-long", fmt::format("with its repeats, this channel runs over {} commands", max_commands),
                      "repeat fewer times; \"L\" makes a song go on for ever");
                return;
            }
            obey(commands_[at_]);
        }
        report_unfinished();
    }

private:
    struct Repeat {
        std::size_t start = 0;
        int octave = 0;
        int pass = 1;
        int passes = 0;  ///< Known, like `end`, once the first pass is over.
        std::size_t end = 0;
    };

    void obey(const Command& command) {
        switch (command.letter) {
            case 'n':
                return add_note(command);
            case 'r':
                return add_rest(command);
            case '^':
                return tie(command);
            case '&':
                return begin_slur();
            case '{':
                return begin_grace();
            case '}':
                return end_grace();
            case '[':
                return begin_repeat();
            case ':':
                return leave_last_pass();
            case ']':
                return end_repeat(command.value);
            case '|':
                return check_bar();
            case 'L':
                return set_loop_start();
            default:
                return change_setting(command);
        }
    }

    void change_setting(const Command& command) {
        switch (command.letter) {
            case 'o':
                octave_ = command.value;
                break;
            case '>':
                ++octave_;
                break;
            case '<':
                --octave_;
                break;
            case 'l':
                default_length_ = length_of(command);
                break;
            case 't':
                score_.tempos[part_.length()] = command.value;
                break;
            case 'v':
                tone_.volume = command.value;
                break;
            case 'p':
                tone_.pan = command.value;
                break;
            case 'q':
                tone_.gate = command.value;
                break;
            case 'm':
                tone_.vibrato_cents = command.value;
                break;
            case 'E':
                tone_.echo = command.value != 0;
                break;
            default:
                tone_.instrument = command.value;
                has_instrument_ = true;
        }
    }

    int length_of(const Command& command) {
        int length = command.length > 0 ? command.length : default_length_;
        for (int dot = 0, added = length; dot < command.dots; ++dot) {
            if (added % 2 != 0) {
                error("mml-range", "this length cannot take so many dots", "remove a dot");
                break;
            }
            added /= 2;
            length += added;
        }
        return std::min(length, 2 * whole_note);
    }

    void add_note(const Command& command) {
        const int pitch = (octave_ + 1) * 12 + command.value;
        check_playable(pitch);
        int length = grace_length;
        if (grace_start_) {
            borrowed_ += length;
        } else {
            length = length_of(command) - std::exchange(borrowed_, 0);
        }
        if (length <= 0) {
            error("mml-range", "this note is too short for its grace notes", "lengthen it, or remove a grace note");
            return;
        }
        part_.notes.push_back({part_.length(), length, pitch, slurring_, tone_});
        slurring_ = grace_start_.has_value();
    }

    void check_playable(int pitch) {
        if (!has_instrument_) {
            error("unknown-instrument", "this note has no instrument", "choose one before it, as in @flute");
            tone_.instrument = -1;
            has_instrument_ = true;
        }
        if (tone_.instrument < 0) {
            return;
        }
        const Compass& compass = instruments_.at(tone_.instrument);
        if (pitch < compass.lowest || pitch > compass.highest) {
            error("mml-range",
                  fmt::format("this note is too {} for the {}", pitch < compass.lowest ? "low" : "high",
                              compass.instrument),
                  fmt::format("keep between {} and {}", note_name(compass.lowest), note_name(compass.highest)));
        }
    }

    void add_rest(const Command& command) {
        if (std::exchange(slurring_, false)) {
            error("syntax", "a slur or grace note leads into this rest", "put a note here, or remove the slur");
        }
        part_.notes.push_back({part_.length(), length_of(command), std::nullopt, false, tone_});
    }

    void tie(const Command& command) {
        if (part_.notes.empty()) {
            error("syntax", "this tie follows no note", "put a note or a rest before it");
            return;
        }
        part_.notes.back().length += length_of(command);
    }

    void begin_slur() {
        slurring_ = !part_.notes.empty() && part_.notes.back().pitch;
        if (!slurring_) {
            error("syntax", "this slur follows no note", "put it between two notes, as in c&d");
        }
    }

    void begin_grace() {
        if (grace_start_) {
            error("syntax", "grace notes cannot hold grace notes", "close the first \"{\" with \"}\"");
        }
        grace_start_ = at_;
    }

    void end_grace() {
        if (!std::exchange(grace_start_, std::nullopt)) {
            error("syntax", "this \"}\" has no \"{\"", "remove it, or write grace notes as in {e}d4");
        }
    }

    void begin_repeat() {
        if (repeats_.size() == max_repeat_depth) {
            error("mml-too-long", fmt::format("repeats are nested more than {} deep", max_repeat_depth),
                  "write the inner ones out");
        }
        repeats_.push_back({at_, octave_});
    }

    void leave_last_pass() {
        if (repeats_.empty()) {
            error("syntax", "this \":\" is outside any repeat", "use it as in [c d : e]2");
        } else if (repeats_.back().pass == repeats_.back().passes) {
            at_ = repeats_.back().end;
            repeats_.pop_back();
        }
    }

    void end_repeat(int passes) {
        if (repeats_.empty()) {
            error("syntax", "this \"]\" has no \"[\"", "put \"[\" where the repeat begins");
        } else if (repeats_.back().pass == passes) {
            repeats_.pop_back();
        } else {
            Repeat& repeat = repeats_.back();
            ++repeat.pass;
            repeat.passes = passes;
            repeat.end = std::exchange(at_, repeat.start);
            octave_ = repeat.octave;
        }
    }

    // Only the first is reported, since every later bar line is off by the same slip.
    void check_bar() {
        if (part_.length() % score_.bar_length != 0 && !std::exchange(off_the_bar_, true)) {
            findings_.warning("mml-bar", here(), "this bar line falls at " + describe_time(part_.length(), score_),
                              "correct the lengths in the bar before it, or set the metre with #time");
        }
    }

    void set_loop_start() {
        if (score_.loop_start.value_or(part_.length()) != part_.length()) {
            error("mml-loop",
                  fmt::format("this loop point is at {}, but the song has one at {}",
                              describe_time(part_.length(), score_), describe_time(*score_.loop_start, score_)),
                  "keep one \"L\"; it holds for every channel");
            return;
        }
        score_.loop_start = part_.length();
    }

    void report_unfinished() {
        if (grace_start_) {
            at_ = *grace_start_;
            error("syntax", "this \"{\" is never closed", "end the grace notes with \"}\"");
        } else if (slurring_) {
            at_ = commands_.size() - 1;
            error("syntax", "the channel ends in a slur or grace note", "add the note that it leads to");
        }
        for (const Repeat& repeat : repeats_) {
            at_ = repeat.start;
            error("syntax", "this \"[\" is never closed", "end the repeat with \"]\" and a count, as in ]2");
        }
    }

    [[nodiscard]] Location here() const { return {part_.where.file, commands_[at_].line, commands_[at_].column}; }

    void error(std::string kind, std::string message, std::string fix) {
        if (faulty_places_.emplace(commands_[at_].line, commands_[at_].column).second) {
            findings_.error(std::move(kind), here(), std::move(message), std::move(fix));
        }
    }

    const Commands& commands_;
    const std::vector<Compass>& instruments_;
    Part& part_;
    Score& score_;
    Findings& findings_;

    std::size_t at_ = 0;
    std::vector<Repeat> repeats_;
    Tone tone_;
    int octave_ = 4;
    int default_length_ = whole_note / 4;
    std::optional<std::size_t> grace_start_;
    int borrowed_ = 0;  ///< By grace notes, from the note that they lead to.
    bool slurring_ = false;
    bool has_instrument_ = false;
    bool off_the_bar_ = false;
    std::set<std::pair<int, int>> faulty_places_;
};

}  // namespace

void perform(const Commands& commands, const std::vector<Compass>& instruments, Part& part, Score& score,
             Findings& findings) {
    Performer(commands, instruments, part, score, findings).run();
}

std::string describe_time(int pulse, const Score& score) {
    return fmt::format("bar {}, beat {:.3g}", pulse / score.bar_length + 1,
                       pulse % score.bar_length * 4.0 / whole_note + 1);
}

}  // namespace xq::music
