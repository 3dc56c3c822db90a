#include "pipeline/snes/music/mml.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/snes/music/commands.hpp"
#include "pipeline/snes/music/format.hpp"
#include "pipeline/snes/music/perform.hpp"
#include "pipeline/snes/music/tracks.hpp"

namespace xq::music {
namespace {

constexpr std::size_t max_mml_bytes = std::size_t{64} << 10;
constexpr int max_song_seconds = 600;
constexpr int max_effect_seconds = 10;

class ScoreReader {
public:
    ScoreReader(const std::string& file, ScoreKind kind, const std::vector<Compass>& instruments, Findings& findings)
        : file_(file), kind_(kind), instruments_(instruments), findings_(findings) {
        vocabulary_.instruments = mapped(instruments, [&](const Compass& compass) { return compass.instrument; });
    }

    Score read(std::string_view text) {
        for (int number = 1; !text.empty() && command_count_ <= max_commands; ++number) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            LineReader line(text.substr(0, end), {file_, number}, findings_);
            read_line(line);
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        if (command_count_ > max_commands) {
            return score_;
        }
        for (std::size_t index = 0; index < score_.parts.size(); ++index) {
            perform(commands_[index], instruments_, score_.parts[index], score_, findings_);
            score_.length = std::max(score_.length, score_.parts[index].length());
        }
        check_channel_lengths();
        check_duration();
        return score_;
    }

private:
    void read_line(LineReader& line) {
        if (line.finished()) {
            return;
        }
        line.mark();
        if (line.accept('#')) {
            read_directive(line);
        } else if (const auto part = read_channel(line)) {
            const Commands commands = read_counted_commands(line);
            commands_[*part].insert(commands_[*part].end(), commands.begin(), commands.end());
        }
    }

    Commands read_counted_commands(LineReader& line) {
        Commands commands = read_commands(line, vocabulary_, max_commands - command_count_);
        command_count_ += commands.size();
        if (command_count_ > max_commands) {
            line.error("mml-too-long", fmt::format("with its phrases, this file has over {} commands", max_commands),
                       "shorten it");
        }
        return commands;
    }

    static int read_argument(LineReader& line, std::string_view what, int min, int max) {
        if (!line.finished()) {
            line.mark();
        }
        return line.number(what, min, max);
    }

    void read_directive(LineReader& line) {
        const std::string name = line.word();
        if (name == "version") {
            if (read_argument(line, "the version", 1, 999) > 1) {
                line.error("version", "this file is for a newer xqpack", "update xqpack");
            }
        } else if (name == "title") {
            score_.title = line.rest();
        } else if (name == "time") {
            read_metre(line);
        } else if (name == "echo") {
            score_.echo_percent = read_argument(line, "the echo's volume", 0, 100);
            score_.feedback_percent = read_argument(line, "the echo's feedback", 0, 90);
        } else if (name == "phrase") {
            read_phrase(line);
        } else {
            line.error("syntax", fmt::format("there is no directive \"#{}\"", name),
                       suggest(name, {"version", "title", "time", "echo", "phrase"}));
            return;
        }
        if (command_count_ <= max_commands && !line.finished()) {
            line.mark();
            line.error("syntax", fmt::format("there is more here than #{} takes", name),
                       "remove it, or make it a comment with \";\"");
        }
    }

    void read_metre(LineReader& line) {
        const int beats = read_argument(line, "the number of beats", 1, 16);
        const int unit = line.accept('/') ? line.optional_number().value_or(0) : 0;
        if (unit != 2 && unit != 4 && unit != 8) {
            line.error("syntax", "the metre must be in halves, quarters or eighths", "write it as in #time 3/4");
            return;
        }
        score_.bar_length = beats * whole_note / unit;
    }

    void read_phrase(LineReader& line) {
        const std::string name = line.finished() ? "" : line.word();
        if (name.empty()) {
            line.error("syntax", "this phrase has no name", "name it in lower case, as in #phrase tune c d e");
        } else if (vocabulary_.phrases.contains(name)) {
            line.error("duplicate-key", fmt::format("there is already a phrase \"{}\"", name), "rename one of them");
        }
        vocabulary_.phrases.emplace(name, read_counted_commands(line));
    }

    std::optional<std::size_t> read_channel(LineReader& line) {
        const int voice_count = kind_ == ScoreKind::song ? song_voices : 1;
        Part part{"", line.where()};
        do {
            const int voice = line.peek() - 'A';
            if (voice < 0 || voice >= voice_count || std::ranges::count(part.voices, voice) > 0) {
                line.error("mml-channel", "this line does not start with a channel",
                           kind_ == ScoreKind::song ? "start it with one of A to F, or with several as in C+D"
                                                    : "start it with A, an effect's only channel");
                return std::nullopt;
            }
            part.name += fmt::format("{}{}", part.voices.empty() ? "" : "+", line.character());
            part.voices.push_back(voice);
        } while (line.accept('+'));
        return find_or_add(part, line);
    }

    std::optional<std::size_t> find_or_add(const Part& part, LineReader& line) {
        for (std::size_t index = 0; index < score_.parts.size(); ++index) {
            const Part& other = score_.parts[index];
            if (other.voices == part.voices) {
                return index;
            }
            if (std::ranges::find_first_of(part.voices, other.voices) != part.voices.end()) {
                line.error("mml-channel", fmt::format("{} shares a voice with {}", part.name, other.name),
                           fmt::format("write {} here too, or use a free letter", other.name));
                return std::nullopt;
            }
        }
        score_.parts.push_back(part);
        commands_.emplace_back();
        return commands_.size() - 1;
    }

    void check_channel_lengths() {
        for (const Part& part : score_.parts) {
            if (part.length() < score_.length) {
                findings_.warning(
                    "mml-length", part.where,
                    fmt::format("channel {} ends at {}, but the longest goes on to {}", part.name,
                                describe_time(part.length(), score_), describe_time(score_.length, score_)),
                    "add the missing notes or rests; until then it waits for the others");
            }
        }
    }

    void check_duration() {
        const Clock clock(score_);
        const int ticks = clock.tick_at(score_.length);
        const int max_seconds = kind_ == ScoreKind::song ? max_song_seconds : max_effect_seconds;
        if (ticks == 0) {
            findings_.error("mml-length", {file_}, "there is nothing to play", "add a line such as: A @flute c d e");
        } else if (ticks > max_seconds * 1000 / tick_milliseconds) {
            findings_.error("mml-too-long", {file_}, fmt::format("this lasts over {} seconds", max_seconds),
                            "shorten it");
        } else if (score_.loop_start && kind_ == ScoreKind::effect) {
            findings_.error("mml-loop", {file_}, "an effect cannot loop", "remove the \"L\"");
        } else if (score_.loop_start && clock.tick_at(*score_.loop_start) == ticks) {
            findings_.error("mml-loop", {file_}, "nothing follows the loop point",
                            "move the \"L\" to where the song should start again");
        }
    }

    const std::string& file_;
    ScoreKind kind_;
    const std::vector<Compass>& instruments_;
    Findings& findings_;
    Vocabulary vocabulary_;
    Score score_;
    std::vector<Commands> commands_;  ///< For each part.
    std::size_t command_count_ = 0;
};

}  // namespace

Score parse_mml(const std::string& file, std::string_view text, ScoreKind kind, const std::vector<Compass>& instruments,
                Findings& findings) {
    if (text.size() > max_mml_bytes) {
        findings.error("mml-too-long", {file}, fmt::format("this file is over {} KiB", max_mml_bytes >> 10),
                       "shorten it with phrases and repeats");
        return {};
    }
    return ScoreReader(file, kind, instruments, findings).read(text);
}

}  // namespace xq::music
