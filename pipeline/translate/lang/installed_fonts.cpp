#include "pipeline/translate/lang/installed_fonts.hpp"

#include <fmt/core.h>

#include <set>
#include <sstream>
#include <tuple>

#include "pipeline/base/files.hpp"
#include "pipeline/base/process.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/text/fonts/face.hpp"
#include "pipeline/text/fonts/font_list.hpp"

namespace xq::workbench {
namespace {

// The best first: a pixel font is sharpest, serifs blur, and one width for all wastes room.
enum class Kind { pixels, plain, other, tiny_pixels };

Kind kind_of(const Face& face, const std::string& file) {
    if (face.own_size() > 0) {
        return face.own_size() >= default_font_size ? Kind::pixels : Kind::tiny_pixels;
    }
    return file.find("Sans") != std::string::npos && file.find("Mono") == std::string::npos ? Kind::plain : Kind::other;
}

}  // namespace

std::vector<std::filesystem::path> installed_fonts_with(const std::u32string& letters) {
    std::string pattern = ":index=0:slant=roman:width=normal:charset=";
    for (const char32_t letter : letters) {
        pattern += fmt::format("{:x} ", static_cast<unsigned>(letter));
    }
    const auto list = [&](const std::string& kind) {
        return run_process({"fc-list", "--format", "%{file}\n", kind + pattern}).out;
    };
    // Bitmap fonts call their usual weight medium.
    std::istringstream listing(list(":weight=regular") + list(":outline=false:weight=medium"));
    std::set<std::tuple<Kind, std::size_t, std::string>> ranked;
    for (std::string file; std::getline(listing, file);) {
        const auto bytes = read_file(file).value_or("");
        if (const auto face = Face::open(bytes, default_font_size)) {
            // Boxes are tight, and a small file is most likely one that is made for this script.
            const auto kind = kind_of(*face, file);
            ranked.emplace(kind, kind == Kind::pixels ? face->own_size() : bytes.size(), file);
        }
    }
    return mapped(ranked, [](const auto& each) { return std::filesystem::path(std::get<std::string>(each)); });
}

}  // namespace xq::workbench
