#include "pipeline/text/load/language.hpp"

#include <fmt/core.h>
#include <unicode/locid.h>
#include <unicode/numsys.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>
#include <set>

#include "pipeline/base/fields.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/font_chain.hpp"
#include "pipeline/text/load/script_builder.hpp"

namespace xq {
namespace {

constexpr int default_order = 100;
constexpr int max_line_height = 64;

ChainLink read_link(const yaml::Node& node, FontLibrary& fonts, Findings& findings) {
    const yaml::Node no_options;
    const yaml::Fields fields(node.is_map() ? node : no_options, {"font", "only", "offset", "size"}, findings);
    const auto* name = node.is_map() ? fields.require("font") : &node;
    const int size = fields.integer("size", min_font_size, max_font_size, default_font_size);
    ChainLink link;
    link.font = name != nullptr ? fonts.use(name->text, size, name->where, findings) : nullptr;
    if (const auto* given = fields.find("size"); given != nullptr && link.font != nullptr && link.font->size != size) {
        const bool is_file = name->text.find('.') != std::string::npos;
        findings.warning("font-size", given->where,
                         fmt::format("{} stays at the {} px that {}", link.font->name, link.font->size,
                                     is_file ? "it is drawn at" : "fonts/fonts.yaml gives it"),
                         is_file ? "remove `size`, as bitmaps are never scaled"
                                 : "remove `size`, which is only for a font that is named by its file");
    }
    link.only = to_utf32(fields.text("only"));
    link.offset =
        fields.integer("offset", -max_font_offset, max_font_offset, link.font != nullptr ? link.font->offset : 0);
    return link;
}

// It ends with the language's own chain, so it need not have every character.
Chain read_other_chain(const yaml::Node* node, Language& language, FontLibrary& fonts, Findings& findings) {
    Chain chain;
    if (node == nullptr || node->is_empty()) {
        return chain;
    }
    for (const auto* link : yaml::one_or_many(*node)) {
        language.usable = chain.emplace_back(read_link(*link, fonts, findings)).font != nullptr && language.usable;
    }
    if (!chain.empty()) {
        chain.insert(chain.end(), language.chain.begin(), language.chain.end());
    }
    return chain;
}

const Patterns* read_patterns(const yaml::Node& node, FontLibrary& fonts, Findings& findings) {
    const yaml::Node no_options;
    const yaml::Fields fields(node.is_map() ? node : no_options, {"file", "sha256"}, findings);
    const auto* file = node.is_map() ? fields.require("file") : &node;
    const auto sha256 = read_digest(fields.find("sha256"), findings);
    return file != nullptr ? fonts.use_patterns(yaml::as_text(*file, findings), sha256, file->where, findings)
                           : nullptr;
}

void read_fitting(const yaml::Fields& fields, const Display& display, Language& language, FontLibrary& fonts,
                  Findings& findings) {
    language.narrow_chain = read_other_chain(fields.find("narrow-fonts"), language, fonts, findings);
    if (const auto* node = fields.find("hyphenation"); node != nullptr && !node->is_empty()) {
        language.patterns = read_patterns(*node, fonts, findings);
        language.usable = language.usable && language.patterns != nullptr;
    }
    language.repeats_hyphen = fields.flag("repeat-hyphen");
    for (const auto& [name, value] : fields.map("boxes")) {
        const yaml::Fields own(value, {"size", "fonts"}, findings);
        OwnBox box{.name = {name.text, name.where},
                   .chain = read_other_chain(own.find("fonts"), language, fonts, findings)};
        if (const auto* node = own.find("size")) {
            Findings faults;
            const auto size = yaml::as_integers(*node, 2, 1, display.longest_side, faults);
            box.width = faults.empty() ? size[0] : 0;
            box.height = size[1];
            findings.append(faults);
        }
        language.boxes.push_back(std::move(box));
    }
}

void read_digits(const yaml::Node& node, Language& language, Findings& findings) {
    const auto typed = yaml::as_text(node, findings);
    auto digits = digits_named(typed);
    if (digits.empty()) {
        digits = to_utf32(typed);
        std::erase_if(digits, [](char32_t c) { return c == U' ' || is_invisible(c); });
    }
    // An editor shows right-to-left digits in either order, so they are easily typed backwards.
    bool in_order =
        digits.size() == language.digits.size() && std::set(digits.begin(), digits.end()).size() == digits.size();
    for (int value = 0; in_order && value < std::ssize(digits); ++value) {
        const int known = u_charDigitValue(static_cast<UChar32>(digits[value]));
        in_order = known < 0 || known == value;
    }
    if (!in_order) {
        findings.error("bad-value", node.where, fmt::format("\"{}\" is not the ten digits from 0 to 9", typed),
                       "write all ten, starting with zero, or Unicode's name for them: arab, deva, thai");
        return;
    }
    for (const char32_t& digit : digits) {
        if (language.usable && !FontChain(language.chain).origin_of({&digit, 1}).found()) {
            findings.error("missing-glyph", node.where,
                           fmt::format("none of the language's fonts has the digit {}", to_utf8({&digit, 1})),
                           "add a font that has these digits to `fonts`, or remove this line");
            return;
        }
    }
    language.digits = std::move(digits);
}

const Wording* pick(const std::map<std::string, Wording>& choices, const std::string& key) {
    const auto found = choices.find(key);
    return found != choices.end() && !found->second.text.empty() ? &found->second : nullptr;
}

}  // namespace

// A speaker's or a context's own wording may mean something else than the general one, and so than its short form.
const Wording* Translation::short_for(const SourceString& string) const {
    for (const auto& [group, name] : {std::pair(&speakers, &string.speaker), std::pair(&contexts, &string.context)}) {
        if (const auto* own = pick(shorts, *name); own != nullptr || pick(*group, *name) != nullptr) {
            return own;
        }
    }
    return short_wording.text.empty() ? nullptr : &short_wording;
}

const Wording* Translation::wording_for(const SourceString& string) const {
    if (const auto* own = pick(speakers, string.speaker)) {
        return own;
    }
    if (const auto* in_context = pick(contexts, string.context)) {
        return in_context;
    }
    return wording.text.empty() ? nullptr : &wording;
}

std::string canonical_tag(std::string_view typed) {
    std::string tag(typed);
    std::ranges::replace(tag, '_', '-');
    UErrorCode status = U_ZERO_ERROR;
    tag = icu::Locale::forLanguageTag(tag, status).toLanguageTag<std::string>(status);
    return U_SUCCESS(status) != 0 && tag != "und" ? tag : "";
}

std::u32string digits_named(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::NumberingSystem> system(
        icu::NumberingSystem::createInstanceByName(name.c_str(), status));
    std::string digits;
    return U_SUCCESS(status) != 0 && system->isAlgorithmic() == 0
               ? to_utf32(system->getDescription().toUTF8String(digits))
               : U"";
}

Language read_language(const std::string& tag, const yaml::Node& root, const Conventions& conventions,
                       FontLibrary& fonts, Findings& findings) {
    const yaml::Fields fields(
        root,
        {"version", "name", "order", "fonts", "line-height", "ascent", "descent", "breaking", "direction", "fallback",
         "translated-from", "draft", "words", "narrow-fonts", "hyphenation", "repeat-hyphen", "boxes", "digits"},
        findings);
    fields.check_version();
    Language language{tag, {tag, root.where}};
    if (const auto* name = fields.require("name")) {
        language.name = {read_user_text(*name, findings), name->where};
    }
    if (language.name.text.empty()) {
        findings.error("missing-field", language.name.where, "the language has no name",
                       "write the name that it has for itself, as the title screen should show it");
    }
    language.words = fields.words("words");
    language.order = fields.integer("order", 0, max_number, default_order);
    if (const auto* chain = fields.require("fonts")) {
        language.chain =
            mapped(yaml::one_or_many(*chain), [&](const auto* link) { return read_link(*link, fonts, findings); });
        if (language.chain.empty()) {
            findings.error("missing-field", chain->where, "the font chain is empty", "write `fonts: [galmuri, cubic]`");
        }
    }
    language.usable = !language.chain.empty() && std::ranges::count(language.chain, nullptr, &ChainLink::font) == 0;
    read_fitting(fields, conventions.display, language, fonts, findings);
    if (const auto* digits = fields.find("digits"); digits != nullptr && !digits->is_empty()) {
        read_digits(*digits, language, findings);
    }
    language.ascent = fields.integer("ascent", 1, max_line_height, 12);
    language.descent = fields.integer("descent", 0, max_line_height, 2);
    language.line_height = fields.integer("line-height", 1, max_line_height, language.ascent + language.descent + 2);

    UErrorCode status = U_ZERO_ERROR;
    const auto locale = icu::Locale::forLanguageTag(tag, status);
    const std::string_view spoken = locale.getLanguage();
    const auto usual = spoken == "ja" ? Breaking::phrases : spoken == "ko" ? Breaking::words : Breaking::standard;
    language.breaking =
        static_cast<Breaking>(fields.choice("breaking", {"standard", "phrases", "words"}, static_cast<int>(usual)));
    language.right_to_left = fields.choice("direction", {"ltr", "rtl"}, locale.isRightToLeft()) == 1;

    if (tag != conventions.source_language) {
        const auto* fallback = fields.find("fallback");
        language.fallback = fallback != nullptr && !fallback->is_empty()
                                ? Wording{fallback->text, fallback->where}
                                : Wording{conventions.source_language, root.where};
        if (const auto* from = fields.find("translated-from")) {
            language.translated_from = {yaml::as_text(*from, findings), from->where};
        }
        language.draft = fields.flag("draft");
    }
    return language;
}

}  // namespace xq
