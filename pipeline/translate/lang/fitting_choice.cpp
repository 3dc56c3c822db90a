#include "pipeline/translate/lang/fitting_choice.hpp"

#include <fmt/core.h>

#include <set>

#include "pipeline/base/hash.hpp"
#include "pipeline/text/fonts/font_store.hpp"
#include "pipeline/text/load/alphabet.hpp"
#include "pipeline/text/shape/shaper.hpp"

namespace xq::workbench {
namespace {

// Those of the language's home region serve the regions that have none, but never another script.
std::filesystem::path installed_patterns_for(const std::string& tag) {
    const auto locale = likely_locale(tag);
    const std::string spoken = locale.getLanguage();
    const auto home = likely_locale(spoken);
    const auto stem = std::string_view(locale.getScript()) == home.getScript()
                          ? spoken
                          : fmt::format("{}-{}", spoken, locale.getScript());
    for (const auto& name : {stem + "_" + locale.getCountry(), stem + "_" + home.getCountry(), stem}) {
        std::error_code absent;
        auto file = std::filesystem::canonical(fmt::format("{}/hyph_{}.dic", installed_patterns, name), absent);
        // Thai breaks between its words, and shows no hyphen.
        if (!absent && spoken != "th") {
            return file;
        }
    }
    return {};
}

int width_of(const std::u32string& letters, const Language& language, const FontLibrary& fonts) {
    RichText text;
    text.append(to_utf16(to_utf8(letters)), {});
    int width = 0;
    for (const auto& cluster : Shaper(language, fonts.icons()).shape(text).clusters) {
        width += cluster.width;
    }
    return width;
}

bool suits(const ChainLink& link, const LocaleFacts& facts, const Language& language, const FontLibrary& fonts) {
    Language narrow = language;
    narrow.chain.insert(narrow.chain.begin(), link);
    if (std::ranges::any_of(facts.letters, [&](char32_t letter) { return link.font->find(letter) == nullptr; }) ||
        width_of(facts.letters, narrow, fonts) >= width_of(facts.letters, language, fonts)) {
        return false;
    }
    const auto specimen = set_specimen(narrow, facts.letters, fonts);
    return specimen.unshaped.empty() && specimen.ink.height() <= narrow.line_height;
}

}  // namespace

FittingChoice choose_fitting(const LocaleFacts& facts, const Language& language, const std::filesystem::path& root,
                             FontLibrary& fonts) {
    static const std::set<std::string_view> repeating = {"cs",  "csb", "dsb", "es", "gl", "hr",
                                                         "hsb", "pl",  "pt",  "sk", "sr", "szl"};
    FittingChoice fitting{installed_patterns_for(facts.tag),
                          repeating.contains(likely_locale(facts.tag).getLanguage())};
    // Patterns that the project has stay, even if this machine's are another version.
    if (const auto there = root / "fonts" / fitting.patterns.filename();
        !fitting.patterns.empty() && read_file(there)) {
        fitting.patterns = there;
    }
    for (const auto& id : fonts.narrow_ids()) {
        const auto* font = fonts.use(id, default_font_size, {}, fitting.findings);
        if (font != nullptr && suits(link_to(*font, facts), facts, language, fonts)) {
            fitting.narrow = link_to(*font, facts);
            break;
        }
    }
    return fitting;
}

std::string write_fitting(const FittingChoice& fitting) {
    std::string lines;
    if (!fitting.patterns.empty()) {
        lines += fmt::format("hyphenation:\n  file: {}\n  sha256: {}\n", fitting.patterns.filename().string(),
                             sha256(read_file(fitting.patterns).value_or("")));
    }
    lines += fitting.repeats_hyphen ? "repeat-hyphen: true\n" : "";
    lines += fitting.narrow ? "narrow-fonts:\n" + write_link(*fitting.narrow, nullptr) : "";
    return lines.empty() ? lines : "# For a text that does not fit as it is written.\n" + lines;
}

std::string describe_fitting(const FittingChoice& fitting) {
    auto text = fmt::format(
        "  Narrow font:  {}\n  Hyphenation:  {}\n", fitting.narrow ? fitting.narrow->font->id : "none",
        fitting.patterns.empty()
            ? fmt::format("none, as {} (Debian's packages hyphen-*) has no patterns for it", installed_patterns)
            : fmt::format("{}, which goes into fonts/ under its own licence", fitting.patterns.filename().string()));
    for (const auto& finding : fitting.findings.list()) {
        text += fmt::format("\nwarning: {}. To have a narrow font, {}.\n", finding.message, finding.fix);
    }
    return text;
}

void copy_patterns(const FittingChoice& fitting, const std::filesystem::path& root, edit::Changes& changes) {
    const auto name = "fonts/" + fitting.patterns.filename().string();
    if (!fitting.patterns.empty() && fitting.patterns != root / name) {
        changes.push_back({name, std::nullopt, read_file(fitting.patterns).value_or("")});
    }
}

}  // namespace xq::workbench
