#include "pipeline/snes/banks/symbols.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/snes/colour.hpp"
#include "pipeline/text/layout/page.hpp"

namespace xq {
namespace {

Constants layout_constants(const BoxSet& set) {
    Constants constants = {
        {"SLOT_SIZE", slot_size},     {"LOCALE_MIRRORED", 0},         {"LOCALE_SLOTS", 1},
        {"ARROW_WIDTH", arrow_width}, {"ARROW_HEIGHT", arrow_height}, {"INK_COUNT", static_cast<int>(set.inks.size())}};
    for (int i = 0; i < std::ssize(set.inks); ++i) {
        constants.push_back({constant_name("INK", set.inks[i].name), i});
    }
    for (auto slot = set.slots.begin(); slot != set.slots.end();) {
        const auto end = std::find_if(slot, set.slots.end(), [&](const Slot& other) {
            return other.screen != slot->screen || other.box != slot->box;
        });
        const auto columns = std::count_if(slot, end, [&](const Slot& other) {
            return 2 * std::abs(other.y - slot->y) <= set.boxes[slot->box].height;
        });
        const auto name = constant_name("SLOT", set.screens[slot->screen].name + "-" + set.boxes[slot->box].name);
        constants.insert(constants.end(), {{name, static_cast<int>(slot - set.slots.begin())},
                                           {name + "_X", slot->x},
                                           {name + "_Y", slot->y},
                                           {name + "_COLUMNS", static_cast<int>(columns)},
                                           {name + "_COUNT", static_cast<int>(end - slot)}});
        slot = end;
    }
    for (const auto& box : set.boxes) {
        const auto name = constant_name("BOX", box.name);
        constants.insert(constants.end(), {{name + "_WIDTH", box.width}, {name + "_HEIGHT", box.height}});
    }
    return constants;
}

// The linker fills in the strings' numbers, so a new line of dialogue, which shifts them, leaves the engine's objects
// as they are.
void add_script_includes(const Script& script, StageOutput& output) {
    auto arguments = numbered("ARG", mapped(script.arguments, &Argument::name));
    arguments.insert(arguments.begin(), {"ARG_COUNT", static_cast<int>(script.arguments.size())});
    Constants numbers;
    for (int i = 0; i < std::ssize(script.strings); ++i) {
        if (!script.strings[i].id.empty()) {
            numbers.push_back({constant_name("TEXT", script.strings[i].id), i});
        }
    }
    output.add_include("text_ids", arguments, mapped(numbers, &Constant::name), ".include \"content.inc\"\n");
    output.add_include("text_numbers", numbers, {}, exports_of(numbers));
}

// A box's number is only compared, so its low byte will do.
NamedBytes string_boxes(const Project& project) {
    std::string boxes;
    for (const auto& string : project.script.strings) {
        put_u8(boxes, string.box);
    }
    return {"text_string_boxes", boxes};
}

NamedBytes tables(const Project& project) {
    const BoxSet& set = project.boxes;
    std::string text = ".include \"text_layout.inc\"\n.include \"text_numbers.inc\"\n.segment \"CODE\"\n";
    text += "text_inks:\n";
    for (const auto& ink : set.inks) {
        for (const auto& colour : ink.colours) {
            text += fmt::format(".word {}\n", to_bgr15(colour));
        }
    }
    return {"text_tables.s", text};
}

}  // namespace

NamedBytes slot_table(const BoxSet& set) {
    std::string slots;
    for (const auto& slot : set.slots) {
        const Box& box = set.boxes[slot.box];
        for (const int byte : {slot.x, slot.y, box.width, box.height, slot.ink, slot.box, slot.mirrored ? 1 : 0, 0}) {
            put_u8(slots, byte);
        }
    }
    return {"text_slots", slots};
}

StageOutput text_symbols(const Project& project) {
    StageOutput output{{tables(project)}, {string_boxes(project)}};
    output.add_include("text_format", bank::format_constants());
    output.add_include("text_layout", layout_constants(project.boxes), {"text_inks"});
    add_script_includes(project.script, output);
    auto cast = numbered("CAST", project.conventions.speakers);
    std::ranges::copy(numbered("FACE", project.conventions.faces), std::back_inserter(cast));
    output.add_include("cast", cast);
    return output;
}

}  // namespace xq
