#include "pipeline/text/expand/markup.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/expand/rich_text.hpp"
#include "pipeline/text/load/markup_syntax.hpp"

namespace xq {
namespace {

constexpr std::array<std::pair<std::string_view, char32_t>, 9> entities = {{{"&lt;", U'<'},
                                                                            {"&gt;", U'>'},
                                                                            {"&amp;", U'&'},
                                                                            {"&quot;", U'"'},
                                                                            {"&apos;", U'\''},
                                                                            {"&lbrace;", U'{'},
                                                                            {"&rbrace;", U'}'},
                                                                            {"&nbsp;", U'\u00A0'},
                                                                            {"&shy;", U'\u00AD'}}};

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
    return unit == u'<' || unit == u'&' || unit == u'\'' || unit == u'\u2028' || unit == u'\u2029' || is_control(unit);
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
    const auto name = std::string_view(tag).substr(1, tag.ends_with("/>") ? tag.size() - 3 : 0);
    if (const auto icon = std::ranges::find(icons, name, &Icon::name); icon != icons.end()) {
        message.push_back({Part::Kind::icon, {}, static_cast<int>(icon - icons.begin())});
        return;
    }
    std::vector<std::string> known = {"<em>", "</em>", "<br/>", "<page/>"};
    for (const Icon& icon : icons) {
        known.push_back("<" + icon.name + "/>");
    }
    findings.error("markup", where, fmt::format("there is no tag {}", tag),
                   suggest(tag, known) + " (for a plain <, write &lt;)");
}

// 0 if it names none that can be shown.
char32_t character_of(std::string_view entity) {
    if (entity[1] != '#') {
        const auto* found = std::ranges::find(entities, entity, &decltype(entities)::value_type::first);
        return found == entities.end() ? 0 : found->second;
    }
    const bool hex = entity[2] == 'x' || entity[2] == 'X';
    UChar32 code = 0;
    const auto* end = std::from_chars(&entity[hex ? 3 : 2], &entity.back(), code, hex ? 16 : 10).ptr;
    const bool is_text = u_isprint(code) != 0 || u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
    return end == &entity.back() && is_text && code != RichText::icon_character ? static_cast<char32_t>(code) : 0;
}

void add_entity(std::u16string_view entity, const Location& where, Message& message, Findings& findings) {
    const auto name = to_utf8(entity);
    if (const char32_t character = character_of(name); character != 0) {
        append_text(message, to_utf16(to_utf8({&character, 1})));
        return;
    }
    append_text(message, entity);
    findings.warning("markup", where, fmt::format("there is no entity {}, so the player sees it spelt out", name),
                     "write the character itself (for a plain &, write &amp;)");
}

// The dot of Catalan's l·l gives way to the hyphen, and the shaper knows it by the soft hyphen behind it.
void put_dots_before_soft_hyphens(std::u16string& text) {
    constexpr std::array<std::pair<std::u16string_view, std::u16string_view>, 3> spellings = {
        {{u"\u00AD·", u"·\u00AD"}, {u"ŀ\u00AD", u"l·\u00AD"}, {u"Ŀ\u00AD", u"L·\u00AD"}}};
    if (text.find(u'\u00AD') == std::u16string::npos) {
        return;
    }
    for (const auto& [typed, usual] : spellings) {
        for (auto at = text.find(typed); at != std::u16string::npos; at = text.find(typed, at + usual.size())) {
            text.replace(at, typed.size(), usual);
        }
    }
}

}  // namespace

void parse_markup(std::u16string_view text, const std::vector<Icon>& icons, const Location& where, Message& message,
                  Findings& findings) {
    while (!text.empty()) {
        const char16_t first = text[0];
        std::size_t length = 1;
        if (const auto tag = tag_length(text); tag > 0) {
            add_tag(to_utf8(text.substr(0, tag)), icons, where, message, findings);
            length = tag;
        } else if (const auto entity = entity_length(text); entity > 0) {
            add_entity(text.substr(0, entity), where, message, findings);
            length = entity;
        } else if (text.starts_with(u"''")) {
            // As ICU's own messages write an apostrophe.
            append_character(message, u'\'');
            length = 2;
        } else if (first == u'\n' || first == u'\u2028' || first == u'\u2029') {
            append_character(message, u'\n');
        } else if (first == u'\t') {
            append_character(message, u' ');
        } else if (is_control(first)) {
            findings.error("missing-glyph", where,
                           fmt::format("this text holds the control character {}", code_point_name(first)),
                           "remove it");
        } else {
            length = std::find_if(text.begin() + 1, text.end(), [](char16_t unit) { return may_be_special(unit); }) -
                     text.begin();
            append_text(message, text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    for (auto& part : message) {
        put_dots_before_soft_hyphens(part.text);
    }
}

}  // namespace xq
