#include "pipeline/project/build.hpp"

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/base/transaction.hpp"
#include "pipeline/project/manifest.hpp"
#include "pipeline/project/screens_digest.hpp"
#include "pipeline/project/text_kit.hpp"
#include "pipeline/snes/link/toolchain.hpp"
#include "pipeline/web/player/player.hpp"
#include "pipeline/web/report/report.hpp"
#include "pipeline/web/report/staged_screens.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

constexpr const char* cache_folder = ".cache";

// The manifest goes last: until it is there, `verify` takes the ROM for out of date.
void write_cartridge(const Run& run, std::string_view player, std::string_view manifest, const fs::path& out) {
    std::vector<Write> writes = {{player_file, player}};
    for (const auto& file : run.generated.files) {
        writes.push_back({file.name, file.bytes});
    }
    std::error_code ignored;
    for (const auto& song : fs::directory_iterator(out / "music", ignored)) {
        const auto name = "music/" + song.path().filename().string();
        if (name.ends_with(".spc") && find_file(run.generated.files, name) == nullptr) {
            writes.push_back({name, std::nullopt});
        }
    }
    const Identity& game = run.text.files.game;
    writes.insert(
        writes.end(),
        {{game.symbols_file(), run.linked.symbols}, {game.rom_file(), run.linked.rom}, {manifest_file, manifest}});
    write_together(out, std::move(writes), Owner::program);
}

std::string staging_part(const Run& run, Cache& cache) {
    const auto stamp = Hasher().add(screens_digest(run.text)).add(run.generated.pictures).digest();
    return cache.recall("staging", stamp, [&] {
        JsonWriter json;
        write_staging(run.text.project, screens::stage_screens(run.text.project), run.generated.pictures, json);
        return std::move(json).take();
    });
}

std::string report_of(const Run& run, Cache& cache) {
    const auto parts = mapped(run.languages, [](const auto& one) { return std::string_view(one.report_part); });
    return make_report(run.text.project, staging_part(run, cache), run.text.content.scenes(), run.findings, parts,
                       run.generated.gallery);
}

void write_outputs(Build& build, const BuildOptions& options, Cache& cache) {
    const bool has_cartridge = !build.linked.rom.empty() && !build.fails(options.strict);
    std::string report;
    std::string manifest;
    PlayerPage player;
    in_parallel({
        [&] {
            player =
                has_cartridge ? make_player(build.files.player, build.text.project, build.linked.rom) : PlayerPage();
        },
        [&] { report = report_of(build, cache); },
        [&] { manifest = has_cartridge ? make_manifest(build) : ""; },
    });
    build.player_note = player.note;
    in_parallel({
        [&] { write_file(options.out / report_file, report, Owner::program); },
        [&] {
            if (has_cartridge) {
                write_cartridge(build, player.html, manifest, options.out);
                build.wrote_rom = true;
                cache.drop_unused();
            }
        },
    });
}

// The cache is left as it is, since the cartridge's stages have not run.
void write_banks(Build& build, const BuildOptions& options, Cache& cache) {
    if (build.fails(options.strict)) {
        return;
    }
    build.housed = house_languages(build.text, build.languages, cache);
    const auto kit = make_text_kit(build.text, build.housed);
    build.findings.append(kit.findings);
    if (!kit.findings.has_errors()) {
        write_text_kit(kit.files, options.out);
        build.wrote_rom = true;
    }
}

}  // namespace

void require_cartridge(const TextFiles& files) {
    if (!files.makes_cartridge()) {
        throw CannotRun("this project has no runtime/, so xqpack makes no cartridge of it",
                        "run `xqpack build --banks`, which gives its text to an engine of your own");
    }
}

Build build_project(const BuildOptions& options) {
    const FolderLock lock(options.out);
    finish_writes(options.out);
    remove_unfinished_writes(options.out);
    Cache cache(options.out / cache_folder);
    Build build{run_stages(options.project,
                           {options.pseudo ? Pseudo::with : Pseudo::without,
                            ReportParts::with,
                            true,
                            {},
                            options.languages,
                            options.banks},
                           cache)};
    try {
        write_outputs(build, options, cache);
        if (options.banks) {
            write_banks(build, options, cache);
        } else {
            require_cartridge(build.text.files);
            require_toolchain();
        }
    } catch (const CannotRun& failure) {
        build.failure = failure;
    }
    return build;
}

Cache cache_beside(const fs::path& project, const fs::path& folder) {
    return Cache(folder, project / "out" / cache_folder);
}

Run check_project(const fs::path& project, const std::string& only_language) {
    auto cache = cache_beside(project);
    auto run = run_stages(project, {.only_language = only_language}, cache);
    // After an error some stages have not run, and their entries would pass for unused.
    if (!run.findings.has_errors()) {
        cache.drop_unused();
    }
    return run;
}

}  // namespace xq
