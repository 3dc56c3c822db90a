#include "pipeline/web/editor/preview.hpp"

#include <algorithm>

#include "pipeline/text/check/fit.hpp"
#include "pipeline/text/layout/preview.hpp"

namespace xq::serve {
namespace {

LaidOutString page_alone(const LaidOutString& string, const Page& page) {
    return {.max_lines = string.max_lines, .cases = {{"", {page}}}};
}

struct MeasuredCase {
    const LaidOutCase* laid_out;
    int spare;

    [[nodiscard]] auto tightness() const { return std::pair(-std::ssize(laid_out->pages), spare); }
};

}  // namespace

Preview make_preview(const Snapshot& snapshot, const Language& language, const Row& row, const std::string& typed) {
    Preview preview;
    const auto string = snapshot.lay_out(row, language, as_loaded(typed), preview.findings);
    preview.language = string.language;
    preview.case_count = string.cases.size();

    std::vector<MeasuredCase> measured;
    measured.reserve(string.cases.size());
    for (const auto& in_case : string.cases) {
        measured.push_back({&in_case, spare_pixels(page_alone(string, in_case.pages.back()))});
    }
    std::stable_sort(measured.begin(), measured.end(),
                     [](const auto& a, const auto& b) { return a.tightness() < b.tightness(); });
    measured.resize(std::min(measured.size(), Preview::max_cases));

    const auto& boxes = snapshot.project().boxes_of(language);
    for (const auto& [in_case, spare] : measured) {
        const auto& box = boxes.boxes[row.string->box];
        auto& shown = preview.cases.emplace_back(PreviewCase{in_case->label, spare});
        for (std::size_t page = 0; page < std::min(in_case->pages.size(), Preview::max_pages); ++page) {
            shown.pages.push_back(draw_preview(page_alone(string, in_case->pages[page]), box, boxes.inks[box.ink]));
        }
    }
    return preview;
}

}  // namespace xq::serve
