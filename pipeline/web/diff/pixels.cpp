#include "pipeline/web/diff/pixels.hpp"

namespace xq {
namespace {

struct Dot {
    int x = 0;
    int y = 0;
    Rgba colour;

    bool operator==(const Dot&) const = default;
};

std::vector<Dot> dots_of(const Page& page, int left, int top, const Ink& ink) {
    Bitmap pens(page.ink.width(), page.ink.height());
    for (const auto& line : page.lines) {
        draw_line(line, page.ink.left, page.ink.top, pens);
    }
    std::vector<Dot> dots;
    for (int y = 0; y < pens.height; ++y) {
        for (int x = 0; x < pens.width; ++x) {
            if (pens.at(x, y) != 0) {
                dots.push_back({left + page.ink.left + x, top + page.ink.top + y, ink.colours.at(pens.at(x, y))});
            }
        }
    }
    return dots;
}

}  // namespace

// From where a box stood to where it stands.
struct PixelComparer::Shift {
    std::string screen;
    int x = 0;
    int y = 0;
    const Ink* old_ink = nullptr;
    const Ink* new_ink = nullptr;
};

PixelComparer::PixelComparer(const Version& before, const Version& after, const std::string& tag)
    : before_(before),
      after_(after),
      old_side_(before.side(tag)),
      new_side_(after.side(tag)),
      old_set_(before.project().boxes_of(*old_side_.built->language)),
      new_set_(after.project().boxes_of(*new_side_.built->language)),
      slots_(after.project().script.strings.size()) {
    for (const auto& place : after.staging.places) {
        if (!place.is_repeat) {
            slots_[place.text.string].push_back(place.text.slot);
        }
    }
}

// A slot is compared with the one that had its turn, so an item that is added to a menu does not change those below it.
std::vector<PixelComparer::Shift> PixelComparer::shifts_of(const StringPair& pair) const {
    const int old_box = before_.project().script.strings[pair.before].box;
    const int new_box = after_.project().script.strings[pair.after].box;
    std::vector<Shift> shifts;
    for (const int number : slots_[pair.after]) {
        const Slot& slot = new_set_.slots[number];
        const Screen& screen = new_set_.screens[slot.screen];
        const auto old_screen = std::ranges::find(old_set_.screens, screen.name, &Screen::name);
        const auto olds =
            old_screen == old_set_.screens.end() ? std::vector<int>() : old_set_.slots_of(*old_screen, old_box);
        if (const int turn = number - new_set_.slots_of(screen, slot.box).front(); turn < std::ssize(olds)) {
            const Slot& old = old_set_.slots[olds[turn]];
            shifts.push_back(
                {screen.name, slot.x - old.x, slot.y - old.y, &old_set_.inks[old.ink], &new_set_.inks[slot.ink]});
        }
    }
    if (shifts.empty()) {
        shifts.push_back(
            {"", 0, 0, &old_set_.inks[old_set_.boxes[old_box].ink], &new_set_.inks[new_set_.boxes[new_box].ink]});
    }
    return shifts;
}

std::optional<Sighting> PixelComparer::first_difference(const StringPair& pair) const {
    const auto& olds = old_side_.shown(pair.before)->cases;
    const auto& news = new_side_.shown(pair.after)->cases;
    if (olds.empty() || news.empty()) {
        return olds.size() == news.size() ? std::nullopt : std::optional(Sighting());
    }
    for (const auto& shift : shifts_of(pair)) {
        const bool is_moved = shift.x != 0 || shift.y != 0 || shift.old_ink->colours != shift.new_ink->colours;
        const auto are_alike = [&](const Page& old, const Page& fresh) {
            return dots_of(old, 0, 0, *shift.old_ink) == dots_of(fresh, shift.x, shift.y, *shift.new_ink);
        };
        for (std::size_t i = 0; i < news.size(); ++i) {
            const auto& old_pages = olds[std::min(i, olds.size() - 1)].pages;
            const auto [old, fresh] = std::ranges::mismatch(old_pages, news[i].pages, are_alike);
            if (old != old_pages.end() || fresh != news[i].pages.end()) {
                return Sighting{shift.screen, news[i].label, static_cast<int>(old - old_pages.begin()), is_moved};
            }
        }
    }
    return olds.size() > news.size() ? std::optional(Sighting{"", olds[news.size()].label}) : std::nullopt;
}

}  // namespace xq
