#include "pipeline/translate/lang/new_language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/check/fit.hpp"
#include "pipeline/text/fonts/sheet.hpp"
#include "pipeline/text/load/font_chain.hpp"
#include "pipeline/text/load/variant.hpp"
#include "pipeline/text/typesetter.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/lang/fitting_choice.hpp"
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

std::string write_digits(const LocaleFacts& facts, const Language& language) {
    const auto is_drawn = [&](const char32_t& digit) {
        return FontChain(language.chain).origin_of({&digit, 1}).found();
    };
    if (facts.digits.empty() || !std::ranges::all_of(facts.digits, is_drawn)) {
        return "";
    }
    return fmt::format("# In place of 0 to 9, in the numbers that the game fills in.\n{}digits: {}\n",
                       facts.prefers_digits ? "" : "# ", to_utf8(facts.digits));
}

std::string write_settings(const LocaleFacts& facts, const FontChoice& choice, const std::string& fallback) {
    std::string links;
    for (const auto& link : choice.language.chain) {
        links += write_link(link, choice.own.get());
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
        facts.breaking, links, choice.language.line_height, choice.language.ascent, choice.language.descent);
}

// The title screen shows the name, and "Português (BR)" may fit where "Português (Brasil)" does not.
std::string fitting_name(const LocaleFacts& facts, const Language& language, const Project& project,
                         const FontLibrary& fonts) {
    const int box = project.script.strings[Script::language_name].box;
    auto bare = facts.own_name.substr(0, std::min(facts.own_name.find(" ("), facts.own_name.find("（")));
    if (box == no_box || bare == facts.own_name) {
        return facts.own_name;
    }
    Typesetter typesetter(project, fonts, language);
    for (const auto& name : {facts.own_name, fmt::format("{} ({})", bare, facts.tag.substr(facts.tag.find('-') + 1))}) {
        Findings ignored;
        if (spare_pixels(typesetter.set({name}, nullptr, project.boxes.boxes[box], ignored)) >= 0) {
            return name;
        }
    }
    return bare;
}

// Between them, they have nearly every script.
constexpr std::string_view font_packages = "fonts-unifont fonts-noto-core";

std::string describe_missing(const FontChoice& choice, const LocaleFacts& facts) {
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
        "  These packages have nearly every letter, and for a whole script they need no --font:\n"
        "    sudo apt-get install {4}\n"
        "  A few letters can also be drawn in fonts/glyphs.yaml.\n",
        choice.missing.size(), letters, choice.missing.size() > most_listed ? " ..." : "", facts.tag, font_packages);
}

std::string describe_flaws(const FontChoice& choice) {
    std::string text;
    if (choice.own && choice.own->faces.front()->is_off_size()) {
        text +=
            fmt::format("\nwarning: {} is a pixel font of {} px, and at any other size its strokes double or vanish.\n",
                        choice.own->name, choice.own->faces.front()->own_size());
    }
    if (!choice.lost_lines.empty()) {
        text += fmt::format("\nwarning: {}. Texts will overflow, until the boxes are taller or the font is smaller.\n",
                            choice.lost_lines);
    }
    for (const auto* causes : {&choice.specimen.unshaped, &choice.specimen.illegible}) {
        if (!causes->empty()) {
            text += fmt::format("\nwarning: {}{}. The check names each text that this touches.\n", *causes->begin(),
                                causes->size() > 1 ? fmt::format(", and {} more like it", causes->size() - 1) : "");
        }
    }
    return text;
}

// Only a size that the user insists on may cost the boxes their lines.
FontChoice choose_own_font(const LanguageRequest& request, const LocaleFacts& facts, const FontChooser& chooser) {
    if (!read_file(request.font)) {
        throw CannotRun("cannot read the font " + request.font.string(), "give the path of a font file");
    }
    Findings findings;
    auto choice = chooser.with_file(request.font, request.font_size, findings);
    if (!findings.empty()) {
        std::string causes;
        for (const auto& finding : findings.list()) {
            causes += fmt::format("{}{}: {}", causes.empty() ? "" : "\n", to_string(finding.where), finding.message);
        }
        throw CannotRun(causes, findings.list().front().fix);
    }
    if (!choice) {
        throw CannotRun(fmt::format("{} is damaged, or is not a font that can be used", request.font.string()),
                        font_file_advice);
    }
    const auto& unshaped = choice->specimen.unshaped;
    const auto is_drawn = [&](char32_t letter) { return choice->own->find(letter) != nullptr; };
    const bool lacks_script =
        2 * choice->missing.size() > facts.letters.size() && std::ranges::none_of(facts.letters, is_drawn);
    const bool can_write = unshaped.empty() && !lacks_script;
    if (can_write && (choice->serves() || request.font_size > 0)) {
        return std::move(*choice);
    }
    const auto other = chooser.installed();
    auto fix = other && (other->serves() || !can_write)
                   ? fmt::format("use --font {}, which can", other->file.string())
                   : fmt::format("no installed font can; install Debian's {}, and leave out --font", font_packages);
    if (lacks_script) {
        throw CannotRun(
            fmt::format("{} cannot write {}, as it has none of its letters", choice->own->name, facts.english_name),
            fix);
    }
    if (!unshaped.empty()) {
        throw CannotRun(fmt::format("this font cannot shape {}: {}", facts.english_name, *unshaped.begin()), fix);
    }
    throw CannotRun(fmt::format("{} cannot keep each box's lines: at {} px {}", choice->own->name, choice->own->size,
                                choice->lost_lines),
                    fmt::format("{}; or add --font-size {} to take it all the same", fix, choice->own->size));
}

FontChoice choose_fonts(const LocaleFacts& facts, const FontChooser& chooser) {
    auto listed = chooser.listed();
    // The few ideographs that the listed fonts lack are no reason to give those up.
    const bool has_script =
        facts.uses_ideographs ? 2 * listed.missing.size() < facts.letters.size() : listed.missing.empty();
    if (has_script && listed.specimen.unshaped.empty()) {
        return listed;
    }
    return chooser.installed().value_or(std::move(listed));
}

std::string summarise_language(const LocaleFacts& facts, const FontChoice& choice, const FittingChoice& fitting,
                               std::size_t sentences) {
    std::vector<std::string> fonts;
    for (const auto& link : choice.language.chain) {
        if (link.only.empty()) {
            fonts.push_back(fmt::format("{} at {} px", link.font->id, link.font->size));
        }
    }
    auto text = fmt::format(
        "Added {} as a draft in strings/{}/, with {} sentences to translate.\n"
        "  Fonts:        {}\n"
        "  Lines:        {} px apart, {}\n"
        "  Plural forms: {}\n",
        facts.own_name, facts.tag, sentences, fmt::join(fonts, ", "), choice.language.line_height,
        facts.right_to_left ? "right to left" : "left to right", facts.plural_forms);
    text += describe_fitting(fitting);
    if (choice.own) {
        text += fmt::format("\n{} is copied into fonts/. Its licence must allow that if you share the project.\n",
                            choice.file.string());
    }
    if (!facts.is_known) {
        text += "\nwarning: ICU has no data for this language, so check its name and direction in language.yaml.\n";
    }
    text += choice.missing.empty() ? "" : describe_missing(choice, facts);
    text += describe_flaws(choice);
    return text + "\nNext: translate with `xqpack serve` or in any editor, then run `xqpack build`.\n";
}

edit::Change empty_differences(const LocaleFacts& facts, const Language& base) {
    return {"strings/" + facts.tag + "/differences.yaml", std::nullopt,
            fmt::format("# Only what {} says otherwise. Copy a sentence from {}/, and change its translation.\n",
                        facts.english_name, base.is_source() ? "strings/source" : base.folder())};
}

NewLanguage plan_variant(const LocaleFacts& facts, const Language& base) {
    const auto settings = fmt::format(
        "# {}. All else is as in {}/language.yaml, unless you set it here.\nversion: 1\nname: {}\nfallback: {}\n",
        facts.english_name, base.folder(), edit::quote(facts.own_name), base.tag);
    return {
        facts.tag,
        {empty_differences(facts, base), {"strings/" + facts.tag + "/language.yaml", std::nullopt, settings}},
        fmt::format("Added {} in strings/{}/, as a variant of {}, which it follows wherever it has no wording.\n\n"
                    "Next: change what differs with `xqpack serve` or in differences.yaml, then run `xqpack build`.\n",
                    facts.own_name, facts.tag, base.tag)};
}

}  // namespace

NewLanguage plan_language(const LanguageRequest& request, const fs::path& root, const Project& project,
                          FontLibrary& fonts) {
    auto facts = look_up_locale(request.tag);
    make_sure_of_room(facts.tag, root, project);
    const auto* next = request.fallback.empty() ? find_base(project, facts.tag) : &project.language(request.fallback);
    const auto fallback = next != nullptr ? next->tag : "";
    const bool varies = is_same_language(facts.tag, fallback) && next->usable;
    if (varies && request.font.empty()) {
        facts.own_name = fitting_name(facts, *next, project, fonts);
        return plan_variant(facts, *next);
    }
    const FontChooser chooser(facts, project, fonts);
    const auto choice = request.font.empty() ? choose_fonts(facts, chooser) : choose_own_font(request, facts, chooser);
    const auto fitting = choose_fitting(facts, choice.language, root, fonts);
    facts.own_name = fitting_name(facts, choice.language, project, fonts);

    NewLanguage added{
        facts.tag, varies ? edit::Changes{empty_differences(facts, *next)} : plan_empty_dictionary(project, facts.tag),
        summarise_language(facts, choice, fitting, sentences_of(project.script).size())};
    if (choice.own) {
        copy_font(choice.file, root, added.changes);
    }
    if (is_sheet(choice.file)) {
        copy_font(list_of_sheet(choice.file), root, added.changes);
    }
    copy_patterns(fitting, root, added.changes);
    added.changes.push_back(
        {"strings/" + facts.tag + "/language.yaml", std::nullopt,
         write_settings(facts, choice, fallback) + write_digits(facts, choice.language) + write_fitting(fitting)});
    return added;
}

}  // namespace xq::workbench
