#include "pipeline/snes/banks/symbols.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/snes/colour.hpp"
#include "pipeline/text/layout/page.hpp"

namespace xq {
namespace {

constexpr int slot_size = 8;

std::string slot_constants(const BoxSet& set) {
    std::string text;
    for (auto slot = set.slots.begin(); slot != set.slots.end();) {
        const auto end = std::find_if(slot, set.slots.end(), [&](const Slot& other) {
            return other.screen != slot->screen || other.box != slot->box;
        });
        text += fmt::format("{0} = {1}\n{0}_X = {2}\n{0}_Y = {3}\n{0}_COUNT = {4}\n",
                            constant_name("SLOT", set.screens[slot->screen].name + "-" + set.boxes[slot->box].name),
                            slot - set.slots.begin(), slot->x, slot->y, end - slot);
        slot = end;
    }
    return text;
}

NamedBytes cast_include(const Conventions& conventions) {
    std::string text;
    for (const auto& [prefix, names] : {std::pair("CAST", conventions.speakers), {"FACE", conventions.faces}}) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            text += fmt::format("{} = {}\n", constant_name(prefix, names[i]), i);
        }
    }
    return guarded_include("cast", text);
}

template <typename Named>
std::string numbered(std::string_view prefix, const std::vector<Named>& things) {
    std::string text = fmt::format("{}_COUNT = {}\n", prefix, things.size());
    for (std::size_t i = 0; i < things.size(); ++i) {
        text += fmt::format("{} = {}\n", constant_name(prefix, things[i].name), i);
    }
    return text;
}

NamedBytes layout_include(const BoxSet& set) {
    auto text =
        fmt::format("SLOT_SIZE = {}\nARROW_WIDTH = {}\nARROW_HEIGHT = {}\n", slot_size, arrow_width, arrow_height);
    text += numbered("INK", set.inks) + slot_constants(set);
    for (const auto& box : set.boxes) {
        text +=
            fmt::format("{0}_WIDTH = {1}\n{0}_HEIGHT = {2}\n", constant_name("BOX", box.name), box.width, box.height);
    }
    text += ".global text_slots, text_inks, text_string_count, text_string_slots, text_language_count\n";
    return guarded_include("text_layout", text);
}

// The linker fills in the strings' numbers, so a new line of dialogue, which shifts them, leaves the engine's objects
// as they are.
NamedBytes ids_include(const Script& script) {
    std::string text = fmt::format("ARG_COUNT = {}\n", script.arguments.size());
    for (std::size_t i = 0; i < script.arguments.size(); ++i) {
        text += fmt::format("{} = {}\n", constant_name("ARG", script.arguments[i].name), i);
    }
    for (const auto& string : script.strings) {
        if (!string.id.empty()) {
            text += fmt::format(".global {}\n", constant_name("TEXT", string.id));
        }
    }
    return guarded_include("text_ids", text + ".include \"content.inc\"\n");
}

NamedBytes numbers_include(const Script& script) {
    std::string text;
    for (std::size_t i = 0; i < script.strings.size(); ++i) {
        if (!script.strings[i].id.empty()) {
            text += fmt::format("{0} = {1}\n.export {0}: absolute\n", constant_name("TEXT", script.strings[i].id), i);
        }
    }
    return {"text_numbers.inc", text};
}

NamedBytes tables(const Project& project) {
    const BoxSet& set = project.boxes;
    std::string text =
        ".include \"text_layout.inc\"\n.include \"text_numbers.inc\"\n.segment \"TABLES\"\ntext_slots:\n";
    for (const auto& slot : set.slots) {
        const Box& box = set.boxes[slot.box];
        text += fmt::format(".byte {}, {}, {}, {}, {}, 0, 0, 0\n", slot.x, slot.y, box.width, box.height, box.ink);
    }
    text += "text_inks:\n";
    for (const auto& ink : set.inks) {
        for (const auto& colour : ink.colours) {
            text += fmt::format(".word {}\n", to_bgr15(colour));
        }
    }
    text += fmt::format("text_language_count: .word {}\ntext_string_count: .word {}\ntext_string_slots:\n",
                        project.languages.size(), project.script.strings.size());
    for (const auto& string : project.script.strings) {
        text += fmt::format(".word {}\n", set.first_slot_of(string.box).value_or(0));
    }
    return {"text_tables.s", text};
}

}  // namespace

StageOutput text_symbols(const Project& project) {
    return {{bank::format_include(), layout_include(project.boxes), ids_include(project.script),
             numbers_include(project.script), tables(project), cast_include(project.conventions)}};
}

}  // namespace xq
