#include "pipeline/project/build.hpp"

#include <fmt/core.h>

#include "pipeline/base/parallel.hpp"
#include "pipeline/base/process.hpp"
#include "pipeline/game/twin_tables.hpp"
#include "pipeline/project/manifest.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/snes/link/link.hpp"
#include "pipeline/web/player/player.hpp"
#include "pipeline/web/report/report.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

constexpr const char* cache_folder = ".cache";

// Even a build that its cache could serve says so, or the next edit would be the one to fail.
void require_assembler() {
    for (const auto* tool : {"ca65", "ld65"}) {
        if (!find_program(tool)) {
            throw CannotRun(fmt::format("the assembler is missing: there is no {} in PATH", tool),
                            "install the package cc65 (sudo apt-get install cc65), or run ./build.sh");
        }
    }
}

// For content without errors, which the assembler would only repeat. Gives no ROM if there is no assembler.
LinkedRom link_cartridge(Analysis& analysis, Cache& cache) {
    if (!find_program("ca65") || !find_program("ld65")) {
        return {};
    }
    analysis.generated.append(cache.stage("twin tables", twin_tables));
    std::string banks;
    banks.reserve(analysis.languages.size() * 2 * bank::size);
    for (const auto& language : analysis.languages) {
        banks += language.packed.padded();
    }
    auto linked = link_rom(analysis.files.engine, analysis.generated, banks, cache);
    analysis.findings.append(linked.findings);
    analysis.findings.sort();
    return linked;
}

// The manifest goes last: until it is there, `verify` takes the ROM for out of date.
void write_cartridge(const Analysis& analysis, const LinkedRom& linked, std::string_view manifest,
                     const fs::path& out) {
    for (const auto& file : analysis.generated.files) {
        if (!file.name.starts_with("report/")) {
            write_file(out / file.name, file.bytes);
        }
    }
    write_file(out / symbols_file, linked.symbols);
    write_file(out / rom_file, linked.rom);
    write_file(out / manifest_file, manifest);
}

void write_report(const Analysis& analysis, const fs::path& out) {
    std::vector<std::string_view> parts;
    parts.reserve(analysis.languages.size());
    for (const auto& language : analysis.languages) {
        parts.emplace_back(language.report_part);
    }
    write_file(out / report_file, make_report(analysis.project, analysis.findings, parts, analysis.generated.files));
}

void make_outputs(const BuildOptions& options, Cache& cache, BuildResult& result) {
    auto& analysis = *result.analysis;
    analysis.run_all_stages(cache, ReportParts::with);
    LinkedRom linked;
    std::string manifest;
    if (!analysis.findings.has_errors()) {
        in_parallel({
            [&] { linked = link_cartridge(analysis, cache); },
            [&] { manifest = make_manifest(analysis); },
        });
    }
    const bool is_good = !linked.rom.empty() && !analysis.findings.fails(options.strict);
    in_parallel({
        [&] {
            if (is_good) {
                result.player_note = write_player(analysis.files.player, analysis.project, linked.rom, options.out);
            }
        },
        [&] { write_report(analysis, options.out); },
        [&] {
            if (is_good) {
                write_cartridge(analysis, linked, manifest, options.out);
                result.wrote_rom = true;
                cache.drop_unused();
            }
        },
    });
    require_assembler();
}

}  // namespace

BuildResult build_project(const BuildOptions& options) {
    const FolderLock lock(options.out);
    remove_unfinished_writes(options.out);
    Cache cache(options.out / cache_folder);
    BuildResult result{std::make_unique<Analysis>(read_project_files(options.project), cache,
                                                  options.pseudo ? Pseudo::with : Pseudo::without)};
    try {
        make_outputs(options, cache, result);
    } catch (const CannotRun& failure) {
        result.failure = failure;
    }
    return result;
}

std::unique_ptr<Analysis> check_project(const fs::path& project, const std::string& only_language) {
    Cache cache(user_cache_dir() / "check", project / "out" / cache_folder);
    auto analysis = std::make_unique<Analysis>(read_project_files(project), cache);
    const auto* only = only_language.empty() ? nullptr : &analysis->language(only_language);
    analysis->run_all_stages(cache, ReportParts::without, only);
    if (!analysis->findings.has_errors()) {
        link_cartridge(*analysis, cache);
    }
    // After an error the link has not run, and its entries would pass for unused.
    if (!analysis->findings.has_errors()) {
        cache.drop_unused();
    }
    return analysis;
}

}  // namespace xq
