#include "pipeline/text/load/screen_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/ranges.hpp"
#include "pipeline/text/load/mirror.hpp"
#include "pipeline/text/load/screen_geometry.hpp"
#include "pipeline/text/load/screen_needs.hpp"

namespace xq {
namespace {

struct Place {
    int x = 0;
    int y = 0;
    Location where;
};

// So that nothing hangs on the order in which they were written. Places less than half their height apart are a row.
void sort_for_reading(std::vector<Place>& places, int height) {
    std::ranges::stable_sort(places, {}, &Place::y);
    for (auto row = places.begin(); row != places.end();) {
        const auto end = std::find_if(row, places.end(), [&](const Place& p) { return 2 * (p.y - row->y) > height; });
        std::ranges::stable_sort(row, end, {}, &Place::x);
        row = end;
    }
}

class ScreenReader {
public:
    ScreenReader(const yaml::Entry& entry, const Needs& needs, BoxSet& set, Findings& findings)
        : fields_(entry.value, {"tiles", "backdrop", "over", "boxes", "inks", "figures", "windows", "mirror"},
                  findings),
          needs_(needs),
          need_(find_in(needs.screens, entry.key.text)),
          set_(set),
          findings_(findings),
          number_(static_cast<int>(set.screens.size())),
          screen_{yaml::as_id(entry.key, findings), fields_.integer("tiles", 1, set.display.tiles, set.display.tiles),
                  static_cast<int>(set.slots.size()), 0, entry.key.where} {}

    void read() && {
        read_backdrops();
        for (const auto& [name, places] : fields_.map("boxes")) {
            if (const auto box = yaml::as_choice(name, "box", set_.box_names(), findings_)) {
                read_slots(places, *box);
            }
        }
        for (const auto& [box, name] : fields_.map("inks")) {
            const auto ink = yaml::as_choice(name, "ink", mapped(set_.inks, &Ink::name), findings_);
            for (const int slot : slots_named(box)) {
                set_.slots[slot].ink = ink.value_or(0);
            }
        }
        add_fixed_figures();
        for (const auto& figure : fields_.map("figures")) {
            read_figure(figure);
        }
        for (const auto& window : fields_.map("windows")) {
            read_window(window);
        }
        screen_.mirror = static_cast<Mirror>(
            fields_.choice("mirror", {"all", "pop-ups", "none"}, static_cast<int>(usual_mirror(set_, number_))));
        set_.screens.push_back(std::move(screen_));
    }

private:
    [[nodiscard]] const BoxNeed* need_of(int box) const {
        return need_ != nullptr ? find_in(need_->boxes, set_.boxes[box].name) : nullptr;
    }

    void read_backdrops() {
        for (const auto& moment : need_ != nullptr ? need_->moments : std::vector<MomentNeed>(1)) {
            screen_.moments.push_back({.name = moment.name, .spare_tiles = moment.spare_tiles});
        }
        if (const auto* over = fields_.find("over")) {
            screen_.over = yaml::as_choice(*over, "screen", mapped(set_.screens, &Screen::name), findings_);
        }
        const auto* backdrop = fields_.find("backdrop");
        if (backdrop != nullptr && backdrop->is_map() && screen_.moments.size() > 1) {
            const auto names = mapped(screen_.moments, &Moment::name);
            const yaml::Fields by_moment(*backdrop, {names.begin(), names.end()}, findings_);
            for (auto& moment : screen_.moments) {
                const auto* node = by_moment.require(moment.name);
                moment.backdrop = node != nullptr ? *node : yaml::Node();
            }
        } else if (backdrop != nullptr) {
            for (auto& moment : screen_.moments) {
                moment.backdrop = {.where = backdrop->where, .text = yaml::as_text(*backdrop, findings_)};
            }
        }
    }

    [[nodiscard]] std::vector<Place> read_places(const yaml::Node& node) {
        const bool several = !node.items.empty() && node.items.front().is_list();
        std::vector<Place> places;
        for (const auto* place : several ? yaml::one_or_many(node) : std::vector{&node}) {
            const auto corner = yaml::as_integers(*place, 2, 0, set_.display.width - 1, findings_);
            places.push_back({corner[0], corner[1], place->where});
        }
        return places;
    }

    void read_slots(const yaml::Node& node, int box) {
        const auto* list = node.is_map() ? yaml::Fields(node, {"either"}, findings_).require("either") : &node;
        auto places = list != nullptr ? read_places(*list) : std::vector<Place>();
        Slot slot{.screen = number_, .box = box, .either = node.is_map(), .ink = set_.boxes[box].ink};
        if (const auto* need = need_of(box)) {
            sort_for_reading(places, set_.boxes[box].height);
            slot.moments = 0;
            for (const auto& showing : need->shows) {
                slot.moments |= screen_.moments_named(showing.moment);
            }
            for (int ink = 0; ink < std::ssize(set_.inks); ++ink) {
                if (std::ranges::count(need->inks, set_.inks[ink].name) > 0) {
                    slot.other_inks.push_back(ink);
                }
            }
        }
        for (const auto& place : places) {
            std::tie(slot.x, slot.y, slot.where) = std::tie(place.x, place.y, place.where);
            set_.slots.push_back(slot);
            ++screen_.slot_count;
            slot.shares_tiles = slot.either;
        }
    }

    [[nodiscard]] std::vector<std::string> own_box_names() const {
        std::vector<std::string> names;
        for (int slot = screen_.first_slot; slot < std::ssize(set_.slots); ++slot) {
            names.push_back(set_.boxes[set_.slots[slot].box].name);
        }
        names.erase(std::unique(names.begin(), names.end()), names.end());
        return names;
    }

    [[nodiscard]] std::vector<int> slots_named(const yaml::Node& box) {
        return yaml::as_choice(box, "box", own_box_names(), findings_) ? set_.slots_of(screen_, box.text)
                                                                       : std::vector<int>();
    }

    void add_figures(Figure figure, const std::vector<Place>& places) {
        for (const auto& place : places) {
            std::tie(figure.x, figure.y, figure.where) = std::tie(place.x, place.y, place.where);
            set_.figures.push_back(figure);
            ++figure.place;
        }
    }

    [[nodiscard]] Figure figure_for(const std::string& name, const FigureNeed& need) const {
        return {.name = name,
                .look = need.look,
                .screen = number_,
                .moments = screen_.moments_named(need.moment),
                .is_engines = true,
                .is_fixed = !need.at.empty()};
    }

    void add_fixed_figures() {
        if (need_ == nullptr) {
            return;
        }
        for (const auto& [name, need] : need_->figures) {
            auto places = mapped(need.at, [&](const auto& corner) {
                return Place{corner[0], corner[1], need.look.where};
            });
            add_figures(figure_for(name, need), places);
        }
    }

    // The engine's needs say how its own figures look, and the screen only where they stand.
    void read_figure(const yaml::Entry& entry) {
        Figure figure{.name = yaml::as_id(entry.key, findings_), .screen = number_, .where = entry.key.where};
        if (const auto* need = need_ != nullptr ? find_in(need_->figures, figure.name) : nullptr) {
            figure = figure_for(figure.name, *need);
        } else if (const auto* look = find_in(needs_.figures, figure.name)) {
            figure.look = *look;
            figure.is_engines = true;
        }
        const std::initializer_list<std::string_view> placing = {"at", "before", "after", "gap"};
        const yaml::Fields fields(entry.value, figure.is_engines ? std::vector(placing) : look_keys_and(placing),
                                  findings_);
        if (!figure.is_engines) {
            figure.look = read_look(fields, entry.key.where, findings_);
        }
        const auto* at = fields.find("at");
        figure.after = fields.find("after") != nullptr;
        const auto* beside = fields.find(figure.after ? "after" : "before");
        if (figure.is_fixed) {
            findings_.error("engine-need", entry.key.where, fmt::format("the game places \"{}\" itself", figure.name),
                            "give your figure another name");
        } else if ((at == nullptr) == (beside == nullptr) || (figure.after && fields.find("before") != nullptr)) {
            findings_.error("missing-field", entry.key.where, "a figure has one of `at`, `before` and `after`",
                            "write `at: [x, y]`, or `before:` and the name of a box");
        } else if (at != nullptr) {
            add_figures(figure, read_places(*at));
        } else {
            figure.gap = fields.integer("gap", 0, set_.display.width, 0);
            figure.where = entry.key.where;
            attach(figure, *beside);
        }
    }

    void attach(Figure figure, const yaml::Node& boxes) {
        for (const auto* box : yaml::one_or_many(boxes)) {
            for (const int slot : slots_named(*box)) {
                figure.slot = slot;
                figure.moments = set_.slots[slot].moments;
                set_.figures.push_back(figure);
                ++figure.place;
            }
        }
    }

    void read_window(const yaml::Entry& entry) {
        const yaml::Fields fields(entry.value, {"style", "around", "each", "area"}, findings_);
        std::vector<std::string> styles = {"painted"};
        for (const auto& style : set_.display.window_styles) {
            styles.emplace_back(style.name);
        }
        Window window{.name = yaml::as_id(entry.key, findings_),
                      .screen = number_,
                      .style = fields.choice("style", styles, 1) - 1,
                      .where = entry.key.where};
        if (const auto* area = window.style == Window::painted ? fields.require("area") : fields.find("area")) {
            const auto sides = yaml::as_integers(*area, 4, 0, set_.display.width, findings_);
            window.area = {sides[0], sides[1], sides[2], sides[3]};
        }
        const auto* around = fields.require("around");
        const auto names = around != nullptr ? yaml::one_or_many(*around) : std::vector<const yaml::Node*>();
        const int first = static_cast<int>(set_.windows.size());
        const bool each = fields.flag("each");
        for (const auto* name : names) {
            enclose(*name, window, first, each);
        }
    }

    // With `each`, the first places of all that it names get one window, the second places another, and so on.
    void enclose(const yaml::Node& name, const Window& window, int first, bool each) {
        const auto put = [&](auto& thing, int place) -> Window& {
            if (thing.window != no_window) {
                findings_.error(
                    "duplicate-key", name.where,
                    fmt::format(R"("{}" is already in the window "{}")", name.text, set_.windows[thing.window].name),
                    "name it in one window only");
            }
            thing.window = first + (each ? place : 0);
            set_.windows.resize(std::max<std::size_t>(set_.windows.size(), thing.window + 1), window);
            set_.windows[thing.window].moments |= thing.moments;
            return set_.windows[thing.window];
        };
        auto choices = own_box_names();
        for (auto& figure : set_.figures) {
            if (figure.screen == number_ && figure.slot == no_slot) {
                choices.push_back(figure.name);
                if (figure.name == name.text) {
                    put(figure, figure.place);
                }
            }
        }
        std::ignore = yaml::as_choice(name, "box", choices, findings_);
        int place = 0;
        for (const int slot : set_.slots_of(screen_, name.text)) {
            using enum BoxNeed::Window;
            auto& holder = put(set_.slots[slot], place++);
            const auto* need = need_of(set_.slots[slot].box);
            const auto kind = need != nullptr ? need->window : fixed;
            holder.pop_up = holder.pop_up || kind == pop_up || kind == pop_up_menu;
            holder.menu = holder.menu || kind == menu || kind == pop_up_menu;
            holder.lit = holder.lit || kind == lit;
            for (auto& figure : set_.figures) {
                figure.window = figure.slot == slot ? set_.slots[slot].window : figure.window;
            }
        }
    }

    yaml::Fields fields_;
    const Needs& needs_;
    const ScreenNeed* need_;
    BoxSet& set_;
    Findings& findings_;
    int number_;
    Screen screen_;
};

}  // namespace

void read_screens(const std::vector<yaml::Entry>& entries, const Needs& needs, BoxSet& set, Findings& findings) {
    for (const auto& entry : entries) {
        ScreenReader(entry, needs, set, findings).read();
    }
    check_screen_needs(set, needs, findings);
    check_clashes(set, findings);
}

}  // namespace xq
