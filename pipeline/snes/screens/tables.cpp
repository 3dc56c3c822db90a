#include "pipeline/snes/screens/tables.hpp"

#include <algorithm>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/banks/symbols.hpp"
#include "pipeline/snes/screens/art_check.hpp"
#include "pipeline/snes/screens/layers.hpp"
#include "pipeline/snes/screens/locales.hpp"
#include "pipeline/snes/window_styles.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq::screens {
namespace {

constexpr int nothing = 0xFFFF;
constexpr int nobody = 0xFF;
constexpr int mirrored_flag = 1;
constexpr int in_front_flag = 2;
constexpr int view_size = 8;

void put_words(std::string& table, const std::vector<int>& words) {
    for (const int word : words) {
        put_u16(table, word);
    }
}

int index_in(const std::vector<std::string>& names, const std::string& name, int otherwise) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? otherwise : static_cast<int>(found - names.begin());
}

class TableWriter {
public:
    TableWriter(const Project& project, const BoxSet& set, const ArtIndex& art)
        : project_(project), set_(set), art_(art) {}

    StageOutput write(const Staging& staging) && {
        add_list({});
        for (const Figure& figure : set_.figures) {
            add_figure(figure);
        }
        for (int slot = 0; slot < std::ssize(set_.slots); ++slot) {
            add_fittings(slot);
        }
        for (int screen = 0; screen < std::ssize(set_.screens); ++screen) {
            add_screen(screen);
        }
        add_staging(staging);
        StageOutput output{.blobs = {slot_table(set_)}};
        for (auto& [name, bytes] : tables_) {
            output.blobs.push_back({name, std::move(bytes)});
        }
        output.add_include("screens", constants_);
        return output;
    }

private:
    int add_row(const std::string& table, int row_size, const std::vector<int>& words) {
        const int number = static_cast<int>(tables_[table].size()) / row_size;
        put_words(tables_[table], words);
        return number;
    }

    // Gives its offset.
    int add_list(std::vector<int> words) {
        words.push_back(nothing);
        const auto [found, is_new] = lists_.try_emplace(words);
        if (is_new) {
            found->second = add_row("screen_lists", 1, words);
        }
        return found->second;
    }

    int window_number(const Frame& frame) {
        if (frame.style == Window::painted) {
            return nothing;
        }
        const auto known = std::ranges::find(frames_, frame);
        if (known != frames_.end()) {
            return static_cast<int>(known - frames_.begin());
        }
        frames_.push_back(frame);
        const Rect cells = frame.area.cells(tiles::tile_size);
        return add_row("screen_windows", window_size,
                       {cells.left | cells.top << 8, cells.right | cells.bottom << 8, first_window_tile(frame.style),
                        frame.pop_up ? 1 : 0});
    }

    [[nodiscard]] int speaker_word(const std::string& speaker, const std::string& face) const {
        return index_in(project_.conventions.speakers, speaker, nobody) | index_in(project_.conventions.faces, face, 0)
                                                                              << 8;
    }

    // Where the engine chooses the picture, any that fills the room is typical.
    [[nodiscard]] int typical_picture(const Look& look) const {
        for (const auto& name : art_.names("PICTURE")) {
            if (const auto size = art_.size("picture", name); size.width == look.width && size.height == look.height) {
                return art_.value("PICTURE", name).value_or(nothing);
            }
        }
        return nothing;
    }

    [[nodiscard]] int art_of(const Figure& figure) const {
        const Look& look = figure.look;
        if (look.art.empty() || look.kind == Look::Kind::pieces) {
            return look.kind == Look::Kind::picture && figure.is_engines ? typical_picture(look) : nothing;
        }
        const auto& name = look.art[figure.place % look.art.size()].text;
        return look.kind == Look::Kind::portrait
                   ? speaker_word(name, look.face.text)
                   : art_.value(look.kind == Look::Kind::sprite ? "SPRITE" : "PICTURE", name).value_or(nothing);
    }

    // The engine's portraits come first, as its games count theirs from 0.
    [[nodiscard]] int portrait_slot(const Figure& figure) const {
        return static_cast<int>(std::ranges::count_if(set_.figures, [&](const Figure& other) {
            return other.screen == figure.screen && other.look.kind == Look::Kind::portrait && !is_speaker(other) &&
                   std::pair(!other.is_engines, &other) < std::pair(!figure.is_engines, &figure);
        }));
    }

    [[nodiscard]] int art_of(const Part& part) const {
        if (part.kind == Look::Kind::pieces) {
            return part.piece;
        }
        if (part.kind == Look::Kind::portrait) {
            return speaker_word(part.art.name, part.art.face);
        }
        const auto drawn = art_.value(part.kind == Look::Kind::sprite ? "SPRITE" : "PICTURE", part.art.name);
        return drawn ? *drawn : art_.value("INSET", part.art.name).value_or(nothing);
    }

    int add_figure_row(Look::Kind kind, int x, int y, int art, int detail = 0, Sway sway = Sway::none, int flags = 0) {
        const auto towards = [&](Sway less, Sway more) { return sway == more ? 1 : sway == less ? -1 : 0; };
        return add_row("screen_figures", figure_size,
                       {x, y, static_cast<int>(art == nothing ? Look::Kind::room : kind), art, detail, flags,
                        towards(Sway::left, Sway::right), towards(Sway::up, Sway::down)});
    }

    [[nodiscard]] int flags_of(const Figure& figure, bool mirrored) const {
        return (mirrored ? mirrored_flag : 0) | (is_in_front(set_, figure) ? in_front_flag : 0);
    }

    void add_figure(const Figure& figure) {
        const Look& look = figure.look;
        const Rect area = figure_area(set_, figure);
        const bool by_centre = look.kind == Look::Kind::sprite || look.kind == Look::Kind::room;
        const int number = add_figure_row(look.kind, area.left + (by_centre ? look.width / 2 : 0),
                                          area.top + (by_centre ? look.height / 2 : 0), art_of(figure),
                                          portrait_slot(figure), look.sway, flags_of(figure, look.mirrored));
        if (figure.place == 0) {
            const auto name = constant_name("FIGURE", set_.screens[figure.screen].name + "-" + figure.name);
            constants_.insert(constants_.end(), {{name, number},
                                                 {name + "_X", area.left},
                                                 {name + "_Y", area.top},
                                                 {name + "_WIDTH", look.width},
                                                 {name + "_HEIGHT", look.height}});
        }
    }

    [[nodiscard]] std::optional<int> figure_beside(int slot, bool after) const {
        const auto found = std::ranges::find_if(set_.figures, [&](const Figure& figure) {
            return figure.slot == slot && figure.after == after && figure.is_engines && !is_speaker(figure);
        });
        return found == set_.figures.end() ? std::nullopt : std::optional<int>(found - set_.figures.begin());
    }

    // Any slot can be pointed at, and spoken in.
    void add_fittings(int slot) {
        constexpr int pointer_distance = 9;
        constexpr int off_screen = 0xFF00;
        const Rect area = slot_area(set_, set_.slots[slot]);
        const Rect portrait = portrait_beside(set_, slot);
        const int window = set_.slots[slot].window;
        auto before = figure_beside(slot, false);
        if (!before) {
            const bool turned = set_.slots[slot].mirrored;
            before = add_figure_row(Look::Kind::sprite,
                                    turned ? area.right + pointer_distance : area.left - pointer_distance,
                                    area.top + area.height() / 2, art_.value("SPRITE", "pointer").value_or(nothing), 0,
                                    turned ? Sway::left : Sway::right, in_front_flag | (turned ? mirrored_flag : 0));
        }
        put_words(tables_["slot_fittings"],
                  {window_number(window == no_window ? frame_round(set_, slot) : frame_of(set_, window, slot)), *before,
                   figure_beside(slot, true).value_or(*before),
                   portrait.left < 0 ? off_screen : portrait.left | std::max(portrait.top, 0) << 8});
    }

    int add_view(const std::string& backdrop, const std::vector<Frame>& frames, std::vector<int> figures, int speech) {
        std::vector<int> windows;
        for (const Frame& frame : frames) {
            const int number = window_number(frame);
            if (number != nothing && std::ranges::count(windows, number) == 0) {
                windows.push_back(number);
            }
        }
        return add_row(
            "screen_views", view_size,
            {art_.value("BACKDROP", backdrop).value_or(0), add_list(windows), add_list(std::move(figures)), speech});
    }

    // What stays for as long as the screen does. The engine opens pop-ups and menus, and draws its own figures.
    void add_screen(int number) {
        const Screen& screen = set_.screens[number];
        for (const Moment& moment : screen.moments) {
            const Moments now = screen.moments_named(moment.name);
            std::vector<Frame> frames;
            for (int i = 0; i < std::ssize(set_.windows); ++i) {
                const Window& window = set_.windows[i];
                if (window.screen == number && (window.moments & now) != 0 && !window.pop_up && !window.menu) {
                    frames.push_back(frame_of(set_, i));
                }
            }
            std::vector<int> figures;
            for (int i = 0; i < std::ssize(set_.figures); ++i) {
                const Figure& figure = set_.figures[i];
                if (figure.screen == number && (figure.moments & now) != 0 && !figure.is_engines) {
                    figures.push_back(i);
                }
            }
            if (!moment.backdrop.is_empty()) {
                const auto name = constant_name("SCREEN", screen.name + (moment.name.empty() ? "" : "-") + moment.name);
                constants_.push_back({name, add_view(moment.backdrop.text, frames, figures, 0)});
                constants_.push_back({name + "_BACKDROP", art_.value("BACKDROP", moment.backdrop.text).value_or(0)});
            }
        }
    }

    // `index` counts the parts of its figure.
    int add_part(const Part& part, int index) {
        if (part.is_whole) {
            return part.figure;
        }
        const auto [found, is_new] = parts_.try_emplace({part.figure, index, part.art});
        if (is_new) {
            const Figure& figure = set_.figures[part.figure];
            const int detail = part.kind == Look::Kind::pieces ? figure.look.piece_size : portrait_slot(figure);
            found->second = add_figure_row(part.kind, part.x, part.y, art_of(part), detail, figure.look.sway,
                                           flags_of(figure, part.art.turned));
        }
        return found->second;
    }

    int add_stage(const Stage& stage) {
        std::vector<int> figures;
        std::map<int, int> counts;
        for (const Part& part : parts_of(project_.conventions, set_, stage)) {
            figures.push_back(add_part(part, counts[part.figure]++));
        }
        return add_view(stage.backdrop, frames_of(set_, stage), figures, stage.speech);
    }

    int add_company(const std::vector<StagedText>& company) {
        std::vector<int> words;
        for (const auto& [slot, string] : company) {
            words.insert(words.end(), {slot, string});
        }
        words.push_back(nothing);
        return add_row("proof_texts", 1, words);
    }

    void add_staging(const Staging& staging) {
        auto views = mapped(staging.stages, [&](const Stage& stage) { return add_stage(stage); });
        auto companies = mapped(staging.companies, [&](const auto& one) { return add_company(one); });
        for (const Place& place : staging.places) {
            put_u16(tables_["proof_views"], views[place.stage]);
            put_u16(tables_["proof_companies"], companies[place.company]);
            put_u16(tables_["proof_slots"], place.text.slot);
            put_u16(tables_["proof_strings"], place.text.string);
            put_u16(tables_["proof_speakers"], speaker_word(place.speaker, place.face));
        }
    }

    const Project& project_;
    const BoxSet& set_;
    const ArtIndex& art_;
    std::map<std::string, std::string> tables_;
    Constants constants_ = {{"SHOWS_SPRITE", static_cast<int>(Look::Kind::sprite)},
                            {"SHOWS_PORTRAIT", static_cast<int>(Look::Kind::portrait)},
                            {"SHOWS_PICTURE", static_cast<int>(Look::Kind::picture)},
                            {"SHOWS_PIECE", static_cast<int>(Look::Kind::pieces)}};
    std::vector<Frame> frames_;
    std::map<std::vector<int>, int> lists_;
    std::map<std::tuple<int, int, FigureArt>, int> parts_;
};

}  // namespace

StageOutput build_screens(const Project& project, const Staging& staging, const StageOutput& art) {
    const ArtIndex index(art);
    const auto tables_for = [&](const BoxSet& set) { return TableWriter(project, set, index).write(staging); };
    auto output = tables_for(project.boxes);
    output.findings = check_art(project, project.boxes, index);
    add_locales(
        project, index, [&](const BoxSet& set) { return tables_for(set).blobs; }, output);
    return output;
}

}  // namespace xq::screens
