#include "pipeline/snes/screens/painter.hpp"

#include "pipeline/snes/screens/own_art.hpp"
#include "pipeline/snes/screens/scenery.hpp"
#include "pipeline/snes/tiles/tile.hpp"

namespace xq::screens {
namespace {

void write_page(const Page& page, const BoxSet& set, const Slot& slot, Image& screen) {
    Bitmap pens(screen.width, screen.height);
    for (const Line& line : page.lines) {
        draw_line(line, -slot.x, -slot.y, pens);
    }
    const auto& colours = set.inks[slot.ink].colours;
    const Rect inked = page.ink.moved(slot.x, slot.y).within({0, 0, screen.width, screen.height});
    for (int y = inked.top; y < inked.bottom; ++y) {
        for (int x = inked.left; x < inked.right; ++x) {
            if (pens.at(x, y) != 0) {
                screen.at(x, y) = with_depth(colours.at(pens.at(x, y)), colour_bits);
            }
        }
    }
}

}  // namespace

ScreenPainter::ScreenPainter(const Project& project, const Staging& staging, const Files& pictures)
    : project_(project), staging_(staging), pictures_(pictures) {}

const Image& ScreenPainter::art(const std::string& name) {
    const auto [found, is_new] = art_.try_emplace(name);
    if (const auto* file = is_new ? find_file(pictures_, name) : nullptr) {
        std::string never;
        found->second = decode_png(file->bytes, never).value_or(Image());
    }
    return found->second;
}

void ScreenPainter::paint(const Layer& layer, const std::string& backdrop, Image& screen) {
    using Kind = Layer::Kind;
    const Image& image = art(layer.art);
    Rect area = layer.area;
    if (layer.kind == Kind::inset) {
        area = Rect{0, 0, image.width, image.height}.moved(area.left, area.top);
        paint({Kind::behind, backdrop, area}, backdrop, screen);
    } else if (layer.kind == Kind::centred || layer.kind == Kind::mirrored) {
        area = Rect{0, 0, image.width, image.height}.moved(area.left + area.width() / 2 - image.width / 2,
                                                           area.top + area.height() / 2 - image.height / 2);
    }
    const auto source_of = [&](int x, int y) -> std::pair<int, int> {
        switch (layer.kind) {
            case Kind::behind:
                return {x, y};
            case Kind::window:
                return {within_tiles(x - area.left, area.width()), within_tiles(y - area.top, area.height())};
            default:
                return {layer.kind == Kind::mirrored ? area.right - 1 - x : x - area.left, y - area.top};
        }
    };
    for (int y = std::max(area.top, 0); y < std::min(area.bottom, screen.height); ++y) {
        for (int x = std::max(area.left, 0); x < std::min(area.right, screen.width); ++x) {
            const auto [from_x, from_y] = source_of(x, y);
            if (image.contains(from_x, from_y) && tiles::is_opaque(image.at(from_x, from_y))) {
                screen.at(x, y) = image.at(from_x, from_y);
            } else if (layer.kind == Kind::behind) {
                screen.at(x, y) = {0, 0, 0, 255};
            }
        }
    }
}

Image ScreenPainter::ground(const Place& place, const Language& language) {
    const BoxSet& set = project_.boxes_of(language);
    const Stage& stage = staging_.stages[place.stage];
    auto& bare = grounds_[{place.stage, &language}];
    if (bare.pixels.empty()) {
        bare = Image(set.display.width, set.display.height);
        const auto has = [&](const std::string& name) { return find_file(pictures_, name) != nullptr; };
        for (Layer layer : stage_layers(project_.conventions, set, stage)) {
            layer.art = own_picture(project_, language, layer.art, has);
            paint(layer, own_picture(project_, language, stage.backdrop, has), bare);
        }
    }
    Image screen = bare;
    if (!place.speaker.empty()) {
        paint({set.slots[stage.speech].mirrored ? Layer::Kind::mirrored : Layer::Kind::centred,
               speaker_picture(project_.conventions, place.speaker, place.face), portrait_beside(set, stage.speech)},
              stage.backdrop, screen);
    }
    return screen;
}

Image ScreenPainter::picture(const Place& place, const LanguageLayout& layout, int in_case, int page) {
    const Language& language = project_.language(layout.tag);
    const BoxSet& set = project_.boxes_of(language);
    Image screen = ground(place, language);
    for (const auto& [slot, string] : staging_.companies[place.company]) {
        const bool is_own = slot == place.text.slot;
        const auto& cases = layout.strings.at(is_own ? place.text.string : string).cases;
        if (cases.empty()) {
            continue;
        }
        const auto& pages = cases.at(is_own ? in_case : 0).pages;
        if (is_own && page + 1 < std::ssize(pages)) {
            paint(page_arrow(set, slot), "", screen);
        }
        write_page(pages.at(is_own ? page : 0), set, set.slots[slot], screen);
    }
    return screen;
}

}  // namespace xq::screens
