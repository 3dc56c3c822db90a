#include "pipeline/game/content/characters.hpp"

#include <fmt/core.h>

#include <set>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/screens/art_index.hpp"
#include "pipeline/snes/theatre/scene.hpp"

namespace xq {
namespace {

constexpr std::size_t max_speakers = 255;  // A byte numbers them, and nobody.

// A project whose engine shows no speaker names none of them.
bool names_speakers(const Project& project) {
    return std::ranges::any_of(project.conventions.speakers, [&](const std::string& speaker) {
        return theatre::name_of(speaker, "", project.script) != no_string;
    });
}

int require_name(const std::string& speaker, const Location& where, const Project& project, Findings& findings) {
    const Script& script = project.script;
    if (const int name = theatre::name_of(speaker, "", script); name != no_string) {
        return name;
    }
    if (!where.file.text().empty()) {
        findings.error("missing-field", where, "this character has no name", "add a line `name: …`");
    } else if (script.whole && names_speakers(project)) {
        findings.error("engine-need", {"strings/source"}, fmt::format("the game needs a name for \"{}\"", speaker),
                       fmt::format("put the term \"{}\" back, with its box", speaker));
    }
    return 0;
}

// Most likely a file's name is misspelt, and its picture would never show.
void report_stray_portrait(const std::string& name, const ArtContext& art, Findings& findings) {
    Findings reported;
    const auto* recipe =
        art.folder.catalogue(reported).find(art::portrait_name(name, art.project.conventions.faces.front()));
    if (recipe->replacement != nullptr) {
        findings.error("unknown-picture", {recipe->replacement->name},
                       fmt::format("no character has the portrait \"{}\"", name),
                       fmt::format("add `- character: {}` in strings/source/, or rename the file; {}", name,
                                   suggest(name, art.project.conventions.speakers)));
    }
}

// The staged screens ask for a speaker's face by name, also where the console shows another portrait or face for it.
void add_stand_ins(const std::string& speaker, const std::string& portrait, const ArtContext& art, Files& pictures) {
    const auto& faces = art.project.conventions.faces;
    const auto drawn = [&](const std::string& face) {
        return find_file(art.made.output.pictures, art::portrait_name(portrait, face));
    };
    for (const auto& face : faces) {
        const auto name = art::portrait_name(speaker, face);
        const auto* shown = drawn(face) != nullptr ? drawn(face) : drawn(faces.front());
        if (shown != nullptr && shown->name != name) {
            pictures.push_back({name, shown->bytes});
        }
    }
}

}  // namespace

void gather_characters(const std::vector<yaml::Document>& documents, Conventions& conventions) {
    Findings reported_later;
    for (const auto& document : documents) {
        if (!document.root || !document.name.starts_with("strings/source/")) {
            continue;
        }
        for (const auto& entry : document.root->items) {
            const auto* id = entry.find("character");
            if (id != nullptr && !yaml::as_id(*id, reported_later).empty() &&
                std::ranges::count(conventions.speakers, id->text) == 0) {
                conventions.speakers.push_back(id->text);
            }
        }
    }
}

void CharacterReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    const yaml::Fields fields(entry, {"character", "name", "about", "portrait", "voice"}, builder.findings());
    const yaml::Node& node = *fields.find("character");
    const auto id = builder.claim_id("character", node);
    if (const auto* name = fields.find("name")) {
        builder.add_string(*name, {name_box_, "cast", id, "A character's name.", node.where, theatre::name_role});
    }
    const auto* portrait = fields.find("portrait");
    const auto* voice = fields.find("voice");
    characters_[id] = {node.where, portrait != nullptr ? *portrait : node, voice != nullptr ? *voice : yaml::Node(),
                       std::string(trim(fields.text("about")))};
}

// In the note, it reaches every export, the editor and the report.
void CharacterReader::finish(Script& script, Findings& /*findings*/) {
    for (SourceString& string : script.strings) {
        if (const auto found = characters_.find(string.speaker);
            found != characters_.end() && !found->second.about.empty()) {
            string.note += fmt::format("{}{}: {}", string.note.empty() ? "" : " ", string.speaker, found->second.about);
        }
    }
}

CharacterReader::Character CharacterReader::character(const std::string& speaker) const {
    const auto found = characters_.find(speaker);
    return found != characters_.end() ? found->second : Character{.portrait = {.where = {"art"}, .text = speaker}};
}

void CharacterReader::generate(const ArtContext& art, Cache& /*cache*/, ContentTables& tables) const {
    Findings& findings = tables.output.findings;
    const Conventions& conventions = art.project.conventions;
    if (conventions.speakers.size() > max_speakers) {
        findings.error("limit", character(conventions.speakers[max_speakers]).where,
                       fmt::format("there is room for {} speakers; this is one more", max_speakers), "remove one");
    }
    const auto drawn = screens::ArtIndex(art.made.output).names(art::portrait_prefix);
    const auto effects = screens::ArtIndex(art.music).names("EFFECT");
    const bool has_art = !art.made.output.findings.has_errors();
    std::set<std::string> stray(drawn.begin(), drawn.end());
    Files portraits;
    std::string names = "speaker_names:\n";
    std::string voices = "speaker_voices:\n";
    for (const auto& speaker : conventions.speakers) {
        const auto [where, portrait, voice, about] = character(speaker);
        names += fmt::format(".word {}\n", require_name(speaker, where, art.project, findings));
        const bool has_voice =
            !voice.is_empty() && !effects.empty() && yaml::as_choice(voice, "voice", effects, findings);
        voices += fmt::format(".word {}\n", has_voice ? *screens::ArtIndex(art.music).value("EFFECT", voice.text) : 0);
        if (has_art && std::ranges::count(drawn, portrait.text) == 0) {
            findings.error("missing-picture", portrait.where, fmt::format("there is no portrait \"{}\"", portrait.text),
                           fmt::format("add art/{}.png or a recipe of that name, or borrow one with `portrait:`; {}",
                                       art::portrait_name(portrait.text, conventions.faces.front()),
                                       suggest(portrait.text, drawn)));
        }
        add_stand_ins(speaker, portrait.text, art, tables.output.pictures);
        stray.erase(portrait.text);
        portraits.push_back({art::portrait_blob(portrait.text)});
    }
    for (const auto& name : has_art&& art.project.script.whole ? stray : std::set<std::string>()) {
        report_stray_portrait(name, art, findings);
    }
    tables.labels.insert(tables.labels.end(), {"speaker_names", "speaker_voices"});
    tables.data += names + voices;
    tables.output.assembly.push_back({"art_portraits.s", art::address_table("all_portraits", portraits)});
}

}  // namespace xq
