#include "pipeline/text/fonts/font_library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/text/fonts/font_store.hpp"
#include "pipeline/text/fonts/sheet.hpp"

namespace xq {
namespace {

// A font that cannot be had is kept without faces, so that naming it is no second error.
Font open_font(const FontSpec& spec, const std::filesystem::path& project, Findings& findings,
               std::vector<std::string>& notes) {
    Font font{spec.id, spec.name, "", spec.size, spec.offset, spec.narrow};
    auto files = spec.file.empty() ? std::nullopt : obtain_font(spec, project, findings, notes);
    if (!files) {
        return font;
    }
    font.name = files->name;
    font.sha256 = files->sha256;
    if (is_sheet(spec.file)) {
        const auto path = std::filesystem::path("fonts") / spec.file;
        const NamedBytes list{list_of_sheet(path).string(), read_file(project / list_of_sheet(path)).value_or("")};
        font.sha256 = sha256(font.sha256 + list.bytes);
        if (auto face = open_sheet({path.string(), std::move(files->faces.front())}, list, findings)) {
            font.size = face->size();
            font.faces.push_back(std::move(face));
        }
        return font;
    }
    for (auto& bytes : files->faces) {
        font.faces.push_back(Face::open(std::move(bytes), spec.size));
    }
    if (std::count(font.faces.begin(), font.faces.end(), nullptr) > 0) {
        font.faces.clear();
        findings.error("font", spec.where, fmt::format("{} is damaged, or is not a font that can be used", spec.file),
                       font_file_advice);
        return font;
    }
    font.size = font.faces.front()->size();
    if (std::ranges::all_of(font.faces, &Face::is_off_size)) {
        const int own = font.faces.front()->own_size();
        findings.warning("font-size", spec.where,
                         fmt::format("{} is a pixel font of {} px, and at {} px its strokes double or vanish",
                                     font.name, own, spec.size),
                         fmt::format("give it `size: {}`", own));
    }
    return font;
}

std::optional<yaml::Node> parse_if_present(const Files& files, std::string_view name, Findings& findings) {
    const auto* file = find_file(files, name);
    return file != nullptr ? yaml::parse(*file, findings) : std::nullopt;
}

bool adds_to(const yaml::Node& recipes, const std::string& font) {
    const auto* glyphs = recipes.find("glyphs");
    return glyphs != nullptr && std::ranges::any_of(glyphs->items, [&](const yaml::Node& recipe) {
               return recipe.find("font") != nullptr && recipe.find("font")->text == font;
           });
}

}  // namespace

FontLibrary::FontLibrary(std::filesystem::path project, const Files& files, Findings& findings)
    : project_(std::move(project)) {
    files_hash_.add(files);
    const int errors_before = findings.count(Severity::error);
    constexpr const char* list_name = "fonts/fonts.yaml";
    if (find_file(files, list_name) == nullptr) {
        findings.error("font", {list_name}, "the list of fonts is missing", "restore it");
    }
    const auto list = parse_if_present(files, list_name, findings);
    specs_ = list ? read_font_list(*list, findings) : std::vector<FontSpec>();
    const auto recipes = parse_if_present(files, "fonts/glyphs.yaml", findings);
    auto specs = specs_;
    std::erase_if(specs, [&](const FontSpec& spec) { return spec.narrow && !(recipes && adds_to(*recipes, spec.id)); });
    listed_ = specs.size();
    std::vector<Font*> listed;
    for (const FontSpec& spec : specs) {
        listed.push_back(&fonts_.emplace_back(open_font(spec, project_, findings, notes_)));
        by_name_[{spec.id, 0}] = listed.back();
    }
    if (recipes && list) {
        compose_glyphs(*recipes, listed, findings);
    }
    if (const auto icons = parse_if_present(files, "fonts/icons.yaml", findings)) {
        icons_ = read_icons(*icons, findings);
    }
    whole_ = findings.count(Severity::error) == errors_before;
}

const Font* FontLibrary::use(const std::string& id_or_file, int size, const Location& where, Findings& findings) {
    const bool is_file = id_or_file.find('.') != std::string::npos;
    const auto listed = std::ranges::find(specs_, id_or_file, &FontSpec::id);
    if (!is_file && listed == specs_.end()) {
        const auto ids = mapped(specs_, &FontSpec::id);
        if (!ids.empty()) {
            findings.error("unknown-font", where, fmt::format("fonts/fonts.yaml has no font \"{}\"", id_or_file),
                           suggest(id_or_file, ids));
        }
        return nullptr;
    }
    auto& font = by_name_[{id_or_file, is_file ? size : 0}];
    if (font == nullptr) {
        const FontSpec file{.id = id_or_file, .name = id_or_file, .file = id_or_file, .size = size, .where = where};
        font = &fonts_.emplace_back(open_font(is_file ? file : *listed, project_, findings, notes_));
    }
    return font->faces.empty() ? nullptr : font;
}

const Patterns* FontLibrary::use_patterns(const std::string& file, const std::string& sha256, const Location& where,
                                          Findings& findings) {
    auto files = obtain_patterns({.name = file, .file = file, .sha256 = sha256, .where = where}, project_, findings);
    if (!files) {
        return nullptr;
    }
    const auto known = std::ranges::find(patterns_, files->sha256, &Patterns::sha256);
    const auto& patterns =
        known != patterns_.end() ? *known : patterns_.emplace_back(file, files->sha256, std::move(files->faces[0]));
    if (!patterns.is_readable()) {
        findings.error("font", where, fmt::format("{} does not start with its encoding, as patterns do", file),
                       "use a file hyph_*.dic, as LibreOffice and Debian's hyphen-* packages have them");
    }
    return patterns.is_readable() ? &patterns : nullptr;
}

std::vector<std::string> FontLibrary::narrow_ids() const {
    return mapped(filtered(specs_, &FontSpec::narrow), &FontSpec::id);
}

std::string FontLibrary::digest() const {
    auto hasher = files_hash_;
    for (const auto& font : fonts_) {
        hasher.add(font.sha256);
    }
    for (const auto& patterns : patterns_) {
        hasher.add(patterns.sha256());
    }
    return hasher.digest();
}

std::optional<Bitmap> FontLibrary::ink(char32_t character) const {
    for (std::size_t i = 0; i < listed_; ++i) {
        if (const Glyph* glyph = fonts_[i].find(character)) {
            return glyph->ink;
        }
    }
    return std::nullopt;
}

}  // namespace xq
