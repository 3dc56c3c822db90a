#include "pipeline/project/manifest.hpp"

#include <nlohmann/json.hpp>

#include "pipeline/base/findings_json.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/snes/link/rom_map.hpp"
#include "pipeline/text/load/pseudo.hpp"

namespace xq {
namespace {

Json bank_json(std::size_t offset, const std::string& used, std::size_t header = 0) {
    Json json;
    json["offset"] = offset + header;
    json["size"] = bank::size - header;
    json["used"] = used.size() - header;
    return json;
}

}  // namespace

std::string make_manifest(const Run& run) {
    const auto& project = run.text.project;
    Json manifest;
    manifest["version"] = 1;
    manifest["content"] = content_digest(run.text, run.files);
    for (const auto& font : run.text.fonts.fonts()) {
        Json& item = manifest["fonts"].emplace_back();
        item["name"] = font.name;
        item["sha256"] = font.sha256;
    }
    for (const auto& patterns : run.text.fonts.patterns()) {
        manifest["patterns"].push_back({{"name", patterns.name()}, {"sha256", patterns.sha256()}});
    }
    const auto& [pairs, residences] = run.housed;
    for (const auto& [language, pair, header] : residences) {
        const auto& packed = pairs[pair];
        const auto offset = rom_map::languages_offset + pair * 2 * bank::size;
        Json& item = manifest["languages"].emplace_back();
        item["tag"] = language->tag;
        item["name"] = language->name.text;
        item["text_bank"] = bank_json(offset, packed.text_bank, header);
        item["font_bank"] = bank_json(offset + bank::size, packed.font_bank);
        item["glyphs"] = packed.glyph_count;
        if (header != 0) {
            item["shares_with"] = std::ranges::find(residences, pair, &Residence::pair)->language->tag;
        }
    }
    Json& strings = manifest["strings"];
    for (const auto& string : project.script.strings) {
        Json item;
        item["source"] = strings.empty() ? project.languages.front().name.text : string.text;
        item["context"] = string.context;
        item["box"] = project.boxes.boxes[string.box].name;
        item["offset"] = bank::record_offset(static_cast<int>(strings.size()));
        strings.push_back(std::move(item));
    }
    return pretty(manifest);
}

BuildRecord read_manifest(std::string_view manifest) {
    try {
        const auto json = Json::parse(manifest);
        BuildRecord record{json.at("content").get<std::string>()};
        for (const auto& language : json.at("languages")) {
            record.languages.push_back(language.at("tag").get<std::string>());
            record.pseudo = record.languages.back() == pseudo_tag ? Pseudo::with : record.pseudo;
        }
        return record;
    } catch (const Json::exception&) {
        return {};
    }
}

}  // namespace xq
