#include "pipeline/snes/screens/art_check.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>
#include <utility>

#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/screens/scenery.hpp"
#include "pipeline/snes/screens/tables.hpp"
#include "pipeline/snes/window_styles.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq::screens {
namespace {

// What WCAG asks for large text, which a pixel font on a television is.
constexpr double least_contrast = 3;

std::string hex(Rgba colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.r & 0xF8, colour.g & 0xF8, colour.b & 0xF8);
}

class ArtChecker {
public:
    ArtChecker(const Project& project, const BoxSet& set, const ArtIndex& art)
        : project_(project),
          conventions_(project.conventions),
          set_(set),
          art_(art),
          scenery_([&art](const std::string& name) { return art.blob(name); }) {}

    Findings run() && {
        for (const auto& [name, look] : conventions_.needs.figures) {
            check_look(name, look);
        }
        for (const Figure& figure : set_.figures) {
            if (figure.place == 0 && !conventions_.needs.figures.contains(figure.name)) {
                check_look(figure.name, figure.look);
            }
        }
        for (int screen = 0; screen < std::ssize(set_.screens); ++screen) {
            check_portraits(screen);
            for (int moment = 0; moment < std::ssize(set_.screens[screen].moments); ++moment) {
                check_moment(screen, moment);
            }
        }
        findings_.sort();
        return std::move(findings_);
    }

private:
    [[nodiscard]] bool has(std::string_view what, std::string_view prefix, const yaml::Node& name) {
        return yaml::as_choice(name, what, art_.names(prefix), findings_).has_value();
    }

    [[nodiscard]] std::optional<std::pair<int, int>> size_of(const yaml::Node& name, Look::Kind kind) {
        if (kind == Look::Kind::sprite && has("sprite", "SPRITE", name)) {
            return std::pair(art_.value("WIDTH_OF", name.text).value_or(0),
                             art_.value("HEIGHT_OF", name.text).value_or(0));
        }
        if (kind == Look::Kind::picture && has("picture", "PICTURE", name)) {
            const auto size = art_.size("picture", name.text);
            return std::pair(size.width, size.height);
        }
        if (kind == Look::Kind::portrait && yaml::as_choice(name, "speaker", conventions_.speakers, findings_)) {
            return std::pair(art::portrait_size, art::portrait_size);
        }
        return std::nullopt;
    }

    void check_look(const std::string& figure, const Look& look) {
        if (!look.face.is_empty()) {
            std::ignore = yaml::as_choice(look.face, "face", conventions_.faces, findings_);
        }
        for (const auto& name : look.art) {
            const auto size = size_of(name, look.kind);
            if (size && (size->first > look.width || size->second > look.height)) {
                findings_.error(
                    "no-room", name.where,
                    fmt::format(R"("{}" takes {}×{} px round its middle; the figure "{}" has {}×{})", name.text,
                                size->first, size->second, figure, look.width, look.height),
                    name.where.file == boxes_file ? "give the figure a larger `size`" : "draw it smaller in art/");
            }
        }
    }

    void check_portraits(int screen) {
        int portraits = 0;
        int speakers = 0;
        for (const Figure& figure : set_.figures) {
            if (figure.screen == screen && figure.look.kind == Look::Kind::portrait) {
                speakers = is_speaker(figure) ? 1 : speakers;
                portraits += is_speaker(figure) ? 0 : 1;
            }
        }
        if (portraits + speakers > portrait_slots) {
            findings_.error(
                "limit", set_.screens[screen].where,
                fmt::format("this screen has {} portraits; the console holds {}", portraits + speakers, portrait_slots),
                "remove one");
        }
    }

    // A picture and the pieces would both take the tiles that the backdrop leaves.
    [[nodiscard]] int tiles_for_picture(int screen, int moment) {
        bool is_taken = set_.screens[screen].moments[moment].spare_tiles > 0;
        int needed = 0;
        for (const Figure& figure : set_.figures) {
            if (figure.screen != screen || figure.look.kind != Look::Kind::picture ||
                (figure.moments >> moment & 1) == 0) {
                continue;
            }
            const Rect area = figure_area(set_, figure);
            if (std::exchange(is_taken, true)) {
                findings_.error("limit", figure.where, "a screen shows one picture, or a game's pieces",
                                "remove this one, or paint it into the backdrop");
            } else if (area.left % tiles::tile_size != 0 || area.top % tiles::tile_size != 0) {
                findings_.error("bad-value", figure.where, "a picture stands at multiples of 8 px", "round its place");
            } else if (!figure.look.art.empty() && art_.value("PICTURE", figure.look.art.front().text)) {
                needed = art_.size("picture", figure.look.art.front().text).tiles;
            }
        }
        return needed;
    }

    void check_moment(int screen, int number) {
        const Screen& described = set_.screens[screen];
        const Moment& moment = described.moments[number];
        const bool has_backdrop = !moment.backdrop.is_empty() && has("backdrop", "BACKDROP", moment.backdrop);
        const int needed = std::max(moment.spare_tiles, tiles_for_picture(screen, number));
        if (has_backdrop && needed > art::card_tiles) {
            const int spare =
                art::background_tiles - art::window_tiles - art_.size("backdrop", moment.backdrop.text).tiles;
            if (spare < needed) {
                findings_.error("vram-full", moment.backdrop.where,
                                fmt::format("the backdrop \"{}\" leaves {} tiles of video memory; the screen \"{}\" "
                                            "needs {} for what stands on it",
                                            moment.backdrop.text, spare, described.name, needed),
                                fmt::format("give it `reserve: {}` in art/ to learn where it gets too busy", needed));
            }
        }
        auto backdrops = chosen_backdrops(screen, number);
        if (has_backdrop) {
            backdrops.insert(moment.backdrop.text);
        }
        for (int i = described.first_slot; i < described.first_slot + described.slot_count; ++i) {
            const Slot& slot = set_.slots[i];
            if (slot.window == no_window || (slot.moments >> number & 1) == 0) {
                continue;
            }
            const bool is_painted = set_.windows[slot.window].style == Window::painted;
            for (const auto& backdrop : is_painted ? backdrops : std::set{moment.backdrop.text}) {
                check_inks(i, backdrop);
            }
        }
    }

    // Those that the content puts in place of the screen's own.
    [[nodiscard]] std::set<std::string> chosen_backdrops(int screen, int moment) const {
        std::set<std::string> names;
        for (const Use& use : project_.uses) {
            if (use.screen == screen && (use.moments >> moment & 1) != 0) {
                names.insert(project_.script.strings[use.string].backdrop);
            }
        }
        std::erase_if(names, [&](const std::string& name) { return !art_.value("BACKDROP", name); });
        return names;
    }

    void check_inks(int number, const std::string& backdrop) {
        const Slot& slot = set_.slots[number];
        // In a menu, each slot may be the last.
        Frame frame = frame_of(set_, slot.window, number);
        check_ink(slot, slot.ink, frame, backdrop);
        frame.style = set_.windows[slot.window].lit ? lit_window : frame.style;
        for (const int ink : slot.other_inks) {
            check_ink(slot, ink, frame, backdrop);
        }
    }

    void check_ink(const Slot& slot, int ink, const Frame& frame, const std::string& backdrop) {
        const auto behind =
            frame.style == Window::painted ? backdrop : fmt::format("window-{}", window_styles.at(frame.style).name);
        auto colours = scenery_.ground(slot_area(set_, slot), frame, backdrop).pixels;
        colours.erase(std::unique(colours.begin(), colours.end()), colours.end());
        const auto report = [&](const std::string& message, const std::string& fix) {
            if (reported_.emplace(ink, behind).second) {
                findings_.error("low-contrast", slot.where,
                                fmt::format(R"(in the box "{}" on the screen "{}", {})", set_.boxes[slot.box].name,
                                            set_.screens[slot.screen].name, message),
                                fix);
            }
        };
        for (const Rgba ground : std::set(colours.begin(), colours.end())) {
            for (int pen = 1; pen < std::ssize(set_.inks[ink].colours); ++pen) {
                const Rgba colour = set_.inks[ink].colours.at(pen);
                if (!tiles::is_opaque(ground)) {
                    report(fmt::format("anything may show through \"{}\" behind the text", behind), "fill it in art/");
                } else if (const double ratio = contrast(colour, ground); ratio < least_contrast) {
                    report(fmt::format(R"({} of the ink "{}" stands on {} of "{}": a contrast of {:.1f}, below {})",
                                       hex(colour), set_.inks[ink].name, hex(ground), behind,
                                       std::floor(ratio * 10) / 10, least_contrast),
                           fmt::format("give the box another ink, or change the colours in {} or art/", boxes_file));
                }
            }
        }
    }

    const Project& project_;
    const Conventions& conventions_;
    const BoxSet& set_;
    const ArtIndex& art_;
    Scenery scenery_;
    std::set<std::pair<int, std::string>> reported_;
    Findings findings_;
};

}  // namespace

Findings check_art(const Project& project, const BoxSet& set, const ArtIndex& art) {
    return ArtChecker(project, set, art).run();
}

}  // namespace xq::screens
