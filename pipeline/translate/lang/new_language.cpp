#include "pipeline/translate/lang/new_language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/check/fit.hpp"
#include "pipeline/text/typesetter.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/lang/font_choice.hpp"
#include "pipeline/translate/sentences.hpp"
#include "pipeline/translate/update.hpp"

namespace xq::workbench {
namespace {

namespace fs = std::filesystem;

void make_sure_of_room(const std::string& tag, const fs::path& root, const Project& project) {
    const auto& limits = project.conventions.limits;
    if (tag.size() > limits.tag_length) {
        throw CannotRun(fmt::format("the tag {} is longer than {} characters", tag, limits.tag_length),
                        "leave out a part");
    }
    std::error_code ignored;
    const auto folder = root / "strings" / tag;
    const auto* existing = project.find_language(tag);
    if (existing != nullptr || (fs::exists(folder, ignored) && !fs::is_empty(folder, ignored))) {
        throw CannotRun(fmt::format("strings/{} already exists, and is left as it is", tag),
                        "run `xqpack update` to add the keys that it lacks, or move the folder away to start again");
    }
    if (project.languages.size() >= limits.languages) {
        throw CannotRun(fmt::format("there are banks for {} languages, and all are taken", limits.languages),
                        "move a language's folder out of strings/");
    }
}

// The project gets a copy, so that it builds on any machine.
void copy_font(const fs::path& font, const fs::path& project, edit::Changes& changes) {
    const auto name = "fonts/" + font.filename().string();
    auto bytes = read_file(font).value_or("");
    const auto there = read_file(project / name);
    if (there && *there != bytes) {
        throw CannotRun(name + " already exists, and is another font", "give your font file another name");
    }
    if (!there) {
        changes.push_back({name, std::nullopt, std::move(bytes)});
    }
}

std::string chain_name(const Font& font) {
    return fs::path(font.id).filename().string();
}

std::string write_link(const ChainLink& link, const Font* own) {
    auto options = link.font == own ? fmt::format(", size: {}", own->size) : "";
    options += link.only.empty() ? "" : ", only: " + edit::double_quote(to_utf8(link.only));
    options += link.offset == link.font->offset ? "" : fmt::format(", offset: {}", link.offset);
    const auto name = edit::quote(chain_name(*link.font), true);
    return options.empty() ? fmt::format("  - {}\n", name) : fmt::format("  - {{font: {}{}}}\n", name, options);
}

std::string write_settings(const LocaleFacts& facts, const FontChoice& choice, const Font* own,
                           const std::string& fallback) {
    std::string links;
    for (const auto& link : choice.chain) {
        links += write_link(link, own);
    }
    return fmt::format(
        "# {}. docs/strings.md explains each setting.\n"
        "# Plural forms: {}.\n"
        "version: 1\n"
        "name: {}\n"
        "# In a draft, a text with an error gives way to the fallback. Remove this line when you have finished.\n"
        "draft: true\n"
        "# The language that shows where a translation is missing; by default the source.\n"
        "{}\n"
        "direction: {}\n"
        "breaking: {}\n"
        "fonts:\n{}"
        "# In pixels, measured from the language's tallest and deepest letters.\n"
        "line-height: {}\n"
        "ascent: {}\n"
        "descent: {}\n",
        facts.english_name, facts.plural_forms, edit::quote(facts.own_name),
        fallback.empty() ? "# fallback: en" : "fallback: " + fallback, facts.right_to_left ? "rtl" : "ltr",
        facts.breaking, links, choice.line_height, choice.ascent, choice.descent);
}

// The title screen shows the name, and "Português (BR)" may fit where "Português (Brasil)" does not.
std::string fitting_name(const LocaleFacts& facts, const FontChoice& choice, const Project& project,
                         const FontLibrary& fonts) {
    const int box = project.script.strings[Script::language_name].box;
    auto bare = facts.own_name.substr(0, std::min(facts.own_name.find(" ("), facts.own_name.find("（")));
    if (box == no_box || bare == facts.own_name) {
        return facts.own_name;
    }
    const auto language = choice.as_language(facts.tag);
    Typesetter typesetter(project, fonts, language);
    for (const auto& name : {facts.own_name, fmt::format("{} ({})", bare, facts.tag.substr(facts.tag.find('-') + 1))}) {
        Findings ignored;
        if (spare_pixels(typesetter.set({name}, nullptr, project.boxes.boxes[box], ignored)) >= 0) {
            return name;
        }
    }
    return bare;
}

std::string describe_missing(const FontChoice& choice, const std::string& tag) {
    constexpr std::size_t most_listed = 80;
    std::string letters;
    for (const char32_t letter : choice.missing.substr(0, most_listed)) {
        const auto text = to_utf8({&letter, 1});
        letters += (display_width(text) == 0 ? " ◌" : " ") + text;
    }
    return fmt::format(
        "\nwarning: no font has {0} of its letters:{1}{2}\n"
        "  A text that uses one shows the fallback instead. To supply a font, remove strings/{3} and run\n"
        "    xqpack lang add {3} --font FILE\n"
        "  or copy the font into fonts/ and add `- {{font: FILE, size: N}}` to the list in language.yaml.\n"
        "  GNU Unifont has nearly every letter: /usr/share/fonts/opentype/unifont/unifont.otf, from Debian's\n"
        "  fonts-unifont. A few letters can also be drawn in fonts/glyphs.yaml.\n",
        choice.missing.size(), letters, choice.missing.size() > most_listed ? " ..." : "", tag);
}

std::string summarise_language(const LocaleFacts& facts, const FontChoice& choice, std::size_t sentences) {
    std::vector<std::string> fonts;
    for (const auto& link : choice.chain) {
        if (link.only.empty()) {
            fonts.push_back(fmt::format("{} at {} px", chain_name(*link.font), link.font->size));
        }
    }
    auto text = fmt::format(
        "Added {} as a draft in strings/{}/, with {} sentences to translate.\n"
        "  Fonts:        {}\n"
        "  Lines:        {} px apart, {}\n"
        "  Plural forms: {}\n",
        facts.own_name, facts.tag, sentences, fmt::join(fonts, ", "), choice.line_height,
        facts.right_to_left ? "right to left" : "left to right", facts.plural_forms);
    if (!facts.is_known) {
        text += "\nwarning: ICU has no data for this language, so check its name and direction in language.yaml.\n";
    }
    text += choice.missing.empty() ? "" : describe_missing(choice, facts.tag);
    return text + "\nNext: translate with `xqpack serve` or in any editor, then run `xqpack build`.\n";
}

}  // namespace

NewLanguage plan_language(const LanguageRequest& request, const fs::path& root, const Project& project,
                          FontLibrary& fonts) {
    auto facts = look_up_locale(request.tag);
    make_sure_of_room(facts.tag, root, project);
    const auto fallback = request.fallback.empty() ? "" : project.language(request.fallback).tag;
    const auto* own = request.font.empty() ? nullptr : &open_own_font(request.font, request.font_size, fonts);
    auto choice = choose_fonts(facts, own, fonts);
    if (own != nullptr) {
        choice.use_narrowest_digits();
    }
    facts.own_name = fitting_name(facts, choice, project, fonts);

    NewLanguage added{facts.tag, plan_empty_dictionary(project, facts.tag),
                      summarise_language(facts, choice, sentences_of(project.script).size())};
    if (own != nullptr) {
        copy_font(request.font, root, added.changes);
    }
    added.changes.push_back(
        {"strings/" + facts.tag + "/language.yaml", std::nullopt, write_settings(facts, choice, own, fallback)});
    return added;
}

}  // namespace xq::workbench
