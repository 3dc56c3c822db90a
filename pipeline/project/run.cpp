#include "pipeline/project/run.hpp"

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/game/art/art.hpp"
#include "pipeline/game/games.hpp"
#include "pipeline/game/identity.hpp"
#include "pipeline/game/twin_tables.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/screens_digest.hpp"
#include "pipeline/snes/banks/symbols.hpp"
#include "pipeline/snes/link/engine_needs.hpp"
#include "pipeline/snes/link/toolchain.hpp"
#include "pipeline/snes/music/stage.hpp"
#include "pipeline/snes/screens/shown_texts.hpp"
#include "pipeline/snes/screens/tables.hpp"
#include "pipeline/text/load/pseudo.hpp"
#include "pipeline/web/player/player.hpp"

namespace xq {
namespace {

StageOutput make_screens(const LoadedText& text, const StageOutput& art, Cache& cache) {
    const auto key = Hasher().add(screens_digest(text)).add(art.blobs).add(definitions(art.constants)).digest();
    return cached_stage(
        cache, key, [&] { return screens::build_screens(text.project, screens::stage_screens(text.project), art); });
}

StageOutput make_music(const Files& sources, const std::string& title, Cache& cache) {
    const auto key = Hasher().add("music").add(title).add(sources).add(toolchain_identity()).digest();
    return cached_stage(cache, key, [&] { return music::build(sources, title); });
}

StageOutput make_art_music_and_content(const LoadedText& text, const CartridgeFiles& files, Cache& cache) {
    const Identity& game = text.files.game;
    auto music = make_music(files.music, game.title, cache);
    // Without its fonts, the art would only repeat that their characters are missing.
    if (!text.fonts.is_whole()) {
        return music;
    }
    const auto digest =
        Hasher().add(game.is_bare() ? "bare art" : "art").add(files.art).add(layout_tools_digest(text.fonts)).digest();
    const GlyphSource glyphs = [&](char32_t character) { return text.fonts.ink(character); };
    const art::Folder folder(files.art);
    auto art = build_art(folder, glyphs, digest, cache, game.kind);
    const bool has_art = !art.output.findings.has_errors();
    art.output.append(text.content.generate({folder, glyphs, digest, art, music, text.project}, cache));
    art.output.append(has_art ? make_screens(text, art.output, cache) : StageOutput());
    art.output.append(std::move(music));
    return std::move(art.output);
}

// That one is known to assemble.
bool is_shipped_engine(const CartridgeFiles& files) {
    Findings ignored;
    return files.engine == read_engine(template_project(), ignored);
}

// Only a link tells how much room the code leaves to blobs, so this counts on none.
bool surely_fits(const Files& blobs, std::size_t languages, Findings& findings) {
    Findings crowded;
    check_rom_room(blobs, place_blobs(blobs, {}, findings), 2 * languages, crowded);
    return crowded.empty();
}

// All of the cartridge but its languages. It depends on no wording, so it is made beside them.
struct Cartridge {
    CartridgeFiles files;
    StageOutput generated;
    Findings findings;
    LinkedRom linked;
};

Cartridge make_cartridge(const LoadedText& text, bool wants_rom, Cache& cache) {
    auto files = read_cartridge_files(text.files);
    const Identity& game = text.files.game;
    if (game.is_bare() && files.engine.empty()) {
        return {.findings = files.findings};
    }
    auto generated = text_symbols(text.project);
    generated.append(make_art_music_and_content(text, files, cache));
    generated.append(game.is_bare() ? StageOutput() : cached_stage(cache, "twin tables", twin_tables));
    auto findings = files.findings;
    findings.append(generated.findings);

    // Each step would only repeat the errors before it.
    const auto is_sound = [&] { return !text.findings.has_errors() && !findings.has_errors(); };
    if (is_sound()) {
        findings.append(screens::check_shown_texts(files.engine, text.project));
        findings.append(game.is_bare() ? check_player_words(files.player, text.project.script)
                                       : check_games(files.engine, text.project.script));
        findings.append(check_engine_needs(files.engine, generated));
    }
    const bool fits = is_sound() && surely_fits(generated.blobs, edition_of(text.project).size(), findings);
    LinkedRom linked;
    if (is_sound() && has_toolchain() && (wants_rom || !fits || game.is_bare() || !is_shipped_engine(files))) {
        linked = link_rom(files.engine, generated, cache, shipped_objects());
    }
    return {std::move(files), std::move(generated), std::move(findings), std::move(linked)};
}

}  // namespace

bool Run::fails(bool strict) const {
    auto counted = findings;
    std::erase_if(counted.list(), [&](const Finding& finding) {
        const auto* language = finding.language.empty() ? nullptr : text.project.find_language(finding.language);
        // The pseudo-language's warnings are what it was asked for.
        return finding.severity == Severity::warning && language != nullptr && language->draft &&
               language->tag != pseudo_tag;
    });
    return counted.fails(strict);
}

Run run_stages(const std::filesystem::path& root, const RunOptions& options, Cache& cache) {
    auto text = load_text(read_text_files(root), cache, options.pseudo);
    text.project.edition_tags = options.edition;
    keep_to_edition(text.project, text.findings);
    const bool text_only = options.text_only || !text.files.makes_cartridge();
    Cartridge cartridge;
    BuiltText built;
    in_parallel({[&] { cartridge = text_only ? Cartridge() : make_cartridge(text, options.wants_rom, cache); },
                 [&] { built = build_text(text, cache, options.report_parts, options.only_language); }});
    LinkedRom& linked = cartridge.linked;
    auto findings = std::move(built.findings);
    findings.append(cartridge.findings);
    findings.append(linked.findings);
    keep_to_edition(text.project, findings);
    const bool has_rom = !linked.rom.empty() && !findings.has_errors();
    auto housed = has_rom ? house_languages(text, built.languages, cache) : HousedLanguages();
    if (has_rom) {
        check_rom_room(cartridge.generated.blobs, linked.places, 2 * housed.pairs.size(), findings);
    }
    point_into_bundles(text.files, findings);
    findings.sort();
    if (findings.has_errors() || !options.wants_rom) {
        linked = {};
    } else if (!linked.rom.empty()) {
        name_rom(linked.rom, text.files.game.title, text.files.game.code);
        add_languages(linked.rom, housed.for_link());
    }
    return {std::move(text),   std::move(cartridge.files), std::move(built.languages), std::move(cartridge.generated),
            std::move(linked), std::move(findings),        std::move(housed)};
}

std::string content_digest(const LoadedText& text, const CartridgeFiles& files) {
    return Hasher()
        .add(text.files.strings)
        .add(text.files.needs)
        .add(text.fonts.digest())
        .add(files.art)
        .add(files.music)
        .add(files.engine)
        .digest();
}

}  // namespace xq
