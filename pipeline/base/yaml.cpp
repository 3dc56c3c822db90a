#include "pipeline/base/yaml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "pipeline/base/unicode.hpp"
#include "pipeline/base/yaml_tree.hpp"

namespace xq::yaml {
namespace {

constexpr int max_syntax_errors = 100;

struct Piece {
    std::string_view text;
    int first_line = 1;
};

// Each top-level entry with the lines indented under it.
std::vector<Piece> top_level_pieces(std::string_view text) {
    std::vector<Piece> pieces;
    std::size_t start = 0;
    int first_line = 1;
    int line = 1;
    for (auto end = text.find('\n'); end < text.size() - 1; end = text.find('\n', end + 1)) {
        ++line;
        if (std::string_view(" \t\n#]}").find(text[end + 1]) == std::string_view::npos) {
            pieces.push_back({text.substr(start, end + 1 - start), first_line});
            start = end + 1;
            first_line = line;
        }
    }
    pieces.push_back({text.substr(start), first_line});
    return pieces;
}

std::string_view line_of(const Piece& piece, int line) {
    auto rest = piece.text;
    for (int i = piece.first_line; i < line; ++i) {
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
    }
    return rest.substr(0, rest.find('\n'));
}

// As `{text: Take {piece}, short: Take}` does. Quotes round all of that would turn the fields into text.
bool has_fields_in_braces(std::string_view line) {
    const auto fields = line.substr(std::min(line.find('{'), line.size()));
    const auto name_end = fields.find_first_not_of("abcdefghijklmnopqrstuvwxyz- ", 1);
    return name_end != std::string_view::npos && fields.substr(name_end).starts_with(": ");
}

// yaml-cpp speaks of tokens. The line itself usually shows what the writer meant.
void explain(SyntaxError& error, std::string_view line) {
    const auto colon = line.find(": ");
    const auto value = colon == std::string_view::npos ? std::string_view() : trim(line.substr(colon + 2));
    error.fix = "put the whole text in double quotes";
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
        error.cause = "this line is indented with a tab";
        error.fix = "indent it with spaces";
    } else if (has_fields_in_braces(line)) {
        error.cause =
            fmt::format("between braces, YAML gives {{ }} [ ] , and : meanings of their own ({})", error.cause);
        error.fix = "put double quotes round each field's text that has one of them, and close the braces";
    } else if (value.starts_with('"') || value.starts_with('\'')) {
        error.cause = fmt::format("this text's quotes do not enclose it ({})", error.cause);
        error.fix = R"(put one pair of double quotes round the whole text, and write \" and \\ for " and \ inside it)";
    } else if (!value.empty() && std::string_view("{[*&!%@`|>-?,").find(value[0]) != std::string_view::npos) {
        error.cause = fmt::format("YAML gives a leading {} a meaning of its own ({})", value[0], error.cause);
    } else if (value.find(": ") != std::string_view::npos || value.ends_with(':')) {
        error.cause = "YAML takes the colon in this text for the end of a key";
    } else if (colon == std::string_view::npos && line.find(":\u00A0") != std::string_view::npos) {
        error.cause = "the space after this colon is a no-break space, which YAML takes for a letter";
        error.fix = "type a plain space there";
    } else {
        error.cause = fmt::format("this is not valid YAML ({})", error.cause);
        error.fix = "write `key: text`, with a plain colon and a space, and indent the line like its neighbours";
    }
}

void report(SyntaxError error, const Piece& piece, Findings& findings) {
    // An error at the very end belongs to the entry that was left open.
    const auto content = piece.text.substr(0, piece.text.find_last_not_of(" \n") + 1);
    if (error.where.line > piece.first_line + std::ranges::count(content, '\n')) {
        error.where = {error.where.file, piece.first_line, 1};
    }
    if (error.fix.empty()) {
        explain(error, line_of(piece, error.where.line));
    }
    findings.error(error.is_limit ? "limit" : "syntax", error.where, error.cause, error.fix);
}

// yaml-cpp stops at the first error, so a broken file is read entry by entry to find them all.
bool report_each_broken_entry(std::string_view text, const std::string& file, Findings& findings) {
    int broken = 0;
    Node whole;
    for (const auto& piece : top_level_pieces(text)) {
        try {
            auto node = build_tree(piece.text, file, piece.first_line, findings);
            if (node.is_scalar() && !node.is_empty()) {
                throw SyntaxError{node.where, "no key ends here"};
            }
            std::ranges::move(node.entries, std::back_inserter(whole.entries));
        } catch (const SyntaxError& error) {
            report(error, piece, findings);
            if (++broken == max_syntax_errors) {
                break;
            }
        }
    }
    drop_duplicate_keys(whole, findings);
    return broken > 0;
}

// yaml-cpp's scanner holds all that stands in brackets before the tree's own limits can apply, and is slow.
void refuse_excess(std::string_view text, const std::string& file) {
    constexpr int most_open = 2000;
    constexpr int most_values = 200'000;
    int open = 0;
    int values = 0;
    int line = 1;
    for (const char c : text) {
        values += c == '\n' || c == ',' ? 1 : 0;
        open = c == '[' || c == '{' ? open + 1 : c == ']' || c == '}' ? std::max(open - 1, 0) : open;
        if (open > most_open) {
            throw SyntaxError{{file, line, 1},
                              fmt::format("values are nested past the limit of {} levels", max_depth),
                              "close the brackets",
                              true};
        }
        if (values > most_values) {
            throw SyntaxError{{file, line, 1},
                              fmt::format("this file passes the limit of {} lines and commas", most_values),
                              "split it into smaller files",
                              true};
        }
        line += c == '\n' ? 1 : 0;
    }
}

// Within a quoted text they would even be valid YAML.
bool report_conflict_marks(std::string_view text, const std::string& file, Findings& findings) {
    int found = 0;
    bool is_inside = false;
    for (const auto& piece : top_level_pieces(text)) {
        const bool opens = piece.text.starts_with("<<<<<<< ");
        const bool closes = piece.text.starts_with(">>>>>>> ");
        if ((opens || (!is_inside && (closes || piece.text.starts_with("=======\n")))) &&
            ++found <= max_syntax_errors) {
            findings.error("syntax", {file, piece.first_line, 1}, "git has left the marks of a merge conflict here",
                           "keep the lines that are right, and remove those of <<<<<<<, ======= and >>>>>>>");
        }
        is_inside = opens || (is_inside && !closes);
    }
    return found > 0;
}

}  // namespace

const Node* Node::find(std::string_view key) const {
    const auto found = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.key.text == key; });
    return found == entries.end() ? nullptr : &found->value;
}

std::optional<Node> parse(const NamedBytes& file, Findings& findings) {
    const auto text = decode_text(file, findings);
    if (!text) {
        return std::nullopt;
    }
    try {
        refuse_excess(*text, file.name);
        if (report_conflict_marks(*text, file.name, findings)) {
            return std::nullopt;
        }
        Findings found;
        auto root = build_tree(*text, file.name, 1, found);
        findings.append(found);
        return root;
    } catch (const SyntaxError& error) {
        if (error.is_limit || !report_each_broken_entry(*text, file.name, findings)) {
            report(error, {*text}, findings);
        }
    }
    return std::nullopt;
}

}  // namespace xq::yaml
