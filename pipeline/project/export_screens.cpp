#include "pipeline/project/export_screens.hpp"

#include <fmt/core.h>

#include <set>

#include "pipeline/base/parallel.hpp"
#include "pipeline/snes/screens/painter.hpp"
#include "pipeline/text/load/screen_geometry.hpp"
#include "pipeline/translate/exchange/ids.hpp"

namespace xq {
namespace {

// Viewers blur a picture when they enlarge it.
constexpr int zoom = 2;

void draw_outline(const Rect& box, Image& image) {
    constexpr Rgba white = {255, 255, 255, 255};
    constexpr Rgba blue = {10, 132, 255, 255};
    const Rect outer = box.grown(4, 4);
    for (int y = outer.top; y < outer.bottom; ++y) {
        for (int x = outer.left; x < outer.right; ++x) {
            if (const Rect dot{x, y, x + 1, y + 1}; image.contains(x, y) && !box.grown(1, 1).holds(dot)) {
                image.at(x, y) = box.grown(2, 2).holds(dot) ? white : blue;
            }
        }
    }
}

// A context may hold any character, and a file's name may not.
std::string picture_name(const exchange::Row& row) {
    return fmt::format("{}{}{}.png", exchange::sentence_id_in(row.id), row.context.empty() ? "" : ".",
                       exchange::fingerprint(row.context));
}

}  // namespace

void add_screens(exchange::Sheet& sheet, const Run& run, const std::string& folder) {
    const Project& project = run.text.project;
    const Language& language = project.language(sheet.language);
    const BoxSet& set = project.boxes_of(language);
    const auto staging = screens::stage_screens(project);
    const auto layout = typeset_language(project, run.text.fonts, language).layout;
    // A painter keeps each stage's ground, and rows that follow each other share theirs.
    constexpr std::size_t rows_a_painter = 100;
    parallel_for((sheet.rows.size() + rows_a_painter - 1) / rows_a_painter, [&](std::size_t batch) {
        screens::ScreenPainter painter(project, staging, run.generated.pictures);
        for (auto i = batch * rows_a_painter; i < std::min(sheet.rows.size(), (batch + 1) * rows_a_painter); ++i) {
            auto& row = sheet.rows[i];
            if (const auto places = staging.places_of(row.string); !places.empty()) {
                const auto& place = staging.places[places.front()];
                const Rect box = slot_area(set, set.slots[place.text.slot]);
                auto image = enlarge(painter.picture(place, layout), zoom);
                draw_outline({box.left * zoom, box.top * zoom, box.right * zoom, box.bottom * zoom}, image);
                row.screen = {folder + "/" + picture_name(row), encode_small_png(image)};
            }
        }
    });
    sheet.screen_size = {set.display.width, set.display.height};
    sheet.screen_zoom = zoom;
}

void write_screens(const exchange::Sheet& sheet, const std::filesystem::path& beside, const std::string& folder) {
    std::set<std::filesystem::path> written;
    for (const auto& row : sheet.rows) {
        if (!row.screen.name.empty()) {
            write_file(*written.insert(beside / row.screen.name).first, row.screen.bytes);
        }
    }
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator(beside / folder, ignored)) {
        const auto& path = file.path();
        if (path.extension() == ".png" && !exchange::sentence_id_in(path.filename().string()).empty() &&
            !written.contains(path)) {
            std::filesystem::remove(path, ignored);
        }
    }
}

}  // namespace xq
