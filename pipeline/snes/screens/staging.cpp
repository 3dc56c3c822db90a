#include "pipeline/snes/screens/staging.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "pipeline/snes/pictures/catalogue.hpp"
#include "pipeline/snes/screens/scenery.hpp"
#include "pipeline/snes/window_styles.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq::screens {
namespace {

// For a screen that names none: the one that most others have.
std::string usual_backdrop(const BoxSet& set) {
    std::map<std::string, int> counts;
    for (const Screen& screen : set.screens) {
        const auto& name = screen.moments.front().backdrop.text;
        counts[name] += name.empty() ? 0 : 1;
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return most == counts.end() ? "" : most->first;
}

class MomentStager {
public:
    MomentStager(const Project& project, int screen, int moment, Staging& staging)
        : project_(project),
          set_(project.boxes),
          number_(screen),
          screen_(set_.screens[screen]),
          moment_(moment),
          staging_(staging) {}

    void add_places() {
        std::map<int, std::vector<int>> due;
        for (const Use& use : project_.uses) {
            const int box = project_.script.strings[use.string].box;
            if (use.screen == number_ && shows(use.moments)) {
                strings_[box].push_back(use.string);
                // What shows in several moments is looked at in the first.
                if (std::countr_zero(use.moments) == moment_) {
                    due[box].push_back(use.string);
                }
            }
        }
        for (const auto& [box, strings] : due) {
            const auto slots = set_.slots_of(screen_, box);
            if (!slots.empty()) {
                deal(strings, slots);
            }
        }
    }

private:
    [[nodiscard]] bool shows(Moments moments) const { return (moments >> moment_ & 1) != 0; }

    // A menu's strings are dealt round its places until each of both has had a turn. A box that moves between places
    // shows every string in each.
    void deal(const std::vector<int>& strings, const std::vector<int>& slots) {
        const bool either = set_.slots[slots.front()].either;
        const auto turns = either ? strings.size() * slots.size() : std::max(strings.size(), slots.size());
        for (std::size_t turn = 0; turn < turns; ++turn) {
            const int slot = slots[(either ? turn / strings.size() : turn) % slots.size()];
            const int string = strings[turn % strings.size()];
            staging_.places.push_back({stage_for(slot, project_.script.strings[string].backdrop), {slot, string}});
        }
    }

    int stage_for(int slot, const std::string& backdrop) {
        const bool is_special = set_.slots[slot].shares_tiles || set_.slots[slot].window == no_window;
        const auto [found, is_new] =
            stages_.try_emplace({is_special ? slot : no_slot, backdrop}, staging_.stages.size());
        if (is_new) {
            staging_.stages.push_back(set_.slots[slot].window == no_window ? alone(slot) : whole(slot));
            auto& chosen = staging_.stages.back().backdrop;
            chosen = backdrop.empty() ? chosen : backdrop;
        }
        return found->second;
    }

    [[nodiscard]] std::string backdrop() const {
        const auto& moment = screen_.over ? set_.screens[*screen_.over].moments.front() : screen_.moments[moment_];
        return moment.backdrop.is_empty() ? usual_backdrop(set_) : moment.backdrop.text;
    }

    [[nodiscard]] Stage alone(int slot) const { return {number_, backdrop(), {slot}}; }

    [[nodiscard]] Stage whole(int chosen) {
        Stage stage{number_, backdrop()};
        const Slot& special = set_.slots[chosen];
        std::map<int, std::size_t> dealt;
        for (int i = screen_.first_slot; i < screen_.first_slot + screen_.slot_count; ++i) {
            const Slot& slot = set_.slots[i];
            const bool has_turn = slot.either && slot.box == special.box ? i == chosen : !slot.shares_tiles;
            if (slot.window != no_window && shows(slot.moments) && has_turn) {
                stage.slots.push_back(i);
                if (const auto& strings = strings_[slot.box]; !strings.empty()) {
                    stage.neighbours.push_back({i, strings[dealt[slot.box]++ % strings.size()]});
                }
            }
        }
        for (int i = 0; i < std::ssize(set_.windows); ++i) {
            if (set_.windows[i].screen == number_ && shows(set_.windows[i].moments) &&
                std::ranges::count(set_.slots, i, &Slot::window) == 0) {
                stage.windows.push_back(i);
            }
        }
        for (int i = 0; i < std::ssize(set_.figures); ++i) {
            if (stands_on(set_.figures[i], stage)) {
                stage.figures.push_back(i);
            }
        }
        return stage;
    }

    [[nodiscard]] bool stands_on(const Figure& figure, const Stage& stage) const {
        if (figure.screen == screen_.over) {
            return figure.look.kind == Look::Kind::pieces && (figure.moments & 1) != 0;
        }
        return figure.screen == number_ && shows(figure.moments) && (figure.place == 0 || !figure.look.cursor) &&
               (figure.slot == no_slot || std::ranges::count(stage.slots, figure.slot) > 0);
    }

    const Project& project_;
    const BoxSet& set_;
    int number_;
    const Screen& screen_;
    int moment_;
    Staging& staging_;
    std::map<int, std::vector<int>> strings_;  ///< By box.
    std::map<std::pair<int, std::string>, int> stages_;
};

}  // namespace

Staging stage_screens(const Project& project) {
    Staging staging;
    for (int screen = 0; screen < std::ssize(project.boxes.screens); ++screen) {
        for (int moment = 0; moment < std::ssize(project.boxes.screens[screen].moments); ++moment) {
            MomentStager(project, screen, moment, staging).add_places();
        }
    }
    std::ranges::stable_sort(staging.places, {},
                             [](const Place& place) { return std::pair(place.stage, place.text.slot); });
    return staging;
}

Frame frame_of(const BoxSet& set, int window, int last_slot) {
    return {window_area(set, window, last_slot), set.windows[window].style, set.windows[window].pop_up};
}

Frame frame_round(const BoxSet& set, int slot) {
    const Slot& inner = set.slots[slot];
    if (inner.window != no_window) {
        return frame_of(set, inner.window);
    }
    const Rgba paper = set.inks[inner.ink].colours.front();
    const bool is_dark = contrast(paper, {255, 255, 255}) > contrast(paper, {0, 0, 0});
    const int style = is_dark ? dark_window : paper_window;
    const Rect area =
        framed(slot_area(set, inner).joined(portrait_beside(set, slot)), window_styles[style].frame, set.display);
    return {{std::max(area.left, 0), std::max(area.top, 0), std::min(area.right, set.display.width),
             std::min(area.bottom, set.display.height)},
            style,
            true};
}

Rect portrait_beside(const BoxSet& set, int slot) {
    constexpr int usual_gap = 4;
    const Figure usual{
        .look = {.width = art::portrait_size, .height = art::portrait_size}, .slot = slot, .gap = usual_gap};
    const auto own =
        std::ranges::find_if(set.figures, [&](const Figure& f) { return f.slot == slot && is_speaker(f); });
    return figure_area(set, own != set.figures.end() ? *own : usual);
}

bool is_speaker(const Figure& figure) {
    return figure.is_engines && figure.slot != no_slot && figure.look.kind == Look::Kind::portrait;
}

}  // namespace xq::screens
