#include "pipeline/text/expand/message.hpp"

#include <fmt/core.h>
#include <unicode/messagepattern.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/expand/korean.hpp"
#include "pipeline/text/expand/markup.hpp"
#include "pipeline/text/expand/rich_text.hpp"
#include "pipeline/text/load/markup_syntax.hpp"

namespace xq {
namespace {

constexpr int max_brace_depth = 16;

// ICU quotes with the apostrophe, allows no hyphen in a selector, and takes the # of &#39; for a plural's number. So
// they are hidden from it as noncharacters.
constexpr char16_t hidden_apostrophe = u'\uFDD0';
constexpr char16_t hidden_hyphen = u'\uFDD1';
constexpr char16_t hidden_hash = u'\uFDD2';

bool is_argument(const Part& part) {
    return part.kind == Part::Kind::name || part.kind == Part::Kind::number || !part.branches.empty();
}

// A particle may stand behind the end of the emphasis or the quotation that holds its word.
void split_particles(Message& message) {
    for (std::size_t i = 1; i < message.size(); ++i) {
        const auto word = message[i - 1].kind == Part::Kind::emphasis_off && i > 1 ? i - 2 : i - 1;
        if (message[i].kind != Part::Kind::text || !is_argument(message[word])) {
            continue;
        }
        const auto text = message[i].text;
        const auto start = korean::particle_place(text);
        if (const auto match = korean::match_particle(std::u16string_view(text).substr(start))) {
            message[i].text.resize(start);
            message.insert(
                message.begin() + static_cast<int>(i) + 1,
                {{Part::Kind::particle, {}, match->particle}, {Part::Kind::text, text.substr(start + match->length)}});
        }
    }
}

class MessageReader {
public:
    MessageReader(const icu::MessagePattern& pattern, std::u16string_view text, const std::vector<Argument>& arguments,
                  const std::vector<Icon>& icons, const Location& where, Findings& findings)
        : pattern_(pattern), text_(text), arguments_(arguments), icons_(icons), where_(where), findings_(findings) {}

    // `counted` is the argument that # stands for.
    Message read(int start, int counted) {
        Message message;
        int text_start = pattern_.getPart(start).getLimit();
        for (int i = start + 1, limit = pattern_.getLimitPartIndex(start); i <= limit; ++i) {
            const auto& part = pattern_.getPart(i);
            parse_markup(text_.substr(text_start, part.getIndex() - text_start), icons_, where_, message, findings_);
            if (part.getType() == UMSGPAT_PART_TYPE_REPLACE_NUMBER) {
                message.push_back({Part::Kind::number, {}, counted});
            } else if (part.getType() == UMSGPAT_PART_TYPE_ARG_START) {
                message.push_back(read_argument(i));
                i = pattern_.getLimitPartIndex(i);
            }
            text_start = pattern_.getPart(i).getLimit();
        }
        split_particles(message);
        return message;
    }

private:
    [[nodiscard]] std::string word_at(int index) const {
        const auto& part = pattern_.getPart(index);
        return std::string(trim(to_utf8(text_.substr(part.getIndex(), part.getLength()))));
    }

    void complain(std::string cause, std::string fix) {
        findings_.error("placeholder", where_, std::move(cause), std::move(fix));
    }

    Part read_argument(int start) {
        const auto name = word_at(start + 1);
        const auto found = std::ranges::find(arguments_, name, &Argument::name);
        if (found == arguments_.end()) {
            const auto names = mapped(arguments_, &Argument::name);
            complain(fmt::format("there is no placeholder {{{}}}", name),
                     suggest(name, names) + " (names are not translated)");
            return {};
        }
        Part part{found->is_number() ? Part::Kind::number : Part::Kind::name,
                  {},
                  static_cast<int>(found - arguments_.begin())};
        const auto type = pattern_.getPart(start).getArgType();
        if (type == UMSGPAT_ARG_TYPE_SIMPLE) {
            read_style(start, *found, part);
        } else if (type == UMSGPAT_ARG_TYPE_SELECT && !found->is_number()) {
            part.kind = Part::Kind::select;
            read_branches(start, part);
        } else if (UMSGPAT_ARG_TYPE_HAS_PLURAL_STYLE(type) && found->is_number()) {
            part.kind = type == UMSGPAT_ARG_TYPE_PLURAL ? Part::Kind::plural : Part::Kind::ordinal;
            read_branches(start, part);
        } else if (type != UMSGPAT_ARG_TYPE_NONE) {
            complain(fmt::format("{{{}}} is a {}", name, found->is_number() ? "number" : "name"),
                     fmt::format("choose by it with `{}`", found->is_number() ? "plural" : "select"));
        }
        return part;
    }

    void read_style(int start, const Argument& argument, Part& part) {
        const auto style = word_at(start + 2);
        const bool has_form = pattern_.getPartType(start + 3) == UMSGPAT_PART_TYPE_ARG_STYLE;
        part.form = has_form ? word_at(start + 3) : "";
        part.capital = style == "capital";
        if (argument.is_number() ? style != "number" || has_form : !part.capital && (style != "form" || !has_form)) {
            complain(
                fmt::format("{{{}}} cannot be written as \"{}\"", argument.name, style),
                fmt::format(
                    fmt::runtime(argument.is_number()
                                     ? "write {{{0}}}, or {{{0}, plural, one {{…}} other {{…}}}}"
                                     : "write {{{0}}}, {{{0}, capital}}, {{{0}, form, NAME}} or {{{0}, select, …}}"),
                    argument.name));
        }
    }

    void read_branches(int start, Part& part) {
        for (int i = start + 2, limit = pattern_.getLimitPartIndex(start); i < limit; ++i) {
            if (pattern_.getPartType(i) != UMSGPAT_PART_TYPE_ARG_SELECTOR) {
                complain("a plural cannot have an offset here", "remove `offset:`");
                continue;
            }
            auto selector = word_at(i);
            i += icu::MessagePattern::Part::hasNumericValue(pattern_.getPartType(i + 1)) != 0 ? 2 : 1;
            part.branches.push_back({std::move(selector), read(i, part.index)});
            i = pattern_.getLimitPartIndex(i);
        }
    }

    const icu::MessagePattern& pattern_;
    std::u16string_view text_;
    const std::vector<Argument>& arguments_;
    const std::vector<Icon>& icons_;
    const Location& where_;
    Findings& findings_;
};

// ICU takes a stray } for text, which would hide a mistake.
bool check_braces(std::u16string_view text, const Location& where, Findings& findings) {
    int depth = 0;
    for (const char16_t character : text) {
        depth += character == u'{' ? 1 : character == u'}' ? -1 : 0;
        if (depth > max_brace_depth) {
            findings.error("limit", where, fmt::format("braces are nested past the limit of {}", max_brace_depth),
                           "nest fewer");
            return false;
        }
        if (depth < 0) {
            break;
        }
    }
    if (depth != 0) {
        findings.error("placeholder", where, depth > 0 ? "a { is never closed" : "a } closes nothing",
                       "pair the braces; for plain ones, write &lbrace; and &rbrace;");
    }
    return depth == 0;
}

Message parse_with_icu(const std::u16string& text, const std::vector<Argument>& arguments,
                       const std::vector<Icon>& icons, const Location& where, Findings& findings) {
    auto hidden = text;
    std::ranges::replace(hidden, u'\'', hidden_apostrophe);
    std::ranges::replace(hidden, u'-', hidden_hyphen);
    for (auto at = hidden.find(u"&#"); at != std::u16string::npos; at = hidden.find(u"&#", at + 1)) {
        hidden[at + 1] = entity_length(std::u16string_view(text).substr(at)) > 0 ? hidden_hash : u'#';
    }
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    const icu::MessagePattern pattern(icu::UnicodeString(hidden.data(), static_cast<int>(hidden.size())), &place,
                                      status);
    if (status == U_DEFAULT_KEYWORD_MISSING) {
        findings.error("placeholder", where, "a plural or select has no `other` form", "add `other {…}` to it");
    } else if (U_FAILURE(status) != 0) {
        constexpr std::size_t excerpt = 20;
        findings.error(
            "placeholder", where,
            fmt::format("the placeholder at \"{}\" cannot be read", to_utf8(text.substr(place.offset, excerpt))),
            "write it like {name} or {count, plural, one {# move} other {# moves}}");
    } else {
        return MessageReader(pattern, text, arguments, icons, where, findings).read(0, 0);
    }
    return {};
}

}  // namespace

std::optional<Message> parse_message(const Wording& wording, const std::vector<Argument>& arguments,
                                     const std::vector<Icon>& icons, Findings& findings) {
    const auto text = to_utf16(wording.text);
    const int errors_before = findings.count(Severity::error);
    Message message;
    if (text.size() > max_message_length) {
        findings.error("limit", wording.where,
                       fmt::format("this text has {} characters; the limit is {}", text.size(), max_message_length),
                       "shorten it, or split it into several strings");
    } else if (wording.text.find('{') == std::string::npos && wording.text.find('}') == std::string::npos) {
        parse_markup(text, icons, wording.where, message, findings);
    } else if (check_braces(text, wording.where, findings)) {
        message = parse_with_icu(text, arguments, icons, wording.where, findings);
    }
    return findings.count(Severity::error) == errors_before ? std::optional(std::move(message)) : std::nullopt;
}

std::vector<int> arguments_of(const Message& message, bool shown) {
    std::vector<int> indices;
    for_each_part(message, [&](const Part& part) {
        if (is_argument(part) && (!shown || part.branches.empty()) && std::ranges::count(indices, part.index) == 0) {
            indices.push_back(part.index);
        }
    });
    return indices;
}

}  // namespace xq
