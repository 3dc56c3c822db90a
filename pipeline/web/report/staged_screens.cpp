#include "pipeline/web/report/staged_screens.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/snes/screens/layers.hpp"

namespace xq {
namespace {

void write_slot_fields(const BoxSet& set, const Slot& slot, JsonWriter& json) {
    const Box& box = set.boxes[slot.box];
    json.field("name", box.name).field("x", slot.x).field("y", slot.y);
    json.field("width", box.width).field("height", box.height).field("pages", box.pages ? 1 : 0);
    json.key("colours").array(set.inks.at(slot.ink).colours, [&](Rgba colour) {
        const Rgba shown = with_depth(colour, set.display.colour_bits);
        json.value(fmt::format("#{:02x}{:02x}{:02x}", shown.r, shown.g, shown.b));
    });
}

void write_layer(const screens::Layer& layer, JsonWriter& json) {
    constexpr std::array<std::string_view, 5> kinds = {"behind", "window", "inset", "centred", "mirrored"};
    const Rect& area = layer.area;
    json.row(kinds.at(static_cast<int>(layer.kind)), layer.art, area.left, area.top, area.right, area.bottom);
}

void write_geometry(const Project& project, const Language& language, const screens::Staging& staging,
                    JsonWriter& json) {
    const BoxSet& set = project.boxes_of(language);
    json.StartObject();
    json.key("boxes").array(set.boxes, [&](const Box& box) { write_box(set, &box - set.boxes.data(), json); });
    json.key("slots").array(set.slots, [&](const Slot& slot) {
        const int number = &slot - set.slots.data();
        json.StartObject();
        write_slot_fields(set, slot, json);
        write_layer(screens::page_arrow(set, number), json.key("arrow"));
        write_layer({screens::Layer::Kind::centred, "", screens::portrait_beside(set, number)}, json.key("speaker"));
        json.EndObject();
    });
    json.key("layers").array(staging.stages, [&](const screens::Stage& stage) {
        json.array(screens::stage_layers(project.conventions, set, stage),
                   [&](const auto& layer) { write_layer(layer, json); });
    });
    json.EndObject();
}

// Most languages share one.
void write_geometries(const Project& project, const screens::Staging& staging, JsonWriter& json) {
    std::vector<const Language*> firsts;
    json.key("geometryOf").StartObject();
    for (const Language& language : project.languages) {
        const auto alike = std::ranges::find_if(
            firsts, [&](const Language* first) { return &project.boxes_of(*first) == &project.boxes_of(language); });
        json.field(language.tag, alike - firsts.begin());
        if (alike == firsts.end()) {
            firsts.push_back(&language);
        }
    }
    json.EndObject();
    json.key("geometries").array(firsts, [&](const auto* first) { write_geometry(project, *first, staging, json); });
}

}  // namespace

void write_box(const BoxSet& set, int box, JsonWriter& json) {
    json.StartObject();
    write_slot_fields(set, {.box = box, .ink = set.boxes[box].ink}, json);
    json.EndObject();
}

void write_staging(const Project& project, const screens::Staging& staging, const Files& pictures, JsonWriter& json) {
    json.StartObject();
    json.field("width", project.conventions.display.width).field("height", project.conventions.display.height);
    json.key("art").StartObject();
    for (const auto& [name, png] : pictures) {
        json.key(name).raw('"' + data_url("image/png", png) + '"');
    }
    json.EndObject();
    json.key("stages").array(staging.stages, [&](const screens::Stage& stage) {
        const Screen& screen = project.boxes.screens[stage.screen];
        json.StartObject();
        json.field("screen", screen.name).field("moment", screen.moments[stage.moment].name);
        json.field("speech", stage.speech).EndObject();
    });
    json.key("companies").array(staging.companies, [&](const auto& company) {
        json.array(company, [&](const screens::StagedText& text) { json.row(text.slot, text.string); });
    });
    json.key("places").array(staging.places, [&](const screens::Place& place) {
        if (!place.is_repeat) {
            json.row(place.stage, place.company, place.text.slot, place.text.string,
                     screens::speaker_picture(project.conventions, place.speaker, place.face));
        }
    });
    write_geometries(project, staging, json);
    json.EndObject();
}

}  // namespace xq
