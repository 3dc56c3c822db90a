#include "pipeline/project/build.hpp"

#include "pipeline/base/parallel.hpp"
#include "pipeline/project/manifest.hpp"
#include "pipeline/snes/link/toolchain.hpp"
#include "pipeline/web/player/player.hpp"
#include "pipeline/web/report/report.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

constexpr const char* cache_folder = ".cache";

void remove_old_songs(const Files& current, const fs::path& out) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(out / "music", ignored)) {
        if (entry.path().extension() == ".spc" &&
            find_file(current, "music/" + entry.path().filename().string()) == nullptr) {
            fs::remove(entry.path(), ignored);
        }
    }
}

// The manifest goes last: until it is there, `verify` takes the ROM for out of date.
void write_cartridge(const Run& run, const fs::path& out) {
    for (const auto& file : run.generated.files) {
        write_file(out / file.name, file.bytes);
    }
    remove_old_songs(run.generated.files, out);
    write_file(out / symbols_file, run.linked.symbols);
    write_file(out / rom_file, run.linked.rom);
    write_file(out / manifest_file, make_manifest(run));
}

void write_report(const Run& run, const fs::path& out) {
    std::vector<std::string_view> parts;
    parts.reserve(run.languages.size());
    for (const auto& language : run.languages) {
        parts.emplace_back(language.report_part);
    }
    write_file(out / report_file, make_report(run.text.project, run.findings, parts, run.generated.gallery));
}

}  // namespace

Build build_project(const BuildOptions& options) {
    const FolderLock lock(options.out);
    remove_unfinished_writes(options.out);
    Cache cache(options.out / cache_folder);
    Build build{
        run_stages(options.project, {options.pseudo ? Pseudo::with : Pseudo::without, ReportParts::with, true}, cache)};
    try {
        write_report(build, options.out);
        require_toolchain();
        if (!build.findings.fails(options.strict)) {
            build.player_note = write_player(build.files.player, build.text.project, build.linked.rom, options.out);
            write_cartridge(build, options.out);
            build.wrote_rom = true;
            cache.drop_unused();
        }
    } catch (const CannotRun& failure) {
        build.failure = failure;
    }
    return build;
}

Run check_project(const fs::path& project, const std::string& only_language) {
    Cache cache(user_cache_dir() / "check", project / "out" / cache_folder);
    auto run = run_stages(project, {.only_language = only_language}, cache);
    // After an error the link has not run, and its entries would pass for unused.
    if (!run.findings.has_errors()) {
        cache.drop_unused();
    }
    return run;
}

}  // namespace xq
