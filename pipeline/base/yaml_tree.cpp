#include "pipeline/base/yaml_tree.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <unordered_map>

#include "pipeline/base/unicode.hpp"

namespace xq::yaml {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr const char* quote_fix = "put the whole text in double quotes";

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\n';
}

std::string_view rest_of_line(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

// How much of `written` a scalar without quotes takes up. Folding changes only its blanks.
std::size_t plain_length(std::string_view written, std::string_view value) {
    if (written.starts_with(value)) {
        return value.size();
    }
    auto remaining = std::ranges::count_if(value, [](char c) { return !is_blank(c); });
    std::size_t length = 0;
    for (; length < written.size() && remaining > 0; ++length) {
        remaining -= is_blank(written[length]) ? 0 : 1;
    }
    return length;
}

// How much of `written` a quoted scalar takes up, or npos if its quote is never closed.
std::size_t quoted_length(std::string_view written) {
    const char quote = written[0];
    for (std::size_t i = 1; i < written.size(); ++i) {
        if (quote == '"' ? written[i] == '\\' : written.substr(i).starts_with("''")) {
            ++i;
        } else if (written[i] == quote) {
            return i + 1;
        }
    }
    return npos;
}

std::string comment_behind(std::string_view after) {
    const auto line = rest_of_line(after);
    const auto mark = line.find_first_not_of(" \t");
    return mark != npos && line[mark] == '#' ? std::string(line) : std::string();
}

bool joins_without_space(char32_t character) {
    constexpr char32_t first_hangul = 0xAC00;
    constexpr char32_t last_hangul = 0xD7A3;
    return is_wide(character) && (character < first_hangul || character > last_hangul);
}

// YAML joins two lines with a space, which Chinese and Japanese do not want.
std::string without_folding_spaces(const std::string& value, std::string_view written) {
    const auto text = to_utf32(value);
    std::u32string joined;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool between_wide = text[i] == ' ' && i > 0 && i + 1 < text.size() && joins_without_space(text[i - 1]) &&
                                  joins_without_space(text[i + 1]);
        if (!between_wide || written.find(to_utf8(text.substr(i - 1, 3))) != npos) {
            joined += text[i];
        }
    }
    return to_utf8(joined);
}

// yaml-cpp 0.7 turns the escapes \_ and \N into the lone bytes A0 and 85, which are not UTF-8.
std::string with_whole_escapes(const std::string& value) {
    std::string mended;
    int awaited = 0;
    for (const unsigned char byte : value) {
        mended += U8_IS_TRAIL(byte) && awaited == 0 ? "\xC2" : "";
        mended += static_cast<char>(byte);
        awaited = U8_IS_TRAIL(byte) ? std::max(awaited - 1, 0) : U8_COUNT_TRAIL_BYTES(byte);
    }
    return mended;
}

class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view text, const std::string& file, int first_line, Findings& findings)
        : text_(text), file_(file), first_line_(first_line), findings_(findings) {}

    [[nodiscard]] Location locate(const YAML::Mark& mark) const {
        const auto end = std::min<std::size_t>(std::max(mark.pos, 0), text_.size());
        // Bounded, so that a file of one huge line stays quick to read.
        const auto bytes = std::min<std::size_t>({static_cast<std::size_t>(std::max(mark.column, 0)), end, 4096});
        return {file_, first_line_ + std::max(mark.line, 0), 1 + count_characters(text_.substr(end - bytes, bytes))};
    }

    [[nodiscard]] Node finish() {
        for (const auto& [id, anchor] : anchors_) {
            if (!anchor.used && anchor.node.is_scalar()) {
                findings_.error("syntax", anchor.node.where, "YAML takes a leading & for a label and drops its word",
                                quote_fix);
            }
        }
        root_.where = root_.where.line > 0 ? root_.where : Location{file_, first_line_, 1};
        return std::move(root_);
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (documents_ > 1) {
            return;
        }
        Node node{Node::Kind::scalar, locate(mark)};
        const auto written = written_at(mark);
        for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
            // A missing value is reported at the next token, which may be a key with one of these names.
            if (written.starts_with(word) && !(awaits_value() && node.where.column <= open_.back().node.where.column)) {
                node.text = word;
                node.cut_text = comment_behind(written.substr(word.size()));
            }
        }
        if (node.text.empty() && awaits_value()) {
            node.where = open_.back().node.entries.back().key.where;
            const auto after_key = text_.substr(key_end_);
            node.cut_text = comment_behind(after_key.substr(std::min(after_key.find(':') + 1, after_key.size())));
        }
        add(std::move(node), anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node node{Node::Kind::scalar, locate(mark)};
        const auto written = written_at(mark);
        const char first = written.empty() ? ' ' : written[0];
        std::size_t length = 0;
        if (first == '"' || first == '\'') {
            length = quoted_length(written);
            if (length == npos) {
                throw SyntaxError{node.where, "this quote is never closed", "end the text with the same quote"};
            }
        } else if (first == '!' && !written.starts_with("!!str ")) {
            findings_.error("syntax", node.where, "YAML takes a leading ! for a type and drops its word", quote_fix);
        } else if (tag == "?" || first == '>') {
            length = plain_length(written, value);
            node.cut_text = first == '>' ? "" : comment_behind(written.substr(length));
        }
        const auto extent = written.substr(0, first == '>' ? length + 16 : length);
        const auto text = first == '"' || first == '!' ? with_whole_escapes(value) : value;
        node.text = to_nfc(extent.find('\n') == npos ? text : without_folding_spaces(text, extent));
        key_end_ = text_.size() - written.size() + length;
        add(std::move(node), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t id) override {
        const auto found = anchors_.find(id);
        if (found == anchors_.end()) {
            throw SyntaxError{locate(mark), "this alias stands inside the value that it names", "write the value out"};
        }
        auto& anchor = found->second;
        anchor.used = true;
        charge_copy(anchor.node, static_cast<int>(open_.size()), locate(mark));
        add(anchor.node, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::list, mark, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Kind::map, mark, anchor, style);
    }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        Node node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool awaits_value = false;
    };
    struct Anchor {
        Node node;
        bool used = false;
    };

    [[nodiscard]] bool awaits_value() const { return !open_.empty() && open_.back().awaits_value; }

    // The text from the mark on, past any anchor.
    [[nodiscard]] std::string_view written_at(const YAML::Mark& mark) const {
        auto written = text_.substr(std::min<std::size_t>(std::max(mark.pos, 0), text_.size()));
        if (written.starts_with('&')) {
            written.remove_prefix(
                std::min(written.find_first_not_of(" \n", written.find_first_of(" \n")), written.size()));
        }
        return written;
    }

    void charge_copy(const Node& node, int depth, const Location& where) {
        copied_bytes_ += node.text.size();
        if (++copied_nodes_ > max_alias_nodes || copied_bytes_ > max_alias_bytes || depth > max_depth) {
            throw SyntaxError{where,
                              fmt::format("aliases pass their limit of {} values, {} bytes or {} levels",
                                          max_alias_nodes, max_alias_bytes, max_depth),
                              "use fewer aliases", true};
        }
        for (const auto& item : node.items) {
            charge_copy(item, depth + 1, where);
        }
        for (const auto& entry : node.entries) {
            charge_copy(entry.key, depth + 1, where);
            charge_copy(entry.value, depth + 1, where);
        }
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        Node node{kind, locate(mark)};
        if (open_.size() >= max_depth) {
            throw SyntaxError{node.where, fmt::format("values are nested past the limit of {} levels", max_depth),
                              "nest them less deeply", true};
        }
        node.in_braces = style == YAML::EmitterStyle::Flow;
        open_.push_back({std::move(node), anchor});
    }

    void close() {
        auto closed = std::move(open_.back());
        open_.pop_back();
        drop_duplicate_keys(closed.node, findings_);
        add(std::move(closed.node), closed.anchor);
    }

    void add(Node node, YAML::anchor_t anchor) {
        if (documents_ > 1) {
            throw SyntaxError{node.where, "this belongs to nothing above it",
                              "remove the line of --- above it, or line it up with its neighbours"};
        }
        if (anchor != YAML::NullAnchor) {
            charge_copy(node, 0, node.where);
            anchors_[anchor] = {node};
        }
        if (open_.empty()) {
            root_ = std::move(node);
            return;
        }
        auto& parent = open_.back();
        if (parent.node.is_list()) {
            parent.node.items.push_back(std::move(node));
            return;
        }
        if (parent.awaits_value) {
            parent.node.entries.back().value = std::move(node);
        } else if (node.is_scalar()) {
            parent.node.entries.push_back({std::move(node)});
        } else {
            throw SyntaxError{node.where, "YAML reads a text that starts with { or [ as a map or a list", quote_fix};
        }
        parent.awaits_value = !parent.awaits_value;
    }

    std::string_view text_;
    FileName file_;
    int first_line_;
    Findings& findings_;
    Node root_;
    std::vector<OpenNode> open_;
    std::map<YAML::anchor_t, Anchor> anchors_;
    std::size_t key_end_ = 0;
    int documents_ = 0;
    int copied_nodes_ = 0;
    std::size_t copied_bytes_ = 0;
};

}  // namespace

void drop_duplicate_keys(Node& map, Findings& findings) {
    std::unordered_map<std::string, int> first_lines;
    std::erase_if(map.entries, [&](const Entry& entry) {
        const auto [first, is_new] = first_lines.emplace(entry.key.text, entry.key.where.line);
        if (!is_new) {
            findings
                .error("duplicate-key", entry.key.where,
                       fmt::format("\"{}\" is already a key, at line {}", entry.key.text, first->second),
                       "keep one of the two")
                .source = entry.key.text;
        }
        return !is_new;
    });
}

Node build_tree(std::string_view text, const std::string& file, int first_line, Findings& findings) {
    TreeBuilder builder(text, file, first_line, findings);
    std::istringstream stream{std::string(text)};
    try {
        YAML::Parser parser(stream);
        // A second document is read only to be refused.
        if (parser.HandleNextDocument(builder)) {
            parser.HandleNextDocument(builder);
        }
    } catch (const YAML::Exception& error) {
        throw SyntaxError{builder.locate(error.mark), error.msg};
    }
    return builder.finish();
}

}  // namespace xq::yaml
