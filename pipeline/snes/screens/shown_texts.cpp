#include "pipeline/snes/screens/shown_texts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "pipeline/snes/assembly.hpp"

namespace xq::screens {
namespace {

// The id in the line's first name that has this prefix, or "".
std::string id_behind(std::string_view prefix, std::string_view line) {
    const auto at = line.find(prefix);
    const auto rest = at == std::string_view::npos ? "" : line.substr(at + prefix.size());
    return id_of(rest.substr(0, rest.find_first_of(" \t\r,+")));
}

}  // namespace

Findings check_shown_texts(const Files& engine, const Project& project) {
    const BoxSet& set = project.boxes;
    std::map<std::string, int> boxes;  // By slot.
    for (const Slot& slot : set.slots) {
        boxes[set.screens[slot.screen].name + "-" + set.boxes[slot.box].name] = slot.box;
    }
    Findings findings;
    const auto check_line = [&](std::string_view line, const std::string& name, const NamedBytes& file) {
        const auto box = boxes.find(id_behind("SLOT_", line));
        for (const auto& string : project.script.strings) {
            if (box != boxes.end() && !name.empty() && string.box != box->second && is_named(string, name)) {
                const auto number = 1 + std::count(std::string_view(file.bytes).begin(), line.begin(), '\n');
                findings.add(wrong_box(string, set.boxes[string.box].name, fmt::format("{}:{}", file.name, number),
                                       set.boxes[box->second].name));
            }
        }
    };
    for (const NamedBytes& file : engine) {
        const std::string_view source = file.bytes;
        for (const auto& [macro, prefix, role] :
             {std::tuple("show_text ", "TEXT_", ""), {"define_menu ", "list_", "list/"}}) {
            for (auto at = source.find(macro); at != std::string_view::npos; at = source.find(macro, at + 1)) {
                const auto start = source.rfind('\n', at) + 1;
                const auto line = source.substr(start, source.find_first_of(";\n", start) - start);
                check_line(line, role + id_behind(prefix, line), file);
            }
        }
    }
    findings.sort();
    return findings;
}

}  // namespace xq::screens
