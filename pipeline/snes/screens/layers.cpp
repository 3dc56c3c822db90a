#include "pipeline/snes/screens/layers.hpp"

#include <fmt/core.h>

#include "pipeline/snes/pictures/catalogue.hpp"
#include "pipeline/snes/window_styles.hpp"
#include "pipeline/text/layout/page.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq::screens {
namespace {

void add_pieces(const Conventions& conventions, const Look& look, const Rect& area, int figure,
                std::vector<Part>& parts) {
    for (int row = 0; row < std::ssize(look.art); ++row) {
        for (int column = 0; column < std::ssize(look.art[row].text); ++column) {
            const auto piece = conventions.piece_letters.find(look.art[row].text[column]);
            if (piece != std::string::npos) {
                parts.push_back({figure,
                                 look.kind,
                                 area.left + column * look.pitch,
                                 area.top + row * look.piece_size,
                                 {},
                                 static_cast<int>(piece)});
            }
        }
    }
}

void add_parts(const Conventions& conventions, const BoxSet& set, const StagedFigure& staged,
               std::vector<Part>& parts) {
    const Figure& figure = set.figures[staged.figure];
    const Look& look = figure.look;
    const Rect area = figure_area(set, figure);
    Part part{staged.figure, look.kind, area.left, area.top, staged.art};
    if (part.art.name.empty() && !look.art.empty()) {
        part.art.name = look.art[figure.place % look.art.size()].text;
        part.is_whole = look.pitch == 0;
    }
    part.art.face = part.art.face.empty() ? look.face.text : part.art.face;
    part.art.turned = part.art.turned != look.mirrored;
    if (look.kind == Look::Kind::pieces) {
        add_pieces(conventions, look, area, staged.figure, parts);
    } else if (look.kind == Look::Kind::sprite) {
        const int pitch = look.pitch > 0 ? look.pitch : look.width;
        part.y += look.height / 2;
        for (part.x += pitch / 2; part.x < area.right; part.x += std::max(pitch, 1)) {
            parts.push_back(part);
        }
    } else if (look.kind != Look::Kind::room && !part.art.name.empty()) {
        parts.push_back(part);
    }
}

std::string disc_picture(const Conventions& conventions, int piece, int pixels) {
    auto size = art::disc_sizes.front();
    for (const auto& larger : art::disc_sizes) {
        size = larger.pixels <= pixels ? larger : size;
    }
    const bool is_back = conventions.piece_letters[piece] == '?' || piece >= std::ssize(conventions.speakers);
    return fmt::format("disc-{}-{}", size.name, is_back ? "back" : conventions.speakers[piece]);
}

Layer layer_of(const Conventions& conventions, const Look& look, const Part& part) {
    const Rect corner{part.x, part.y, part.x, part.y};
    const auto sized = [&](int width, int height) { return Rect{part.x, part.y, part.x + width, part.y + height}; };
    switch (part.kind) {
        case Look::Kind::pieces:
            return {Layer::Kind::centred, disc_picture(conventions, part.piece, look.piece_size),
                    sized(look.piece_size, look.piece_size)};
        case Look::Kind::portrait:
            return {part.art.turned ? Layer::Kind::mirrored : Layer::Kind::centred,
                    speaker_picture(conventions, part.art.name, part.art.face),
                    sized(art::portrait_size, art::portrait_size)};
        case Look::Kind::picture:
            return {Layer::Kind::inset, part.art.name, corner};
        default:
            return {part.art.turned ? Layer::Kind::mirrored : Layer::Kind::centred, part.art.name, corner};
    }
}

}  // namespace

std::vector<Part> parts_of(const Conventions& conventions, const BoxSet& set, const Stage& stage) {
    std::vector<Part> parts;
    const Look* narrator = find_in(conventions.needs.figures, "narrator");
    if (stage.narrated && narrator != nullptr && !narrator->art.empty()) {
        const Rect area = portrait_beside(set, stage.speech);
        parts.push_back({static_cast<int>(speaker_beside(set, stage.speech) - set.figures.data()),
                         Look::Kind::sprite,
                         area.left + area.width() / 2,
                         area.top + area.height() / 2,
                         {narrator->art.front().text}});
    }
    for (const StagedFigure& figure : stage.figures) {
        add_parts(conventions, set, figure, parts);
    }
    return parts;
}

bool is_in_front(const BoxSet& set, const Figure& figure) {
    return figure.window != no_window && set.windows[figure.window].pop_up;
}

// Windows, pictures and discs share one plane of the console. So a pop-up takes whole cells from them, and the backdrop
// shows through its holes; but it covers sprites only where it is opaque.
std::vector<Layer> stage_layers(const Conventions& conventions, const BoxSet& set, const Stage& stage) {
    const auto frames = frames_of(set, stage);
    const auto parts = parts_of(conventions, set, stage);
    std::vector<Layer> layers = {{Layer::Kind::behind, stage.backdrop, {0, 0, set.display.width, set.display.height}}};
    const auto add_windows = [&](bool pop_ups) {
        for (const Frame& frame : frames) {
            if (frame.style != Window::painted && frame.pop_up == pop_ups) {
                layers.push_back(
                    {Layer::Kind::window, fmt::format("window-{}", window_styles.at(frame.style).name), frame.area});
            }
        }
    };
    const auto add_parts_where = [&](const auto& is_wanted) {
        for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
            const Figure& figure = set.figures[part->figure];
            if (is_wanted(part->kind == Look::Kind::pieces || part->kind == Look::Kind::picture,
                          is_in_front(set, figure))) {
                layers.push_back(layer_of(conventions, figure.look, *part));
            }
        }
    };
    add_windows(false);
    add_parts_where([](bool is_flat, bool /*in_front*/) { return is_flat; });
    for (const Frame& frame : frames) {
        if (frame.pop_up) {
            layers.push_back({Layer::Kind::behind, stage.backdrop, frame.area});
        }
    }
    add_parts_where([](bool is_flat, bool in_front) { return !is_flat && !in_front; });
    add_windows(true);
    add_parts_where([](bool is_flat, bool in_front) { return !is_flat && in_front; });
    return layers;
}

std::string speaker_picture(const Conventions& conventions, const std::string& speaker, const std::string& face) {
    return speaker.empty() ? ""
                           : fmt::format("portrait-{}-{}", speaker, face.empty() ? conventions.faces.front() : face);
}

Layer page_arrow(const BoxSet& set, int slot) {
    const Slot& inner = set.slots[slot];
    return {Layer::Kind::centred, "next-page", arrow_corner(set.boxes[inner.box]).moved(inner.x, inner.y)};
}

}  // namespace xq::screens
