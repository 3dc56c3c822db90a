#include "pipeline/translate/lang/installed_fonts.hpp"

#include <fmt/core.h>

#include <set>
#include <sstream>
#include <tuple>

#include "pipeline/base/files.hpp"
#include "pipeline/base/process.hpp"
#include "pipeline/text/fonts/face.hpp"
#include "pipeline/text/fonts/font_list.hpp"

namespace xq::workbench {

std::vector<std::filesystem::path> installed_fonts_with(const std::u32string& letters) {
    std::string pattern = ":outline=true:index=0:weight=regular:slant=roman:width=normal:charset=";
    for (const char32_t letter : letters) {
        pattern += fmt::format("{:x} ", static_cast<unsigned>(letter));
    }
    // A pixel font is sharpest, serifs blur, and one width for all wastes room. Then a small file is most likely one
    // that is made for this script.
    std::set<std::tuple<bool, bool, std::size_t, std::string>> ranked;
    std::istringstream listing(run_process({"fc-list", "--format", "%{file}\n", pattern}).out);
    for (std::string file; std::getline(listing, file);) {
        const auto bytes = read_file(file).value_or("");
        if (const auto face = Face::open(bytes, default_font_size)) {
            const bool is_pixel_font = face->own_size() > 0;
            const bool is_plain = file.find("Sans") != std::string::npos && file.find("Mono") == std::string::npos;
            ranked.emplace(!is_pixel_font, !is_pixel_font && !is_plain, is_pixel_font ? 0 : bytes.size(), file);
        }
    }
    std::vector<std::filesystem::path> files;
    files.reserve(ranked.size());
    for (const auto& each : ranked) {
        files.emplace_back(std::get<std::string>(each));
    }
    return files;
}

}  // namespace xq::workbench
