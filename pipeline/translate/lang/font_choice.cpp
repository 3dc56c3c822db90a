#include "pipeline/translate/lang/font_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/fonts/sheet.hpp"
#include "pipeline/text/layout/compositor.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/lang/installed_fonts.hpp"

namespace xq::workbench {
namespace {

// What the shipped languages keep, so that a new one sits on the same baseline.
constexpr int least_ascent = 12;
constexpr int least_descent = 2;
constexpr int least_line_height = 16;

// The fewer letters it lacks, the better; then the narrower, since boxes are tight.
std::tuple<int, int> shortfall(const Font& font, const std::u32string& letters) {
    int lacking = 0;
    int width = 0;
    for (const char32_t letter : letters) {
        const auto* glyph = font.find(letter);
        lacking += glyph == nullptr ? 1 : 0;
        width += glyph != nullptr ? glyph->advance : 0;
    }
    return {lacking, width};
}

std::vector<ChainLink> rank_fonts(const LocaleFacts& facts, const Font* own, const FontLibrary& fonts) {
    std::vector<ChainLink> chain;
    for (const auto& font : fonts.fonts()) {
        // Only a font that is named by its file has a dot in its id.
        if (font.id.find('.') == std::string::npos && !font.narrow) {
            chain.push_back(link_to(font, facts));
        }
    }
    std::stable_sort(chain.begin(), chain.end(), [&](const ChainLink& a, const ChainLink& b) {
        return shortfall(*a.font, facts.letters) < shortfall(*b.font, facts.letters);
    });
    if (own != nullptr) {
        chain.insert(chain.begin(), {own, U"", 0});
    }
    return chain;
}

// The gaps beside its thin letters are as wide as another font's space.
bool has_one_width(const Font& font) {
    const auto* thin = font.find(U'i');
    const auto* wide = font.find(U'm');
    return thin != nullptr && wide != nullptr && thin->advance == wide->advance;
}

// The digits and the space come from the font whose digits are narrowest, so that numbers still fit their boxes. So
// do the stops, whose dots an outline font runs into their strokes.
void use_narrowest_digits(std::vector<ChainLink>& chain) {
    const auto digits_of = [](const ChainLink& link) { return shortfall(*link.font, U"0123456789"); };
    const auto narrowest = *std::ranges::min_element(chain, {}, digits_of);
    if (narrowest.font != chain.front().font) {
        const std::u32string space = has_one_width(*chain.front().font) ? U"" : U" ";
        chain.insert(chain.begin(), {narrowest.font, space + U"0123456789!?.,:;", narrowest.offset});
    }
}

// A box that pages only turns its page more often.
std::string lost_lines(const Language& language, int ink_height, const Project& project) {
    for (const auto& box : project.boxes.boxes) {
        const int lines = frame_for(language, box).lines;
        const int wanted = frame_for(project.languages.front(), box).lines;
        if (ink_height > box.height) {
            return fmt::format(R"(its letters are {} px tall, and the box "{}" only {})", ink_height, box.name,
                               box.height);
        }
        if (!box.pages && lines < wanted) {
            return fmt::format(R"(its lines are {} px apart, so the box "{}" holds {} of its {})", language.line_height,
                               box.name, lines, wanted);
        }
    }
    return {};
}

// One row stays clear between the lowest ink of a line and the highest of the next. Where that costs a box a line,
// there is room only for the usual letters, and the check finds the rare text in which two lines do touch.
void space_lines(FontChoice& choice, const Project& project) {
    auto& language = choice.language;
    for (const Rect& ink : {choice.specimen.ink, choice.specimen.usual_ink}) {
        language.ascent = std::max(least_ascent, -ink.top);
        language.descent = std::max(least_descent, ink.bottom);
        for (int height = std::max(least_line_height, choice.specimen.ink.height() + 1);
             height >= std::max(least_line_height, ink.height()); --height) {
            language.line_height = height;
            choice.lost_lines = lost_lines(language, ink.height(), project);
            if (choice.lost_lines.empty()) {
                return;
            }
        }
    }
}

// Keeps the earlier of two that are as good. Gives whether there is no need to look further.
bool keep_better(std::optional<FontChoice>& best, FontChoice tried) {
    if (!best || tried.faults() < best->faults()) {
        best = std::move(tried);
    }
    return best->is_flawless();
}

}  // namespace

// A listed font's offset lines up its ideographs. An alphabet wants the Latin baselines lined up instead.
ChainLink link_to(const Font& font, const LocaleFacts& facts) {
    const auto* letter = font.find(U'H');
    return {&font, U"", facts.uses_ideographs || letter == nullptr ? font.offset : -(letter->top + letter->ink.height)};
}

std::string write_link(const ChainLink& link, const Font* own) {
    auto options = link.font == own ? fmt::format(", size: {}", own->size) : "";
    options += link.only.empty() ? "" : ", only: " + edit::double_quote(to_utf8(link.only));
    options += link.offset == link.font->offset ? "" : fmt::format(", offset: {}", link.offset);
    const auto name = edit::quote(link.font->id, true);
    return options.empty() ? fmt::format("  - {}\n", name) : fmt::format("  - {{font: {}{}}}\n", name, options);
}

FontChoice FontChooser::with(std::shared_ptr<const Font> own) const {
    FontChoice choice{.own = std::move(own)};
    auto& language = choice.language;
    // The specimen gets all the room that it may want.
    language = {.tag = facts_.tag,
                .chain = rank_fonts(facts_, choice.own.get(), fonts_),
                .line_height = 4 * max_font_size,
                .ascent = 2 * max_font_size,
                .descent = max_font_size};
    if (choice.own) {
        use_narrowest_digits(language.chain);
    }
    FontChain chain(language.chain);
    std::u32string present;
    for (const char32_t letter : facts_.letters) {
        (chain.origin_of({&letter, 1}).found() ? present : choice.missing) += letter;
    }
    choice.specimen = set_specimen(language, present, fonts_);
    space_lines(choice, project_);
    return choice;
}

std::optional<FontChoice> FontChooser::with_file(const std::filesystem::path& file, int size,
                                                 Findings& findings) const {
    const auto bytes = read_file(file).value_or("");
    const auto open = [&](int wanted) {
        const auto list = list_of_sheet(file);
        return is_sheet(file)
                   ? open_sheet({file.string(), bytes}, {list.string(), read_file(list).value_or("")}, findings)
                   : Face::open(bytes, wanted);
    };
    const auto probe = file.has_extension() ? open(default_font_size) : nullptr;
    if (!probe) {
        return std::nullopt;
    }
    // Larger letters are clearer, but boxes are tight. Smaller ones than the built-in fonts' are only for keeping
    // lines.
    const auto sizes = size > 0 ? std::vector{size} : std::vector{probe->own_size(), 12, 13, 14, 15, 16, 11, 10};
    std::optional<FontChoice> best;
    for (const int tried : sizes) {
        if (tried < default_font_size && best && best->serves()) {
            break;
        }
        auto face = tried > 0 ? open(tried) : nullptr;
        if (!face || (size == 0 && face->is_off_size())) {
            continue;
        }
        auto font = std::make_shared<Font>(Font{file.filename().string(), file.filename().string(), "", face->size()});
        font->faces.push_back(std::move(face));
        auto choice = with(std::move(font));
        choice.file = file;
        if (keep_better(best, std::move(choice)) || !best->specimen.unshaped.empty()) {
            break;
        }
    }
    return best;
}

std::optional<FontChoice> FontChooser::installed() const {
    std::optional<FontChoice> best;
    for (const auto& file : installed_fonts_with(facts_.letters)) {
        Findings ignored;
        auto choice = with_file(file, 0, ignored);
        if (choice && choice->specimen.unshaped.empty() && keep_better(best, std::move(*choice))) {
            break;
        }
    }
    return best;
}

}  // namespace xq::workbench
