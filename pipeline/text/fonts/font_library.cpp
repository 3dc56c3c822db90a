#include "pipeline/text/fonts/font_library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/parallel.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/text/fonts/font_store.hpp"

namespace xq {
namespace {

// A font that cannot be had is kept without faces, so that naming it is no second error.
Font open_font(const FontSpec& spec, const std::filesystem::path& project, Findings& findings,
               std::vector<std::string>& notes) {
    Font font{spec.id, spec.name, "", spec.size, spec.offset};
    auto files = spec.file.empty() ? std::nullopt : obtain_font(spec, project, findings, notes);
    if (!files) {
        return font;
    }
    font.name = files->name;
    font.sha256 = files->sha256;
    for (auto& bytes : files->faces) {
        font.faces.push_back(Face::open(std::move(bytes), spec.size));
    }
    if (std::count(font.faces.begin(), font.faces.end(), nullptr) > 0) {
        font.faces.clear();
        findings.error("font", spec.where, fmt::format("{} is damaged, or is not a font with outlines", spec.file),
                       "use a whole TrueType (.ttf) or OpenType (.otf) file");
    } else if (std::ranges::all_of(font.faces, &Face::is_off_size)) {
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
    const auto specs = list ? read_font_list(*list, findings) : std::vector<FontSpec>();
    listed_ = specs.size();
    fonts_.resize(listed_);
    std::vector<Findings> found(listed_);
    std::vector<std::vector<std::string>> notes(listed_);
    parallel_for(listed_, [&](std::size_t i) { fonts_[i] = open_font(specs[i], project_, found[i], notes[i]); });

    std::vector<Font*> listed;
    for (std::size_t i = 0; i < listed_; ++i) {
        findings.append(found[i]);
        notes_.insert(notes_.end(), notes[i].begin(), notes[i].end());
        listed.push_back(&fonts_[i]);
    }
    if (const auto recipes = parse_if_present(files, "fonts/glyphs.yaml", findings); recipes && list) {
        compose_glyphs(*recipes, listed, findings);
    }
    if (const auto icons = parse_if_present(files, "fonts/icons.yaml", findings)) {
        icons_ = read_icons(*icons, findings);
    }
    whole_ = findings.count(Severity::error) == errors_before;
}

const Font* FontLibrary::use(const std::string& id_or_file, int size, const Location& where, Findings& findings) {
    const bool is_file = id_or_file.find('.') != std::string::npos;
    auto found = std::ranges::find_if(
        fonts_, [&](const Font& font) { return font.id == id_or_file && (!is_file || font.size == size); });
    if (found != fonts_.end()) {
        return found->faces.empty() ? nullptr : &*found;
    }
    if (is_file) {
        const FontSpec spec{.id = id_or_file, .name = id_or_file, .file = id_or_file, .size = size, .where = where};
        const Font& font = fonts_.emplace_back(open_font(spec, project_, findings, notes_));
        return font.faces.empty() ? nullptr : &font;
    }
    std::vector<std::string> ids(listed_);
    std::transform(fonts_.begin(), fonts_.begin() + static_cast<int>(listed_), ids.begin(),
                   [](const Font& font) { return font.id; });
    if (!ids.empty()) {
        findings.error("unknown-font", where, fmt::format("fonts/fonts.yaml has no font \"{}\"", id_or_file),
                       suggest(id_or_file, ids));
    }
    return nullptr;
}

std::string FontLibrary::digest() const {
    auto hasher = files_hash_;
    for (const auto& font : fonts_) {
        hasher.add(font.sha256);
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
