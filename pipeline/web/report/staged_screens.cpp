#include "pipeline/web/report/staged_screens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "pipeline/snes/screens/layers.hpp"
#include "pipeline/snes/screens/own_art.hpp"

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

// What a language's screens look like without their text.
struct Geometry {
    const BoxSet* set = nullptr;
    std::map<std::string, std::string> own_pictures;

    bool operator==(const Geometry&) const = default;
};

Geometry geometry_of(const Project& project, const Language& language, const std::unordered_set<std::string>& names) {
    Geometry geometry{&project.boxes_of(language)};
    const screens::HasName has = [&](const std::string& name) { return names.contains(name); };
    for (const auto& name : names) {
        if (auto own = screens::own_picture(project, language, name, has); own != name) {
            geometry.own_pictures[name] = std::move(own);
        }
    }
    return geometry;
}

void write_geometry(const Project& project, const Geometry& geometry, const screens::Staging& staging,
                    JsonWriter& json) {
    const BoxSet& set = *geometry.set;
    json.StartObject();
    json.key("boxes").array(set.boxes, [&](const Box& box) { write_box(set, &box - set.boxes.data(), json); });
    json.key("slots").array(set.slots, [&](const Slot& slot) {
        const int number = &slot - set.slots.data();
        json.StartObject();
        write_slot_fields(set, slot, json);
        write_layer(screens::page_arrow(set, number), json.key("arrow"));
        const auto facing = slot.mirrored ? screens::Layer::Kind::mirrored : screens::Layer::Kind::centred;
        write_layer({facing, "", screens::portrait_beside(set, number)}, json.key("speaker"));
        json.EndObject();
    });
    json.key("layers").array(staging.stages, [&](const screens::Stage& stage) {
        json.array(screens::stage_layers(project.conventions, set, stage), [&](screens::Layer layer) {
            if (const auto own = geometry.own_pictures.find(layer.art); own != geometry.own_pictures.end()) {
                layer.art = own->second;
            }
            write_layer(layer, json);
        });
    });
    json.EndObject();
}

// Most languages share one.
void write_geometries(const Project& project, const screens::Staging& staging, const Files& pictures,
                      JsonWriter& json) {
    std::unordered_set<std::string> names;
    for (const auto& picture : pictures) {
        names.insert(picture.name);
    }
    std::vector<Geometry> geometries;
    json.key("geometryOf").StartObject();
    for (const Language& language : project.languages) {
        auto geometry = geometry_of(project, language, names);
        const auto known = std::ranges::find(geometries, geometry);
        json.field(language.tag, known - geometries.begin());
        if (known == geometries.end()) {
            geometries.push_back(std::move(geometry));
        }
    }
    json.EndObject();
    json.key("geometries").array(geometries, [&](const Geometry& one) { write_geometry(project, one, staging, json); });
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
        json.field(name, PlainText{data_url("image/png", png)});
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
    write_geometries(project, staging, pictures, json);
    json.EndObject();
}

}  // namespace xq
