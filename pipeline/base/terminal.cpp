#include "pipeline/base/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

constexpr std::size_t longest_excerpt = 100;
constexpr std::size_t longest_message = 1000;
constexpr int missing_shown_when_brief = 3;

// A user's text must not steer the terminal, or flood it.
std::string printable(std::u32string text, std::size_t longest) {
    if (text.size() > longest) {
        text.resize(longest);
        text += U'…';
    }
    for (auto& character : text) {
        const bool is_control = character < U' ' || (character >= U'\x7F' && character < U'\xA0');
        character = character == U'\n' ? U'↵' : character == U'\t' ? U' ' : is_control ? U'�' : character;
    }
    return to_utf8(text);
}

std::string printable(std::string_view text) {
    return printable(to_utf32(text), longest_message);
}

class Printer {
public:
    Printer(const std::vector<const Files*>& sources, bool colour) : sources_(sources), colour_(colour) {}

    std::string print(const Finding& finding) {
        const auto* tint = finding.severity == Severity::error ? "1;31" : "1;33";
        auto text = fmt::format("{}: {}: {} [{}]\n", painted("1", printable(to_string(finding.where))),
                                painted(tint, name_of(finding.severity)), printable(finding.message), finding.kind);
        const auto line = line_at(finding.where);
        text += excerpt(line, finding.where, tint);
        if (!finding.text.empty() && line.find(to_utf32(finding.text)) == std::u32string::npos) {
            text += fmt::format("  shown: {}\n", printable(finding.text));
        }
        return finding.fix.empty() ? text
                                   : text + fmt::format("  {} {}\n", painted("1;32", "fix:"), printable(finding.fix));
    }

private:
    [[nodiscard]] std::string painted(std::string_view code, std::string_view text) const {
        return colour_ ? fmt::format("\x1B[{}m{}\x1B[0m", code, text) : std::string(text);
    }

    std::u32string line_at(const Location& where) {
        const auto [entry, is_new] = lines_.try_emplace(where.file.text());
        for (const auto* files : sources_) {
            if (const auto* file = is_new ? find_file(*files, where.file.text()) : nullptr) {
                Findings ignored;
                std::istringstream text(decode_text(*file, ignored).value_or(""));
                for (std::string line; std::getline(text, line);) {
                    entry->second.push_back(line);
                }
                break;
            }
        }
        const auto& lines = entry->second;
        return where.line >= 1 && where.line <= std::ssize(lines) ? to_utf32(lines[where.line - 1]) : U"";
    }

    // Marks go by display width, so that they stand under 馬 as under m.
    [[nodiscard]] std::string excerpt(const std::u32string& line, const Location& where, const char* tint) const {
        if (line.empty()) {
            return {};
        }
        constexpr std::size_t longest_lead = 24;
        const auto column = std::min<std::size_t>(std::max(where.column - 1, 0), line.size());
        const auto before =
            column > longest_lead ? U"…" + line.substr(column - longest_lead, longest_lead) : line.substr(0, column);
        const auto lead = printable(before, longest_excerpt);
        const auto marked = printable(line.substr(column), longest_excerpt);
        const auto number = std::to_string(where.line);
        return fmt::format("  {} | {}{}\n  {:{}} | {:{}}{}\n", number, lead, marked, "", number.size(), "",
                           display_width(lead),
                           painted(tint, "^" + std::string(std::max(display_width(marked) - 1, 0), '~')));
    }

    const std::vector<const Files*>& sources_;
    bool colour_;
    std::map<std::string, std::vector<std::string>> lines_;
};

}  // namespace

std::string format_for_terminal(const Findings& findings, const std::vector<const Files*>& sources,
                                TerminalStyle style) {
    Printer printer(sources, style.colour);
    std::map<std::string, int> missing;
    // A sentence that stands in several places has its finding for each.
    std::vector<std::pair<std::string, int>> printed;
    for (const auto& finding : findings.list()) {
        if (!style.brief || finding.kind != "missing-translation" ||
            ++missing[finding.language] <= missing_shown_when_brief) {
            const auto lines = printer.print(finding);
            ++(printed.empty() || printed.back().first != lines ? printed.emplace_back(lines, 0) : printed.back())
                  .second;
        }
    }
    std::string text;
    for (const auto& [lines, times] : printed) {
        text += times == 1 ? lines : fmt::format("{}  (the same in {} places)\n", lines, times);
    }
    for (const auto& [language, count] : missing) {
        if (count > missing_shown_when_brief) {
            text += fmt::format("{0} lacks {1} more; `xqpack check --lang {0}` lists them all\n", printable(language),
                                count - missing_shown_when_brief);
        }
    }
    return text;
}

std::string summarise(const Findings& findings) {
    return counted(findings.count(Severity::error), "error") + ", " +
           counted(findings.count(Severity::warning), "warning");
}

}  // namespace xq
