#include "pipeline/text/expand/markup.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/expand/rich_text.hpp"

namespace xq {
namespace {

constexpr std::array<std::pair<std::u16string_view, char16_t>, 7> entities = {{{u"&lt;", u'<'},
                                                                               {u"&gt;", u'>'},
                                                                               {u"&amp;", u'&'},
                                                                               {u"&lbrace;", u'{'},
                                                                               {u"&rbrace;", u'}'},
                                                                               {u"&nbsp;", u'\u00A0'},
                                                                               {u"&shy;", u'\u00AD'}}};

void append_text(Message& message, std::u16string_view text) {
    if (message.empty() || message.back().kind != Part::Kind::text) {
        message.emplace_back();
    }
    message.back().text += text;
}

void append_character(Message& message, char16_t character) {
    append_text(message, {&character, 1});
}

bool is_control(char16_t unit) {
    return unit < u' ' || (unit >= u'\x7F' && unit <= u'\x9F');
}

bool may_be_special(char16_t unit) {
    return unit == u'<' || unit == u'&' || unit == u'\u2028' || unit == u'\u2029' || is_control(unit);
}

// The length of the tag that starts the text, or 0 if its < is an ordinary sign.
std::size_t tag_length(std::u16string_view text) {
    if (text[0] != u'<') {
        return 0;
    }
    const auto end = text.find_first_not_of(u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-/ ", 1);
    const bool named = text.size() > 1 && (u_isalpha(text[1]) != 0 || text[1] == u'/');
    return named && end != std::u16string_view::npos && text[end] == u'>' ? end + 1 : 0;
}

void add_tag(std::string tag, const std::vector<Icon>& icons, const Location& where, Message& message,
             Findings& findings) {
    std::erase(tag, ' ');
    if (tag == "<em>" || tag == "</em>") {
        message.push_back({tag == "<em>" ? Part::Kind::emphasis_on : Part::Kind::emphasis_off});
        return;
    }
    if (tag == "<br/>" || tag == "<br>" || tag == "<page/>") {
        append_character(message, tag == "<page/>" ? RichText::page_break : u'\n');
        return;
    }
    std::vector<std::string> known = {"<em>", "</em>", "<br/>", "<page/>"};
    for (std::size_t i = 0; i < icons.size(); ++i) {
        if (tag == known.emplace_back("<" + icons[i].name + "/>")) {
            message.push_back({Part::Kind::icon, {}, static_cast<int>(i)});
            return;
        }
    }
    findings.error("markup", where, fmt::format("there is no tag {}", tag),
                   suggest(tag, known) + " (for a plain <, write &lt;)");
}

}  // namespace

void parse_markup(std::u16string_view text, const std::vector<Icon>& icons, const Location& where, Message& message,
                  Findings& findings) {
    while (!text.empty()) {
        const char16_t first = text[0];
        const auto* entity = first != u'&' ? entities.end() : std::ranges::find_if(entities, [&](const auto& known) {
            return text.starts_with(known.first);
        });
        std::size_t length = 1;
        if (const auto tag = tag_length(text); tag > 0) {
            add_tag(to_utf8(text.substr(0, tag)), icons, where, message, findings);
            length = tag;
        } else if (entity != entities.end()) {
            append_character(message, entity->second);
            length = entity->first.size();
        } else if (first == u'\n' || first == u'\u2028' || first == u'\u2029') {
            append_character(message, u'\n');
        } else if (first == u'\t') {
            append_character(message, u' ');
        } else if (is_control(first)) {
            findings.error("missing-glyph", where,
                           fmt::format("this text holds the control character {}", code_point_name(first)),
                           "remove it");
        } else {
            length = std::find_if(text.begin() + 1, text.end(), may_be_special) - text.begin();
            append_text(message, text.substr(0, length));
        }
        text.remove_prefix(length);
    }
}

}  // namespace xq
