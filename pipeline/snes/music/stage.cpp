#include "pipeline/snes/music/stage.hpp"

#include <fmt/core.h>

#include "pipeline/base/bundle.hpp"
#include "pipeline/base/fields.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/music/mml.hpp"
#include "pipeline/snes/music/sound_ram.hpp"
#include "pipeline/snes/music/spc_file.hpp"

namespace xq::music {
namespace {

void add_score(const NamedBytes& file, Repertoire& repertoire, Findings& findings) {
    const std::filesystem::path path(file.name);
    const bool is_song = path.parent_path() == "mml/songs";
    if (!is_song && path.parent_path() != "mml/effects") {
        findings.warning("mml-file", {file.name}, "this file is not played", "move it to mml/songs or mml/effects");
        return;
    }
    std::vector<NamedScore>& scores = is_song ? repertoire.songs : repertoire.effects;
    if (scores.size() == static_cast<std::size_t>(is_song ? max_songs : max_effects)) {
        findings.error("sound-full", {file.name},
                       fmt::format("there is room for {} {}", scores.size(), is_song ? "songs" : "effects"),
                       "remove one");
        return;
    }
    const std::string name = yaml::as_id({.where = {file.name}, .text = path.stem().string()}, findings);
    if (is_song && name == "none") {
        findings.error("mml-file", {file.name}, "the song name \"none\" is kept for silence", "rename the file");
    }
    if (const auto text = decode_text(file, findings)) {
        scores.push_back({name, file.name,
                          parse_mml(file.name, *text, is_song ? ScoreKind::song : ScoreKind::effect,
                                    compasses(repertoire.instruments), findings)});
    }
}

Repertoire read_repertoire(const Files& sources, Findings& findings) {
    Repertoire repertoire;
    if (const NamedBytes* file = find_file(sources, instruments_file)) {
        repertoire.instruments = read_instruments(*file, findings);
    }
    if (repertoire.instruments.empty()) {
        if (!findings.has_errors()) {
            findings.error("mml-file", {std::string(instruments_file)}, "there are no instruments",
                           "restore this file; \"xqpack init\" makes a project to copy it from");
        }
        return repertoire;
    }
    for (const NamedBytes& file : sources) {
        if (file.name.ends_with(".mml")) {
            add_score(file, repertoire, findings);
        }
    }
    return repertoire;
}

void number_scores(std::string_view prefix, const std::vector<NamedScore>& scores, Constants& constants) {
    int number = 0;
    for (const NamedScore& score : scores) {
        constants.push_back({constant_name(prefix, score.name), ++number});
    }
}

}  // namespace

Files read_sources(const std::filesystem::path& project, Findings& findings, const Files& runtime) {
    Files sources = read_folder(project, "mml", {".mml", ".yaml"}, findings);
    const Files driver = read_folder_over(runtime, project, driver_folder, {".asm", ".inc", ".cfg"}, findings);
    sources.insert(sources.end(), driver.begin(), driver.end());
    return sources;
}

StageOutput build(const Files& sources, std::string_view game) {
    StageOutput output;
    const Repertoire repertoire = read_repertoire(sources, output.findings);
    if (output.findings.has_errors()) {
        return output;
    }
    const auto image = build_sound_ram(repertoire, sources, output.findings);
    auto constants = protocol_constants();
    constants.insert(constants.end(),
                     {{"SOUND_IMAGE_SIZE", image ? static_cast<int>(image->size()) : 0}, {"SONG_NONE", 0}});
    number_scores("SONG", repertoire.songs, constants);
    number_scores("EFFECT", repertoire.effects, constants);
    output.add_include("sound_ids", constants);
    if (!image) {
        return output;
    }
    output.blobs.push_back({"sound_image", *image});
    int number = 0;
    for (const NamedScore& song : repertoire.songs) {
        output.files.push_back(
            {fmt::format("music/{}.spc", song.name), make_spc_file(*image, ++number, song.score, game)});
    }
    return output;
}

}  // namespace xq::music
