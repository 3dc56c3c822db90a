#include "pipeline/snes/screens/staging.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "pipeline/snes/screens/company.hpp"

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
          staging_(staging) {
        for (int i = 0; i < std::ssize(set_.figures); ++i) {
            if (set_.figures[i].screen == screen || set_.figures[i].screen == screen_.over) {
                figures_.push_back(i);
            }
        }
    }

    void add_places() {
        std::map<int, std::vector<int>> slots;  // By box.
        for (int i = screen_.first_slot; i < screen_.first_slot + screen_.slot_count; ++i) {
            slots[set_.slots[i].box].push_back(i);
        }
        std::vector<int> shown;
        std::map<int, std::vector<int>> due;  // By box.
        for (const Use& use : project_.uses) {
            const int box = project_.script.strings[use.string].box;
            if (use.screen == number_ && shows(use.moments) && slots.contains(box)) {
                shown.push_back(use.string);
                // What shows in several moments is looked at in the first.
                if (std::countr_zero(use.moments) == moment_) {
                    due[box].push_back(use.string);
                }
            }
        }
        const CompanyFinder finder(project_, screen_, shown);
        for (const auto& [box, strings] : due) {
            add_box(strings, slots[box], finder);
        }
    }

private:
    [[nodiscard]] bool shows(Moments moments) const { return (moments >> moment_ & 1) != 0; }

    // A slot in which none of the strings belongs is tried with one all the same. Where a box moves between places, it
    // is tried with each.
    void add_box(const std::vector<int>& strings, const std::vector<int>& slots, const CompanyFinder& finder) {
        std::set<int> tried;
        for (const int string : strings) {
            tried.insert(add_place(string, finder.find(string)).text.slot);
        }
        for (const int slot : slots) {
            const auto count = tried.contains(slot) ? 0 : set_.slots[slot].either ? strings.size() : 1;
            for (std::size_t i = 0; i < count; ++i) {
                add_place(strings[i], finder.find(strings[i], slot)).is_repeat = true;
            }
        }
    }

    Place& add_place(int string, Company company) {
        const StagedText text{company.slot, string};
        const bool is_alone = set_.slots[text.slot].window == no_window;
        std::erase_if(company.texts, [&](const StagedText& other) {
            return other.slot != text.slot && (is_alone || set_.slots[other.slot].window == no_window);
        });
        if (std::ranges::count(company.texts, company.speech, &StagedText::slot) == 0 || is_alone) {
            company = {.texts = std::move(company.texts), .figures = std::move(company.figures)};
        }
        const auto [stage, is_new] = stages_.try_emplace(stage_for(string, company), staging_.stages.size());
        if (is_new) {
            staging_.stages.push_back(stage->first);
        }
        // Places that differ only in their own string share a company.
        auto others = company.texts;
        std::ranges::find(others, text.slot, &StagedText::slot)->string = no_string;
        const auto [known, is_first] = companies_.try_emplace(std::move(others), staging_.companies.size());
        if (is_first) {
            const auto [same, is_unlike] = companies_.try_emplace(company.texts, known->second);
            known->second = same->second;
            if (is_unlike) {
                staging_.companies.push_back(company.texts);
            }
        }
        const auto& face = company.face.empty() ? project_.conventions.faces.front() : company.face;
        return staging_.places.emplace_back(Place{stage->second, text, known->second, company.speaker, face});
    }

    [[nodiscard]] std::string backdrop() const {
        const auto& moment = screen_.over ? set_.screens[*screen_.over].moments.front() : screen_.moments[moment_];
        return moment.backdrop.is_empty() ? usual_backdrop(set_) : moment.backdrop.text;
    }

    // The string's own content has the first word on the backdrop and the figures, then its view, then its neighbours.
    [[nodiscard]] Stage stage_for(int string, const Company& company) const {
        const auto& strings = project_.script.strings;
        Stage stage{number_, moment_, strings[string].backdrop};
        stage.speech = company.speech;
        stage.narrated = company.narrated;
        auto chosen = strings[string].setting.figures;
        chosen.insert(company.figures.begin(), company.figures.end());
        for (const auto& [slot, shown] : company.texts) {
            stage.slots.push_back(slot);
            stage.backdrop = stage.backdrop.empty() ? strings[shown].backdrop : stage.backdrop;
            chosen.insert(strings[shown].setting.figures.begin(), strings[shown].setting.figures.end());
        }
        stage.backdrop = stage.backdrop.empty() ? backdrop() : stage.backdrop;
        if (set_.slots[stage.slots.front()].window == no_window) {
            return stage;
        }
        for (int i = 0; i < std::ssize(set_.windows); ++i) {
            if (set_.windows[i].screen == number_ && is_open(i, stage)) {
                stage.windows.push_back(i);
            }
        }
        for (const int i : figures_) {
            if (!stands_on(set_.figures[i], stage)) {
                continue;
            }
            if (const auto art = chosen.find(set_.figures[i].name); art == chosen.end()) {
                stage.figures.push_back({i});
            } else if (!art->second.name.empty()) {
                stage.figures.push_back({i, art->second});
            }
        }
        return stage;
    }

    [[nodiscard]] bool is_open(int number, const Stage& stage) const {
        const Window& window = set_.windows[number];
        return std::ranges::any_of(stage.slots, [&](int slot) { return set_.slots[slot].window == number; }) ||
               (shows(window.moments) && !window.pop_up && !window.menu);
    }

    [[nodiscard]] bool stands_on(const Figure& figure, const Stage& stage) const {
        if (figure.screen == screen_.over) {
            return figure.look.kind == Look::Kind::pieces && (figure.moments & 1) != 0;
        }
        return figure.screen == number_ && shows(figure.moments) && (figure.place == 0 || !figure.look.cursor) &&
               !is_speaker(figure) && (figure.slot == no_slot || std::ranges::count(stage.slots, figure.slot) > 0);
    }

    const Project& project_;
    const BoxSet& set_;
    int number_;
    const Screen& screen_;
    int moment_;
    Staging& staging_;
    std::vector<int> figures_;  ///< The screen's, and those of the one beneath it.
    std::map<Stage, int> stages_;
    std::map<std::vector<StagedText>, int> companies_;
};

}  // namespace

std::vector<int> Staging::places_of(int string) const {
    std::vector<int> numbers;
    for (int number = 0; number < std::ssize(places); ++number) {
        if (places[number].text.string == string && !places[number].is_repeat) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

Staging stage_screens(const Project& project) {
    Staging staging;
    for (int screen = 0; screen < std::ssize(project.boxes.screens); ++screen) {
        for (int moment = 0; moment < std::ssize(project.boxes.screens[screen].moments); ++moment) {
            MomentStager(project, screen, moment, staging).add_places();
        }
    }
    std::ranges::stable_sort(staging.places, {},
                             [](const Place& place) { return std::pair(place.stage, place.company); });
    return staging;
}

}  // namespace xq::screens
