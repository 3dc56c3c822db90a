#include "pipeline/project/install/bare_schemas.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "pipeline/base/findings_json.hpp"

namespace xq {
namespace {

constexpr std::array<std::string_view, 8> shipped_definitions = {"chapter", "deck",   "diagram", "ending",
                                                                 "ladder",  "lesson", "piece",   "puzzle"};
constexpr const char* definition_mark = "#/definitions/";

std::string reference_in(const Json& json) {
    return json.is_object() ? json.value("$ref", "") : "";
}

void drop_shipped_references(Json& json) {
    if (!json.is_structured()) {
        return;
    }
    for (auto part = json.begin(); part != json.end();) {
        const auto reference = reference_in(*part);
        if (std::ranges::count(shipped_definitions, reference.substr(reference.rfind('/') + 1)) > 0) {
            part = json.erase(part);
        } else {
            drop_shipped_references(*part++);
        }
    }
}

using Schemas = std::map<std::string, Json>;

// Gathers "file#/definitions/name" for all that this part of the file leads to.
void gather_references(const Schemas& schemas, const std::string& file, const Json& json, std::set<std::string>& used) {
    if (const auto reference = reference_in(json); !reference.empty()) {
        const auto mark = reference.find('#');
        const auto other = mark == 0 ? file : reference.substr(0, mark);
        if (used.insert(other + reference.substr(mark)).second) {
            gather_references(schemas, other, schemas.at(other).at(Json::json_pointer(reference.substr(mark + 1))),
                              used);
        }
    }
    for (auto part = json.begin(); json.is_structured() && part != json.end(); ++part) {
        if (json.is_array() || part.key() != "definitions") {
            gather_references(schemas, file, *part, used);
        }
    }
}

}  // namespace

Files without_shipped_game(const Files& schemas) {
    const auto short_name = [](const NamedBytes& file) { return file.name.substr(file.name.rfind('/') + 1); };
    Schemas parsed;
    for (const auto& file : schemas) {
        drop_shipped_references(parsed[short_name(file)] = Json::parse(file.bytes));
    }
    std::set<std::string> used;
    for (const auto& [name, json] : parsed) {
        gather_references(parsed, name, json, used);
    }
    Files files;
    for (const auto& file : schemas) {
        Json& json = parsed[short_name(file)];
        const Json definitions = json.value("definitions", Json::object());
        json.erase("definitions");
        for (const auto& [name, definition] : definitions.items()) {
            if (used.contains(short_name(file) + definition_mark + name)) {
                json["definitions"][name] = definition;
            }
        }
        files.push_back({file.name, pretty(json)});
    }
    return files;
}

}  // namespace xq
